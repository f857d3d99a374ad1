#include "core/code/vba/area.h"

#include "core/code/vba/fault.h"

#include <algorithm>

namespace combosheet::vba {

Area Area::checked(long long row, long long column, long long rows, long long columns)
{
    if (row < 0 || column < 0 || rows < 1 || columns < 1 || row + rows > SheetRows
        || column + columns > SheetColumns) {
        fail(SheetError, Text::tr("Application-defined or object-defined error: the sheet has no "
                                  "such cell. Rows and columns start at 1.")());
    }
    return {{static_cast<int>(row), static_cast<int>(column)},
            static_cast<int>(rows),
            static_cast<int>(columns)};
}

Area Area::around(Area first, Area second)
{
    const Cell start{std::min(first.corner.row, second.corner.row),
                     std::min(first.corner.column, second.corner.column)};
    return {start, std::max(first.last().row, second.last().row) - start.row + 1,
            std::max(first.last().column, second.last().column) - start.column + 1};
}

std::optional<Area> Area::overlap(Area other) const
{
    const Cell start{std::max(corner.row, other.corner.row),
                     std::max(corner.column, other.corner.column)};
    const Area shared{start, std::min(last().row, other.last().row) - start.row + 1,
                      std::min(last().column, other.last().column) - start.column + 1};
    return shared.rows > 0 && shared.columns > 0 ? std::optional(shared) : std::nullopt;
}

} // namespace combosheet::vba
