#pragma once

#include "core/model/grid.h"

#include <optional>

namespace combosheet::vba {

/// A rectangle of the sheet, counted from 0 at A1.
struct Area
{
    static constexpr int SheetRows = 1'048'576;
    static constexpr int SheetColumns = 16'384;

    Cell corner;
    int rows = 1;
    int columns = 1;

    static constexpr Area wholeSheet() { return {{}, SheetRows, SheetColumns}; }
    /// Throws unless all of it is on the sheet.
    static Area checked(long long row, long long column, long long rows = 1, long long columns = 1);
    /// The smallest area that holds both.
    static Area around(Area first, Area second);

    long long count() const { return static_cast<long long>(rows) * columns; }
    Cell last() const { return {corner.row + rows - 1, corner.column + columns - 1}; }
    bool contains(Cell cell) const { return Size{columns, rows}.contains(cell - corner); }
    std::optional<Area> overlap(Area other) const;
};

} // namespace combosheet::vba
