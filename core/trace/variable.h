#pragma once

#include "core/model/grid.h"
#include "core/model/text.h"

#include <limits>

namespace combosheet {

/// What the number in a variable or list stands for.
enum class Meaning { Number, Cell, Orb };

/// A single value of an algorithm. Steps point to it, so a program may bring its own.
struct Variable
{
    /// All but the first are of somebody's own code.
    enum class Kind {
        Ours,
        // These last for the run.
        Constant,
        OfModule,
        Scratch, ///< A cell beside the layers.
        LinesPrinted,
        // These last for a call.
        Call, ///< Has a value while the procedure of this name is being called.
        Local,
        // A step only tells of these. The sheet does not keep them.
        Item, ///< Such as "queue(3)".
        Printed,
        WrappedIndex,
    };
    static constexpr int NoCall = -1;

    int slot;             ///< Where the sheet keeps it, and so the order in which it is shown.
    std::string_view key; ///< Its name on screen and in conditions.
    Meaning meaning = Meaning::Number;
    Kind kind = Kind::Ours;
    int depth = NoCall; ///< Of the call that it belongs to.

    // Those that many of our algorithms have. Anyone's own start at FirstExtraSlot.
    static const Variable Scan, Pass, Direction, Flag, Changed, Count, Members, Cell, Neighbour,
        Robot, Held, Length, Beneath;
    static constexpr int FirstExtraSlot = 13;
};

inline constexpr Variable Variable::Scan{0, "scan"};
inline constexpr Variable Variable::Pass{1, "pass"};
inline constexpr Variable Variable::Direction{2, "direction"}; // 1 ascending, -1 descending.
inline constexpr Variable Variable::Flag{3, "flag"};           // 1 once a scan has redrawn a cell.
inline constexpr Variable Variable::Changed{4, "changed"};
inline constexpr Variable Variable::Count{5, "count"}; // The latest number given out.
inline constexpr Variable Variable::Members{6, "members"};
inline constexpr Variable Variable::Cell{7, "cell", Meaning::Cell}; // The one being worked on.
inline constexpr Variable Variable::Neighbour{8, "neighbour", Meaning::Cell};
inline constexpr Variable Variable::Robot{9, "robot", Meaning::Cell};
inline constexpr Variable Variable::Held{10, "held", Meaning::Orb}; // The orb in the hand.
inline constexpr Variable Variable::Length{11, "length"};
inline constexpr Variable Variable::Beneath{12, "beneath"};
inline constexpr std::array CommonVariables{
    &Variable::Scan,      &Variable::Pass,  &Variable::Direction, &Variable::Flag,
    &Variable::Changed,   &Variable::Count, &Variable::Members,   &Variable::Cell,
    &Variable::Neighbour, &Variable::Robot, &Variable::Held,      &Variable::Length,
    &Variable::Beneath};

/// How many lines somebody's code has printed so far.
inline constexpr Variable LinesPrinted{Variable::FirstExtraSlot, "lines printed", Meaning::Number,
                                       Variable::Kind::LinesPrinted};

/// A container of an algorithm. One of numbers is a table: item 0 belongs to group number 1.
struct List
{
    std::string_view key;
    Meaning meaning;
    Text title; ///< On screen, where the key alone does not say which end is which.
};

/// The way that a robot or a held orb has come. It is drawn on the board.
inline constexpr List Trail{"trail", Meaning::Cell};

/// The value of a variable that is not in use, and of a list item that is not there.
constexpr int Unset = std::numeric_limits<int>::min();

/// A cell as one number, to keep in a variable or list.
constexpr int packed(Cell cell)
{
    return cell.row * Size::MaxSide + cell.column;
}

constexpr Cell unpacked(int number)
{
    return {number / Size::MaxSide, number % Size::MaxSide};
}

} // namespace combosheet
