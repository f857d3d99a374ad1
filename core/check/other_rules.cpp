// A game that fails may only be following other rules than its adapter states.

#include "core/check/check_request.h"
#include "core/check/code_check.h"
#include "core/engine/engine.h"
#include "core/io/tr.h"

namespace combosheet {

namespace {

struct Variant
{
    CodeCheckRequest request;
    QStringList changes; ///< As a settings line would have them.
};

/// Those with the fewest changes first.
std::vector<Variant> variantsUnder(const Game &game, const CodeCheckRequest &stated)
{
    constexpr int LargestMinGroup = 6;
    const Rules &was = stated.setup.rules;
    const bool isSameGame = &game == was.game;
    Variant first{stated};
    Rules &rules = first.request.setup.rules;
    if (!isSameGame) {
        first.request.setup = Setup::typed(game, Board(was.size));
        rules.colors = std::min(was.colors, game.colors.most);
        first.request.allowsGarbage = false;
        first.changes << "rules=" + toQString(game.key);
        if (rules.colors != was.colors)
            first.changes << QString("colors=%1").arg(rules.colors);
        if (game.orbThatJoinsNothing() != Orb::Empty)
            first.changes << "garbage=off";
    }
    rules.skyfall = stated.allowsHoles ? Skyfall::Off : was.skyfall;

    std::vector<Variant> variants{first};
    const auto vary = [&](const QString &words, const auto &change) {
        for (Variant variant : std::vector(variants)) {
            if (variant.changes.filter(words.section('=', 0, 0) + '=').isEmpty()
                && change(variant.request)) {
                variant.changes << words;
                variants.push_back(variant);
            }
        }
    };
    const auto varyNumber = [&](const QString &key, int Rules::*field, int least, int most) {
        for (int number = least; number <= most; ++number)
            vary(key + '=' + QString::number(number), [&](CodeCheckRequest &request) {
                return std::exchange(request.setup.rules.*field, number) != number;
            });
    };
    varyNumber("min-group", &Rules::minGroup, game.minGroup.least, LargestMinGroup);
    varyNumber("hidden-rows", &Rules::hiddenRows, 0,
               std::min(game.hiddenRows.most, was.size.rows - 1));
    vary("garbage=off", [&](CodeCheckRequest &request) {
        return std::exchange(request.allowsGarbage, false)
               && game.orbThatJoinsNothing() != Orb::Empty;
    });
    vary("skyfall=on", [&](CodeCheckRequest &request) {
        request.setup.rules.skyfall = Skyfall::Random;
        return std::exchange(request.allowsHoles, false) && game.isRefilled;
    });
    std::ranges::stable_sort(variants, {}, [](const Variant &each) { return each.changes.size(); });
    return variants;
}

bool passes(const CodeCheckRequest &request, std::string_view phase, Progress &progress)
{
    const Rules &rules = request.setup.rules;
    CodeRun::Options options{.isRecording = false, .isCorrected = true};
    for (const Phase *other : allPhases()) {
        if (other->key != phase)
            options.leftOut.insert(other->key);
    }
    const auto isRightOn = [&](const Board &board) {
        const Setup any = withBoard(request.setup, board);
        const Setup setup = request.allowsGarbage ? any : withoutGarbage(any);
        CodeRun code(request.program, setup, options, progress);
        code.play(setup, 2);
        return code.faults().empty();
    };
    // Random boards first, since they need no working out, and end most variants at once.
    constexpr int RandomBoards = 100;
    for (int number = 0; number < RandomBoards; ++number) {
        if (!isRightOn(randomTestBoard(rules, 1, number))
            || (request.allowsHoles && number % 4 == 0
                && !isRightOn(holedTestBoard(rules, 1, number / 4))))
            return false;
    }
    return std::ranges::all_of(trickyBoardsToTry(rules, request.allowsGarbage), isRightOn,
                               &TrickyBoard::board);
}

} // namespace

std::string otherRulesThatPass(const CodeCheckRequest &request, const PhaseVerdict &verdict,
                               Progress &progress)
{
    const Setup &failing = verdict.setup;
    const Board board = startingBoard(failing);
    const auto outcomeUnder = [&](Rules rules) {
        rules.skyfall = Skyfall::Off;
        const Result result = resolve({.rules = rules, .cells = board});
        return std::pair(result.final, result.chains());
    };
    std::map<qsizetype, QStringList> found; // By how many settings they change.
    for (const Game *game : games()) {
        const auto isKnown = [&](Orb orb) { return valueOf(orb) <= game->colors.most; };
        for (const auto &[variant, changes] : variantsUnder(*game, request)) {
            // Rules that ask the same of the failing board cannot be what the game follows.
            const bool isLeftOut =
                (request.allowsHoles && !variant.allowsHoles
                 && std::ranges::count(board.values(), Orb::Empty) > 0)
                || (!variant.allowsGarbage && holdsGarbage(board, *failing.rules.game))
                || (game != failing.rules.game && !std::ranges::all_of(board.values(), isKnown));
            if ((isLeftOut || outcomeUnder(variant.setup.rules) != outcomeUnder(failing.rules))
                && passes(variant, verdict.phase, progress)) {
                found[changes.size()] << changes.join(' ');
                break;
            }
        }
    }
    return found.empty() ? "" : found.begin()->second.join(Tr::tr(", or ")).toStdString();
}

} // namespace combosheet
