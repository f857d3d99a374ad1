#include "core/engine/setup.h"

#include "core/engine/phase.h"
#include "core/engine/swaps.h"
#include "core/model/letters.h"

namespace combosheet {
namespace {

/// Each letter of a queue can prolong the run, and each wave keeps checkpoints.
constexpr int MaxQueueLength = 2000;

void requireWithin(Limits limits, long long value, std::string_view setting, const Game &game)
{
    if (value < limits.least || value > limits.most)
        throw Error(Text::tr("%1 is %2, but must be %3 to %4 under the %5 rules.")(
            setting, value, limits.least, limits.most, game.key));
}

void validateRules(const Rules &rules, const Game &game)
{
    requireBoardSize(rules.size);
    requireWithin(game.colors, rules.colors, "colors", game);
    requireWithin(game.minGroup, rules.minGroup, "min-group", game);
    requireWithin(game.hiddenRows, rules.hiddenRows, "hidden-rows", game);
    if (rules.hiddenRows >= rules.size.rows)
        throw Error(Text::tr("hidden-rows is %1, which leaves no row of a %2 board in sight.")(
            rules.hiddenRows, nameOf(rules.size)));

    if (std::ssize(rules.queue) > MaxQueueLength)
        throw Error(Text::tr("The refill queue has %1 colours, but it can hold at most %2.")(
            std::ssize(rules.queue), MaxQueueLength));
    for (const Orb orb : rules.queue) {
        if (orb == Orb::Empty || !game.kindOf(orb))
            throw Error(Text::tr("The refill queue may hold only %1.")(game.allLetters()));
    }
}

void validateDeal(const Setup &setup, const Game &game)
{
    const Method *deal = phaseFor(game, Role::Deal)->methodUnder(setup.methods);
    if (!deal)
        throw Error(Text::tr("The %1 rules have no deal method %2.")(game.key, setup.methods.deal));
    if (setup.isDealt() && setup.rules.colors < deal->colorsNeeded)
        throw Error(Text::tr("The deal method %1 needs at least %2 colours, not %3.")(
            deal->key, deal->colorsNeeded, setup.rules.colors));
    if (setup.isDealt() && !hasRoomToSwap(setup.rules))
        throw Error(
            Text::tr("The %1 rules allow no %2 deal, with any number of colours: the board "
                     "is too small or narrow for a swap to make a match. Use a larger size.")(
                game.key, nameOf(setup.rules.size)));
}

void validateGrouping(const Setup &setup, const Game &game)
{
    const Phase *grouping = groupingPhaseOf(game);
    const Method *method = grouping->methodUnder(setup.methods);
    if (game.joinsAtCorners && method && !method->followsCorners)
        throw Error(Text::tr("Under the %1 rules, cells also join at their corners, and the "
                             "grouping method %2 cannot follow those. Choose one of these: %3.")(
            game.key, method->key, keysOf(methodsOf(grouping, setup))));
}

void validateCells(const Board &board, const Rules &rules, const Game &game)
{
    if (board.size() != rules.size)
        throw Error(Text::tr("The board is %1, but the size is set to %2.")(nameOf(board.size()),
                                                                            nameOf(rules.size)));
    for (const Cell cell : readingOrder(rules.size)) {
        if (!game.kindOf(board[cell]))
            throw Error(Text::tr("%1 holds the value %2, which the %3 rules do not have.")(
                nameOf(cell), valueOf(board[cell]), game.key));
    }
}

void validateMove(const std::vector<Cell> &move, const Rules &rules, const Game &game)
{
    if (!move.empty() && !game.move)
        throw Error(Text::tr("The %1 rules have no move.")(game.key));
    if (!move.empty() && hasSwaps(game)
        && (move.size() != 2 || stepsBetween(move[0], move[1]) != 1))
        throw Error(Text::tr("Under the %1 rules, a move swaps two cells that share a side, such "
                             "as D9-E9.")(game.key));
    for (int index = 0; index < std::ssize(move); ++index) {
        const Cell cell = move[index];
        if (!rules.size.contains(cell))
            throw Error(Text::tr("Cell %1 of the move is off the %2 board.")(index + 1,
                                                                             nameOf(rules.size)));
        if (index > 0 && !touches(cell, move[index - 1]))
            throw Error(Text::tr("The move goes from %1 to %2, which do not touch.")(
                nameOf(move[index - 1]), nameOf(cell)));
    }
}

} // namespace

Setup Setup::defaults(const Game &game)
{
    return {.rules = game.defaultRules, .methods = game.defaultMethods};
}

Setup Setup::typed(const Game &game, const Board &board)
{
    Setup setup = defaults(game);
    setup.rules.size = board.size();
    setup.rules.hiddenRows = std::min(setup.rules.hiddenRows, board.size().rows - 1);
    setup.cells = board;
    return setup;
}

void validate(const Setup &setup)
{
    const Game &game = *setup.rules.game;
    validateRules(setup.rules, game);
    validateDeal(setup, game);
    validateGrouping(setup, game);
    if (setup.methods.passes)
        requireWithin({1, Methods::MaxPasses}, *setup.methods.passes, "passes", game);
    if (setup.cells)
        validateCells(*setup.cells, setup.rules, game);
    validateMove(setup.move, setup.rules, game);
    for (const int stat : setup.stats)
        requireWithin({0, MaxStat}, stat, "stats", game);
}

Setup withBoard(Setup setup, Board board)
{
    setup.cells = std::move(board);
    setup.move.clear();
    return setup;
}

Rules asPlayed(Rules rules)
{
    rules.skyfall = rules.game->isRefilled ? Skyfall::Random : Skyfall::Off;
    rules.queue.clear();
    return rules;
}

Setup asPublished(Setup setup)
{
    if (setup.rules.game->asPublished)
        setup.rules.game->asPublished(setup.rules, setup.methods);
    return setup;
}

} // namespace combosheet
