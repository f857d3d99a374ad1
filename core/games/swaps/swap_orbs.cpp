// The player's move: two neighbours trade places, and trade back unless that makes a match.

#include "core/engine/swaps.h"
#include "core/games/swaps/swap_games.h"

namespace combosheet {

namespace {

constexpr Line Trade{"swap.trade", 0, Text::tr("swap the two pieces"),
                     Text::tr("%1 and %2 trade places: %1 is now %3, and %2 is %4.")};
constexpr Line IsIdle{"swap.idle", 0, Text::tr("if alike, or neither is matched:"),
                      SwapWithoutMatch, Text::tr("%1 is now in a match, so the swap stands.")};
constexpr Line TradeBack{"swap.back", 1, Text::tr("swap them back"),
                         Text::tr("The pieces go back: %1 is %3 again, and %2 is %4.")};

void trade(const Line &line, Cell one, Cell other, Tracer &trace)
{
    const Orb first = trace.readOrb(one);
    const Orb second = trace.readOrb(other);
    trace.writeOrb(one, second);
    trace.writeOrb(other, first);
    trace.showMove(other, one);
    trace.showMove(one, other);
    trace.step(line, one, other, second, first);
}

void swapOrbs(State &state, Tracer &trace)
{
    const Cell one = state.setup->move[0];
    const Cell other = state.setup->move[1];
    trade(Trade, one, other, trace);

    const Orb color = trace.readOrb(one);
    const bool areAlike = trace.readOrb(other) == color;
    if (const auto matched = matchMadeBySwap(state.sheet.board(), one, other, state.rules())) {
        trace.test(IsIdle, false, *matched);
        return;
    }
    trace.explain(IsIdle, true, areAlike ? SwapOfAlike : SwapWithoutMatch, one, other, color);
    trade(TradeBack, one, other, trace);
}

std::string summary(const Run &run, const Segment &)
{
    const std::vector<Cell> &move = run.setup().move;
    const std::string reason = whyTakenBack(run.result().start, move, run.rules());
    return reason.empty() ? Text::tr("The player swapped %1 and %2, and that made a match.")(
               nameOf(move[0]), nameOf(move[1]))
                          : reason;
}

} // namespace

const MoveKind Swap{
    .title = Text::tr("Swap"),
    .howTo = Text::tr("Drag a piece onto its neighbour. With the keyboard, press Enter, an arrow, "
                      "and Enter again."),
    .isOneSwap = true,
};

const Phase SwapOrbs{
    .key = "Move",
    .purpose = Text::tr("swap two pieces"),
    .role = Role::Move,
    .run = swapOrbs,
    .script =
        [](const Setup &) {
            return Script{&Trade, &IsIdle, &TradeBack};
        },
    .summary = summary,
};

} // namespace combosheet
