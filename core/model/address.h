#pragma once

#include "core/model/game.h"

namespace combosheet {

/// A cell of one layer.
struct Address
{
    const Layer *layer = &BoardLayer;
    Cell cell;

    auto operator<=>(const Address &) const = default;
};

/// The board starts at D9, as in the workbook. Counted from 0.
constexpr Cell BoardOrigin{8, 3};

/// Where an address lies on the whole sheet, counted from 0 at A1.
Cell sheetCell(const Rules &rules, Address address);
/// 0 is "A", 26 is "AA".
std::string columnName(int sheetColumn);
/// {0, 0} is "A1".
std::string nameOnSheet(Cell onSheet);
/// The board's top left cell is "D9".
std::string nameOf(Cell boardCell);
std::string nameOf(const Rules &rules, Address address);
/// "D15:I19"
std::string rangeOf(const Rules &rules, const Layer *layer);
/// Takes up to three letters, in either case, off the front. Returns their column from 1, or 0.
int takeColumnLetters(std::string_view &text);
/// The reverse of nameOnSheet().
std::optional<Cell> sheetCellNamed(std::string_view name);
/// "D9:I13", "D9", "D:F" or "9:13". A row or column that it leaves out is -1.
struct SheetRange
{
    Cell first;
    Cell last;
    bool hasColon;
};
/// Reads "$D$9:I13, K2" in either case. Empty unless each part is a range.
std::vector<SheetRange> rangesNamed(std::string text);
/// The reverse of sheetCell(). Nothing outside the layers.
std::optional<Address> addressAt(const Rules &rules, Cell onSheet);
/// Reads "E11" in either case. Nothing if it names no cell of a layer.
std::optional<Address> addressNamed(const Rules &rules, std::string_view name);

} // namespace combosheet
