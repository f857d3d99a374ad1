#include "core/code/vba/references.h"

#include "core/code/vba/conversion.h"
#include "core/code/vba/shown_values.h"

#include <algorithm>
#include <charconv>

namespace combosheet::vba {

/// One side of the colon: a cell, a whole column or a whole row.
static std::optional<Area> readCorner(std::string_view text, bool mustBeCell)
{
    const int column = takeColumnLetters(text);
    if (text.empty())
        return mustBeCell ? std::optional<Area>() : Area::checked(0, column - 1, Area::SheetRows);
    int row = 0;
    const char *const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, row).ptr != end || row < 1)
        return std::nullopt;
    if (column == 0)
        return mustBeCell ? std::optional<Area>()
                          : Area::checked(row - 1, 0, 1, Area::SheetColumns);
    return Area::checked(row - 1, column - 1);
}

std::vector<Area> areasNamed(std::string_view text)
{
    constexpr std::size_t MaxLength = 255;
    std::string bare = lowered(std::string(text.substr(text.find('!') + 1)));
    std::erase_if(bare, [](char character) { return character == '$' || character == ' '; });

    std::vector<Area> areas;
    for (std::size_t start = 0; start <= bare.size();) {
        const std::string part = bare.substr(start, bare.find(',', start) - start);
        const std::size_t colon = part.find(':');
        const auto first = readCorner(part.substr(0, colon), colon == part.npos);
        const auto second = colon == part.npos ? first : readCorner(part.substr(colon + 1), false);
        if (!first || !second || text.size() > MaxLength) {
            fail(SheetError,
                 Text::tr("Method 'Range' failed: %1 is not an address such as \"D9:I13\", or a "
                          "name that the code has given with Names.Add.")(shown(textValue(text))));
        }
        areas.push_back(Area::around(*first, *second));
        start += part.size() + 1;
    }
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
