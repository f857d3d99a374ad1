#include "core/trace/value_table.h"

#include <algorithm>

namespace combosheet {

std::string ValueTable::subscriptOf(Cell item) const
{
    std::string indexes = std::to_string(firstColumn + item.column);
    if (hasRows)
        indexes = std::to_string(firstRow + item.row) + (hasSquareBrackets ? "][" : ", ") + indexes;
    return hasSquareBrackets ? '[' + indexes + ']' : '(' + indexes + ')';
}

std::vector<Cell> ValueTable::changesSince(const std::optional<ValueTable> &before) const
{
    const bool isAligned = before && before->hasRows == hasRows && before->firstRow == firstRow
                           && before->firstColumn == firstColumn;
    const auto oldAt = [&](std::size_t row, std::size_t column) {
        const bool wasThere =
            isAligned && row < before->cells.size() && column < before->cells[row].size();
        return wasThere ? before->cells[row][column] : std::string();
    };
    std::vector<Cell> changed;
    for (int row = 0; row < std::ssize(cells); ++row) {
        for (int column = 0; column < std::ssize(cells[row]); ++column) {
            if (!cells[row][column].empty() && cells[row][column] != oldAt(row, column))
                changed.push_back({row, column});
        }
    }
    return changed;
}

std::optional<ValueTable> tableOf(int value, const ValueTexts &texts)
{
    const UserValue whole = texts.userValueOf(value);
    if (!whole.isTable())
        return std::nullopt;
    ValueTable table{.hasRows = whole.kind == UserValue::Kind::Grid,
                     .isCutShort = whole.isCutShort,
                     .hasSquareBrackets = whole.hasSquareBrackets};
    table.firstRow = table.hasRows ? whole.first : 0;
    std::size_t width = 0;
    for (const int code : table.hasRows ? whole.items : std::vector{value}) {
        const UserValue row = texts.userValueOf(code);
        table.firstColumn = row.first;
        table.isCutShort |= row.isCutShort;
        width = std::max(width, row.items.size());
        std::ranges::transform(row.items, std::back_inserter(table.cells.emplace_back()),
                               [&](int item) { return texts.textOf(item); });
    }
    for (std::vector<std::string> &row : table.cells)
        row.resize(width);
    return width > 0 ? std::optional(table) : std::nullopt;
}

} // namespace combosheet
