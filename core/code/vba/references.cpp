#include "core/code/vba/range_names.h"

#include "core/code/vba/conversion.h"
#include "core/code/vba/shown_values.h"

namespace combosheet::vba {

/// One side of the colon: a cell, a whole column or a whole row.
static Area areaAt(Cell corner)
{
    return Area::checked(std::max(0, corner.row), std::max(0, corner.column),
                         corner.row < 0 ? Area::SheetRows : 1,
                         corner.column < 0 ? Area::SheetColumns : 1);
}

std::vector<Area> areasNamed(std::string_view text)
{
    constexpr std::size_t MaxLength = 255;
    const std::vector<SheetRange> ranges =
        rangesNamed(std::string(text.substr(text.find('!') + 1)));
    const auto isHalfACell = [](const SheetRange &range) {
        return !range.hasColon && std::min(range.first.row, range.first.column) < 0;
    };
    if (ranges.empty() || text.size() > MaxLength || std::ranges::any_of(ranges, isHalfACell)) {
        fail(SheetError,
             Text::tr("Method 'Range' failed: %1 is not an address such as \"D9:I13\", or a "
                      "name that the code has given with Names.Add.")(shown(textValue(text))));
    }
    std::vector<Area> areas;
    for (const SheetRange &range : ranges)
        areas.push_back(Area::around(areaAt(range.first), areaAt(range.last)));
    return areas;
}

std::string referenceTo(Area area, bool isRowFixed, bool isColumnFixed)
{
    const bool isWholeRows = area.columns == Area::SheetColumns;
    const bool isWholeColumns = area.rows == Area::SheetRows && !isWholeRows;
    const auto spell = [&](Cell cell) {
        const std::string column = (isColumnFixed ? "$" : "") + columnName(cell.column);
        const std::string row = (isRowFixed ? "$" : "") + std::to_string(cell.row + 1);
        return isWholeRows ? row : isWholeColumns ? column : column + row;
    };
    return area.count() == 1 ? spell(area.corner) : spell(area.corner) + ':' + spell(area.last());
}

std::string numberedReferenceTo(Area area, bool isRowFixed, bool isColumnFixed, Cell origin)
{
    const auto spell = [](char letter, int index, bool isFixed, int from) {
        return letter
               + (isFixed         ? std::to_string(index + 1)
                  : index == from ? ""
                                  : '[' + std::to_string(index - from) + ']');
    };
    const auto spellCell = [&](Cell cell) {
        return spell('R', cell.row, isRowFixed, origin.row)
               + spell('C', cell.column, isColumnFixed, origin.column);
    };
    return spellCell(area.corner) + (area.count() == 1 ? "" : ':' + spellCell(area.last()));
}

long long columnNumber(const Value &column)
{
    if (column.type == Type::String) {
        const std::string letters = toUtf8(toText(column));
        std::string_view rest = letters;
        if (const int number = takeColumnLetters(rest); number > 0 && rest.empty())
            return number;
    }
    return toLong(column);
}

} // namespace combosheet::vba
