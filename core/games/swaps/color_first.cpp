// Color_First deals a board that can be played: nothing matches yet, but some swap would.
//
// It redraws matched cells until there are none, and starts again if no swap is left. With very few
// colours, each redraw may make another match, for ever. Then it lays pairs like bricks in a wall,
// which hold no line of three and no square, and stirs in what other colours it can.

#include "core/engine/swaps.h"
#include "core/games/common/dealing.h"
#include "core/games/swaps/swap_games.h"

#include <utility>

namespace combosheet {

namespace {

constexpr Line IsMatched{"deal.matched", 2, Text::tr("if it is in a match:"),
                         Text::tr("%1 is %2, and is part of a match."),
                         Text::tr("%1 is %2, and is in no match, so it stays.")};
constexpr Line LayBricks{
    "deal.bricks", 1, Text::tr("after 100 scans: lay pairs; stop"),
    Text::tr(
        "After %1 scans the deal is stuck. Pairs of one colour never match if they are laid like "
        "bricks, so it starts from those, and then changes each cell that it safely can.")};
constexpr Line HasNoSwap{
    "deal.swaps", 0, Text::tr("if no swap matches: deal again"),
    Text::tr("No swap on this board would make a match, so it is dealt again."),
    Text::tr("The board can be played. The number of swaps that would make a match is %1.")};

constexpr int ScansBeforeBricks = 100;
constexpr int MostDeals = 10'000;

Board stirredBricks(const Rules &rules, Random &random)
{
    const int first = random.below(rules.colors);
    const int second = (first + 1 + random.below(rules.colors - 1)) % rules.colors;
    const int shift = random.below(2);
    Board board(rules.size);
    for (const Cell cell : readingOrder(rules.size))
        board[cell] = orbOf(1 + (((cell.column + shift) / 2 + cell.row) % 2 == 0 ? first : second));

    for (const Cell cell : readingOrder(rules.size)) {
        const Orb brick = std::exchange(board[cell], random.color(rules.colors));
        if (rules.game->makesCombo(board, cell, rules))
            board[cell] = brick;
    }
    return board;
}

void deal(State &state, Tracer &trace)
{
    const Rules &rules = state.rules();
    Dealer dealer(state, trace, 0);
    const auto mend = [&](Cell cell, Orb color) {
        const bool matches =
            isInPattern(cell, color, *rules.game, [&](Cell at) { return state.sheet.orbAt(at); });
        if (trace.test(IsMatched, matches, cell, color))
            dealer.redrawAndFlag(cell);
    };
    for (int deals = 0; deals < MostDeals; ++deals) {
        if (!dealer.fillAndScanUpTo(ScansBeforeBricks, mend)) {
            const Board bricks = stirredBricks(rules, dealer.random());
            for (const Cell cell : readingOrder(rules.size))
                trace.writeOrb(cell, bricks[cell]);
            trace.step(LayBricks, ScansBeforeBricks);
        }
        const int swaps = countSwaps(state.sheet.board(), rules);
        if (!trace.endGroup().test(HasNoSwap, swaps == 0, swaps))
            return;
        if (!hasRoomToSwap(rules))
            break;
    }
    state.dealGaveUp = true;
}

Script script(const Setup &)
{
    Script lines = Dealer::scriptUntilClean(IsMatched, &LayBricks);
    lines.push_back(&HasNoSwap);
    return lines;
}

const std::vector<Method> Deals{{"flag", FlagSummary, deal, script}};

} // namespace

const Phase SwapColorFirst = dealPhase(Deals);

} // namespace combosheet
