#include "core/trace/sheet.h"

namespace combosheet {

template<>
std::span<const Choice<Variable>> choices()
{
    static constexpr Choice<Variable> all[] = {
        {Variable::Scan, "scan", Text::tr("Which scan of the board this is")},
        {Variable::Pass, "pass", Text::tr("Which pass this is")},
        {Variable::Direction, "direction", Text::tr("1 ascending, -1 descending")},
        {Variable::Flag, "flag", Text::tr("1 once this scan has redrawn a cell")},
        {Variable::Changed, "changed", Text::tr("How many numbers this pass has changed")},
        {Variable::Count, "count", Text::tr("The latest number given out")},
        {Variable::Members, "members", Text::tr("How many cells the group has")},
        {Variable::Cell, "cell", Text::tr("The cell being worked on")},
        {Variable::Neighbour, "neighbour", Text::tr("The cell that it is compared with")},
        {Variable::Robot, "robot", Text::tr("Where the robot stands")},
        {Variable::Held, "held", Text::tr("The orb in the player's hand")},
        {Variable::Length, "length", Text::tr("The length of the run so far")},
        {Variable::Beneath, "beneath", Text::tr("How many cells beneath are empty")},
    };
    static_assert(std::size(all) == VariableCount);
    return all;
}

template<>
std::span<const Choice<List>> choices()
{
    static constexpr Choice<List> all[] = {
        {List::Queue, "queue", Text::tr("Cells whose neighbours are still to be looked at")},
        {List::Stack, "stack", Text::tr("The equal cells read since the last change")},
        {List::Trail, "trail", Text::tr("The way that it has come")},
        {List::Member, "Member", Text::tr("How many cells carry each number")},
        {List::Parent, "parent", Text::tr("The number that each number points to")},
    };
    static_assert(std::size(all) == ListCount);
    return all;
}

Meaning meaningOf(Variable variable)
{
    switch (variable) {
    case Variable::Cell:
    case Variable::Neighbour:
    case Variable::Robot:
        return Meaning::Cell;
    case Variable::Held:
        return Meaning::Orb;
    default:
        return Meaning::Number;
    }
}

Meaning meaningOf(List list)
{
    return list == List::Member || list == List::Parent ? Meaning::Number : Meaning::Cell;
}

Sheet::Sheet(const Game &game, const Board &board)
{
    for (const Layer layer : game.layers)
        m_layers[index(layer)] = Grid<int>(board.size());
    for (const Cell cell : readingOrder(board.size()))
        set({Layer::Board, cell}, valueOf(board[cell]));
    m_variables.fill(Unset);
}

Board Sheet::board() const
{
    Board board(size());
    for (const Cell cell : readingOrder(size()))
        board[cell] = orbAt(cell);
    return board;
}

void Sheet::change(List list, int position, int from, int to)
{
    std::vector<int> &items = m_lists[index(list)];
    if (from == Unset)
        items.insert(items.begin() + position, to);
    else if (to == Unset)
        items.erase(items.begin() + position);
    else
        items[position] = to;
}

} // namespace combosheet
