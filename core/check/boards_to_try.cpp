#include "core/check/check_request.h"

#include "core/engine/engine.h"
#include "core/io/tr.h"
#include "core/lab/bulk.h"

namespace combosheet {

namespace {

bool isNeverDealt(Orb orb, const Game &game)
{
    return !game.kindOf(orb)->isDealt;
}

/// The program sees only cells, so a deal or a move is played out first.
Setup playedOut(Setup own, const Setup &checked)
{
    own.cells = startingBoard(own);
    Setup setup = own.move.empty() ? own : withBoard(own, resolve(own, 0).final);
    setup.methods.grouping = checked.methods.grouping;
    setup.methods.passes = checked.methods.passes;
    setup.seed = checked.seed;
    setup.rules.skyfall = checked.rules.skyfall;
    setup.rules.queue = checked.rules.queue;
    return setup;
}

/// The same pieces under the judge's rules. Nothing if they do not fit its field.
std::optional<Setup> underPromise(const Setup &own, Setup judged, JudgePromise promise)
{
    Rules &rules = judged.rules;
    if (!promise.fixesHeight)
        rules.size.rows = own.rules.size.rows;
    if (!promise.fixesMinGroup)
        rules.minGroup = own.rules.minGroup;
    const std::optional<Board> fitted = withTopRowsFitted(*own.cells, rules.size);
    return fitted ? std::optional(withBoard(judged, *fitted)) : std::nullopt;
}

} // namespace

std::variant<Setup, Text> userBoardToTry(const CheckRequest &request, const Setup &own)
{
    const Game &game = *request.setup.rules.game;
    if (own.rules.game != &game)
        return Text::tr("skipped, because it is for another game");
    Setup setup = playedOut(own, request.setup);
    if (!request.allowsGarbage && holdsGarbage(*setup.cells, game))
        return Text::tr("skipped, because it holds garbage");
    // A judge sends nothing afloat, and an opening drop would belong to no wave.
    if (request.promise || request.question == Question::Phases)
        setup.cells = firstWaveSheet(setup).board();
    if (!request.promise)
        return setup;
    if (const std::optional<Setup> judged = underPromise(setup, request.setup, *request.promise))
        return *judged;
    return Text::tr("skipped, because it does not fit the judge's board");
}

std::vector<TrickyBoard> trickyBoardsToTry(const Rules &rules, bool allowsGarbage)
{
    std::vector<TrickyBoard> boards = trickyBoards(rules);
    std::erase_if(boards, [&](const TrickyBoard &tricky) {
        return !allowsGarbage && holdsGarbage(tricky.board, *rules.game);
    });
    return boards;
}

Setup randomBoardToTry(const CheckRequest &request, long long number)
{
    Setup setup = request.setup;
    Rules &rules = setup.rules;
    Random random = randomFor(~setup.seed, number);
    const auto pick = [&](Limits limits) {
        return limits.least + random.below(limits.most - limits.least + 1);
    };
    if (request.promise && !request.promise->fixesHeight)
        rules.size.rows = pick({rules.hiddenRows + 1, Size::MaxSide});
    if (request.promise && !request.promise->fixesMinGroup)
        rules.minGroup = pick(rules.game->minGroup);
    setup = withBoard(setup, randomTestBoard(rules, setup.seed, number));
    return request.allowsGarbage ? setup : withoutGarbage(setup);
}

std::vector<Setup> sampleBoardsToTry(const CheckRequest &request)
{
    constexpr int OfEachKind = 4;
    const std::vector<TrickyBoard> tricky =
        trickyBoardsToTry(request.setup.rules, request.allowsGarbage);
    std::vector<Setup> samples;
    for (int number = 0; number < OfEachKind; ++number) {
        const Board &shape = tricky[number * tricky.size() / OfEachKind].board;
        samples.push_back(withBoard(request.setup, shape));
        samples.push_back(randomBoardToTry(request, number));
    }
    return samples;
}

QString boardsInWords(int count, const Rules &rules, bool variesInHeight)
{
    const QStringList numbers = Tr::tr("two three four five six seven eight nine").split(' ');
    const Text words = variesInHeight ? Text::tr("%1 boards of %2 columns, with up to %4 colours")
                                      : Text::tr("%1 boards of %2x%3, with up to %4 colours");
    return toQString(words(count, rules.size.columns, rules.size.rows,
                           numbers.value(rules.colors - 2).toStdString()));
}

bool holdsGarbage(const Board &board, const Game &game)
{
    return std::ranges::any_of(board.values(), [&](Orb orb) { return isNeverDealt(orb, game); });
}

Setup withoutGarbage(Setup setup)
{
    const Game &game = *setup.rules.game;
    Board &board = *setup.cells;
    if (!holdsGarbage(board, game))
        return setup;
    for (const Cell cell : readingOrder(board.size())) {
        if (isNeverDealt(board[cell], game))
            board[cell] = Orb::Empty;
    }
    Random random;
    board = filledQuietly(board, setup.rules, random);
    return setup;
}

} // namespace combosheet
