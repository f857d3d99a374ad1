// Color_First deals a board with no combo on it, or tries to: four ways to redraw a cell.
#include "core/games/common/dealing.h"
#include "core/games/pad/pad.h"

namespace combosheet {
namespace {

constexpr Line IsMiddle{
    "deal.middle", 2, Text::tr("if it is the middle of three:"),
    Text::tr("%1 is %2, and so are the cells left and right of it: that would be a combo."),
    Text::tr("%1 does not stand between two more %2 cells, so it stays.")};
constexpr Text IsMiddleOfColumn =
    Text::tr("%1 is %2, and so are the cells above and below it: that would be a combo.");
constexpr Line RedrawOnce{"deal.once.redraw", 3, Text::tr("redraw, any colour"),
                          Text::tr("%1 is redrawn as %2. The scan will not look at it again.")};
constexpr Line RedrawAvoiding{
    "deal.avoid.redraw", 3, Text::tr("redraw, not a pair's colour"),
    Text::tr("%1 is redrawn as %2. That is one of the %3 colours that no pair around it has.")};
constexpr Line RedrawDistinct{
    "deal.distinct.redraw", 3, Text::tr("redraw, unlike any neighbour"),
    Text::tr("%1 is redrawn as %2. That is one of the %3 colours that no neighbour has.")};

/// The colour that both cells have, or Empty if they differ.
Orb pairColor(Cell first, Cell second, Tracer &trace)
{
    const Orb color = trace.readOrb(first);
    return trace.readOrb(second) == color ? color : Orb::Empty;
}

bool isMiddleOfThree(Cell cell, Orb color, Tracer &trace)
{
    if (pairColor(cell.left(), cell.right(), trace) == color)
        return trace.test(IsMiddle, true, cell, color);
    if (pairColor(cell.above(), cell.below(), trace) == color)
        return trace.explain(IsMiddle, true, IsMiddleOfColumn, cell, color);
    return trace.test(IsMiddle, false, cell, color);
}

void dealOnce(State &state, Tracer &trace)
{
    Dealer dealer(state, trace, 0);
    dealer.fillAndScanOnce([&](Cell cell, Orb color) {
        if (isMiddleOfThree(cell, color, trace))
            dealer.redrawWithout({}, cell, RedrawOnce);
    });
}

void dealAvoiding(State &state, Tracer &trace)
{
    Dealer dealer(state, trace, 0);
    dealer.fillAndScanOnce([&](Cell cell, Orb color) {
        if (isMiddleOfThree(cell, color, trace))
            dealer.redrawWithout({pairColor(cell.left(), cell.right(), trace),
                                  pairColor(cell.above(), cell.below(), trace)},
                                 cell, RedrawAvoiding);
    });
}

void dealFlagging(State &state, Tracer &trace)
{
    Dealer dealer(state, trace, 0);
    dealer.fillAndScanUntilClean([&](Cell cell, Orb color) {
        if (isMiddleOfThree(cell, color, trace))
            dealer.redrawAndFlag(cell);
    });
}

void dealDistinct(State &state, Tracer &trace)
{
    Dealer dealer(state, trace, 0);
    dealer.fillAndScanOnce([&](Cell cell, Orb color) {
        if (isMiddleOfThree(cell, color, trace))
            dealer.redrawWithout({trace.readOrb(cell.above()), trace.readOrb(cell.right()),
                                  trace.readOrb(cell.below()), trace.readOrb(cell.left())},
                                 cell, RedrawDistinct);
    });
}

auto oneScan(const Line &redraw)
{
    return [&redraw](const Setup &) { return Dealer::scriptForOneScan(IsMiddle, redraw); };
}

const std::vector<Method> Deals{
    {.key = "once",
     .summary = Text::tr("scan once and redraw in any colour, which can leave a combo"),
     .run = dealOnce,
     .script = oneScan(RedrawOnce),
     .canBeWrong = true,
     .heading = Text::tr("%1, in one scan")},
    {.key = "avoid",
     .summary = Text::tr("scan once and avoid the pair's colour, which can leave a combo"),
     .run = dealAvoiding,
     .script = oneScan(RedrawAvoiding),
     .canBeWrong = true,
     .colorsNeeded = 3,
     .heading = Text::tr("%1, avoiding pairs")},
    {.key = "flag",
     .summary = FlagSummary,
     .run = dealFlagging,
     .script = [](const Setup &) { return Dealer::scriptUntilClean(IsMiddle); },
     .heading = Text::tr("%1, with a flag")},
    {.key = "distinct",
     .summary = Text::tr("scan once and avoid every neighbour's colour"),
     .run = dealDistinct,
     .script = oneScan(RedrawDistinct),
     .colorsNeeded = 4,
     .heading = Text::tr("%1, all distinct")},
};

} // namespace

const Phase PadColorFirst = dealPhase(Deals);

} // namespace combosheet
