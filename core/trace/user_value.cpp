#include "core/trace/user_value.h"

namespace combosheet {

UserValue::Rows UserValue::rows() const
{
    Rows rows(1);
    for (std::string_view rest = items; !rest.empty();) {
        const std::size_t end = rest.find_first_of("\t\n");
        if (end > 0)
            rows.back().emplace_back(rest.substr(0, end));
        if (end == rest.npos)
            break;
        if (rest[end] == '\n')
            rows.emplace_back();
        rest.remove_prefix(end + 1);
    }
    return rows;
}

std::string UserValue::subscriptOf(int row, int column) const
{
    std::string indexes = std::to_string(firstColumn + column);
    if (shape == Shape::Grid)
        indexes = std::to_string(firstRow + row) + (hasSquareBrackets ? "][" : ", ") + indexes;
    return hasSquareBrackets ? '[' + indexes + ']' : '(' + indexes + ')';
}

std::vector<Cell> changedItems(const UserValue &before, const UserValue &after)
{
    const bool isAligned = before.shape == after.shape && before.firstRow == after.firstRow
                           && before.firstColumn == after.firstColumn;
    const UserValue::Rows old = isAligned ? before.rows() : UserValue::Rows();
    const UserValue::Rows rows = after.rows();
    std::vector<Cell> changed;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < std::ssize(rows[row]); ++column) {
            if (row >= std::ssize(old) || column >= std::ssize(old[row])
                || old[row][column] != rows[row][column])
                changed.push_back({row, column});
        }
    }
    return changed;
}

} // namespace combosheet
