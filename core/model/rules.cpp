#include "core/model/rules.h"

namespace combosheet {

template<>
std::span<const Choice<GameId>> choices()
{
    static constexpr Choice<GameId> all[] = {
        {GameId::Pad, "pad", Text::tr("Puzzle & Dragons")},
        {GameId::Puyo, "puyo", Text::tr("Puyo Puyo")},
    };
    return all;
}

template<>
std::span<const Choice<Deal>> choices()
{
    static constexpr Choice<Deal> all[] = {
        {Deal::Once, "once", Text::tr("one scan, any colour; can leave a combo")},
        {Deal::Avoid, "avoid", Text::tr("one scan, not the pair's colour; can leave a combo")},
        {Deal::Flag, "flag", Text::tr("scan until nothing is redrawn")},
        {Deal::Distinct, "distinct", Text::tr("one scan, no neighbour's colour")},
    };
    return all;
}

template<>
std::span<const Choice<Scan>> choices()
{
    static constexpr Choice<Scan> all[] = {
        {Scan::All, "all", Text::tr("count from every cell")},
        {Scan::Trimmed, "trimmed", Text::tr("skip the last two cells of each line")},
        {Scan::Stack, "stack", Text::tr("read each line once, with a stack")},
    };
    return all;
}

template<>
std::span<const Choice<Grouping>> choices()
{
    static constexpr Choice<Grouping> all[] = {
        {Grouping::Queue, "queue", Text::tr("breadth-first search")},
        {Grouping::TwoPass, "two-pass", Text::tr("copy numbers upwards twice; can split a group")},
        {Grouping::Sweep, "sweep", Text::tr("spread the smallest number back and forth")},
        {Grouping::Robot, "robot", Text::tr("a walker that backs out of dead ends")},
        {Grouping::UnionFind, "union-find", Text::tr("one pass and a table of parents")},
    };
    return all;
}

} // namespace combosheet
