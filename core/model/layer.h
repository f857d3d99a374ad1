#pragma once

#include "core/model/grid.h"
#include "core/model/text.h"

#include <span>
#include <variant>

namespace combosheet {

/// What somebody's code may put into a cell: nothing, a truth value, a number or text.
using CellValue = std::variant<std::monostate, bool, double, std::string>;

/// Cells that match when they are all of one colour, as steps from the first of them.
using Pattern = std::span<const Cell>;

/// A block of the sheet, as large as the board.
struct Layer
{
    enum class Holds {
        Orbs,
        Mask,   ///< Orb values, times ten where matched.
        Groups, ///< A number that the cells of one group share.
        Sizes,  ///< The size of each cell's group.
    };

    static constexpr int MaxSlots = 8;

    int slot; ///< Where the sheet keeps it. No two layers of a game have the same.
    std::string_view key;
    Text title;
    Holds holds;
    Text remark; ///< On a cell that is matched here, or has the number %1.
    // Only for a mask that is worked out from the board itself.
    std::span<const Pattern> patterns;
    Text whyUnmarked; ///< To someone who marked %1, which stands for the board's %2.

    constexpr bool isMask() const { return holds == Holds::Mask; }
};

// Every game has these two, first and last.
inline constexpr Layer BoardLayer{0, "board", Text::tr("Board"), Layer::Holds::Orbs};
inline constexpr Layer CountLayer{1, "count", Text::tr("Count"), Layer::Holds::Groups,
                                  Text::tr("combo %1")};

} // namespace combosheet
