// Whether a deal or a refill draws its colours at random. The phase fills the same gaps a hundred
// times, in one execution, so that a generator with a fixed seed moves on as it would in a game.
// Each test then looks for something that chance all but rules out. The comment on each says how
// often a fair generator fails it, for any size and any number of colours.
#include "core/check/code_check.h"
#include "core/engine/swaps.h"

#include <cmath>
#include <utility>

namespace combosheet {
namespace {

constexpr int Tries = 100;

/// The colour that one gap got in each try.
struct Draws
{
    Cell cell;
    std::vector<Orb> colors;
};

struct Finding
{
    std::string message;
    Cell cell; ///< The line that wrote it is the one to blame.
};

std::string nameOfColor(Orb orb, const Rules &rules)
{
    return rules.game->kindOf(orb)->name();
}

/// Whether the first's colour always tells the second's.
bool decides(const Draws &first, const Draws &second)
{
    std::array<Orb, MatchFactor> follower{};
    return std::ranges::equal(first.colors, second.colors, [&](Orb one, Orb other) {
        Orb &known = follower[valueOf(one)];
        known = known == Orb::Empty ? other : known;
        return known == other;
    });
}

/// A fair generator: under 900 cells times 2^-99.
std::optional<Finding> findFixedCell(const std::vector<Draws> &gaps, const Rules &rules)
{
    for (const auto &[cell, colors] : gaps) {
        if (std::ranges::count(colors, colors.front()) == Tries)
            return Finding{Text::tr("It filled the same gaps %1 times, and %2 became %3 every "
                                    "time. Draw a new random colour for each gap.")(
                               Tries, nameOf(cell), nameOfColor(colors.front(), rules)),
                           cell};
    }
    return std::nullopt;
}

/// A fair generator: under 900 x 900 pairs times 2^-98.
std::optional<Finding> findTiedCells(const std::vector<Draws> &gaps)
{
    for (const Draws &second : gaps) {
        for (const Draws &first : std::span(gaps.data(), &second)) {
            if (!decides(first, second))
                continue;
            const Text sentence =
                first.colors == second.colors
                    ? Text::tr("It filled the same gaps %1 times, and %2 and %3 got the same "
                               "colour every time. Draw a new random colour for each gap.")
                    : Text::tr("It filled the same gaps %1 times, and the colour of %3 always "
                               "followed from that of %2. Draw a new random colour for each gap.");
            return Finding{sentence(Tries, nameOf(first.cell), nameOf(second.cell)), second.cell};
        }
    }
    return std::nullopt;
}

/// By Chernoff's bound, a fair generator: under 18 sides times e^-20, or 4 in 100 million.
std::optional<Finding> findUnevenColor(const std::vector<Draws> &gaps, const Rules &rules)
{
    constexpr double Surprise = 20;
    constexpr double SlightBias = 0.25; // As of a deal that mends its matches in a fixed order.
    const double fair = 1.0 / rules.colors;
    const long long total = Tries * std::ssize(gaps);
    for (int value = 1; value <= rules.colors; ++value) {
        long long count = 0;
        for (const Draws &gap : gaps)
            count += std::ranges::count(gap.colors, orbOf(value));
        const double share = static_cast<double>(count) / static_cast<double>(total);
        const auto term = [](double got, double due) {
            return got > 0 ? got * std::log(got / due) : 0;
        };
        if (static_cast<double>(total) * (term(share, fair) + term(1 - share, 1 - fair)) < Surprise
            || std::abs(share / fair - 1) < SlightBias)
            continue;
        const Text sentence = count == 0
                                  ? Text::tr("In %1 cells it never dealt the value %2 (%3).")
                                  : Text::tr("In %1 cells it dealt the value %2 (%3) %4 times. A "
                                             "fair draw would give about %5.");
        return Finding{
            sentence(total, value, nameOfColor(orbOf(value), rules), count, total / rules.colors),
            gaps.front().cell};
    }
    return std::nullopt;
}

/// With three gaps for each colour, most tries have them all. A fair generator: under 2^-100.
std::optional<Finding> findFewColors(const std::vector<Draws> &gaps, const Rules &rules)
{
    std::size_t most = 0;
    for (int attempt = 0; attempt < Tries; ++attempt) {
        std::set<Orb> colors;
        for (const Draws &gap : gaps)
            colors.insert(gap.colors[attempt]);
        most = std::max(most, colors.size());
    }
    if (std::ssize(gaps) < 3 * rules.colors || std::cmp_equal(most, rules.colors))
        return std::nullopt;
    return Finding{Text::tr("It filled %1 gaps %2 times, and never used more than %3 of the %4 "
                            "colours at once. Draw a new random colour for each gap.")(
                       std::ssize(gaps), Tries, static_cast<int>(most), rules.colors),
                   gaps.front().cell};
}

/// For a refill, all of the board vanishes but its bottom row.
Setup setupThatCalls(const Phase *phase, Setup setup)
{
    if (phase->role == Role::Deal)
        return setup;
    const Size size = setup.rules.size;
    Board board(size, Orb::Red);
    for (int column = 0; size.rows > 3 && column < size.columns; ++column)
        board[{size.rows - 1, column}] = orbOf(setup.rules.colors - column % 2);
    setup.rules.skyfall = Skyfall::Random;
    return withBoard(setup, board);
}

} // namespace

std::optional<PhaseVerdict> checkRandomness(const Phase *phase, const CodeCheckRequest &request,
                                            const std::set<std::string_view> &leftOut,
                                            Progress &progress)
{
    const Setup setup = setupThatCalls(phase, request.setup);
    const Rules &rules = setup.rules;
    const int wave = phase->isOfWave() ? 1 : 0;
    std::map<Cell, std::vector<Orb>> drawn;
    const auto tryOnce = [&](CodeRun &code) {
        code.play(setup, wave, [&](const Phase *next, State &state) {
            const Board before = state.sheet.board();
            code.runPhase(next, state);
            for (const Cell cell : readingOrder(rules.size)) {
                if (next == phase && before[cell] == Orb::Empty
                    && state.sheet.orbAt(cell) != Orb::Empty)
                    drawn[cell].push_back(state.sheet.orbAt(cell));
            }
        });
    };
    CodeRun counted(request.program, setup, {false, true, leftOut}, progress);
    for (int attempt = 0; attempt < Tries; ++attempt) {
        tryOnce(counted);
        // Code need not be able to play one board twice. Then nothing can be said.
        if (std::ranges::any_of(counted.faults(), [&](const Fault &fault) {
                return fault.phase == phase || fault.isLimit;
            }))
            return std::nullopt;
    }
    std::vector<Draws> gaps;
    for (const auto &[cell, colors] : drawn) {
        if (std::ssize(colors) == Tries)
            gaps.push_back({cell, colors});
    }
    if (gaps.empty())
        return std::nullopt;

    std::optional<Finding> finding = findFixedCell(gaps, rules);
    // With two colours, the rule against combos can decide a cell of a deal by itself. So can the
    // need for a swap, in a single line of four.
    const bool isForced = rules.colors == 2 || (hasSwaps(*rules.game) && rules.size.area() == 4);
    if (!finding && (wave > 0 || !isForced))
        finding = findTiedCells(gaps);
    finding = finding ? finding : findUnevenColor(gaps, rules);
    finding = finding ? finding : findFewColors(gaps, rules);
    if (!finding)
        return std::nullopt;

    Fault fault{.procedure = phase->key,
                .phase = phase,
                .wave = wave,
                .message = finding->message,
                .wrong = WrongCells(),
                .board = Board(rules.size),
                .gist = Text::tr("is not random")};
    CodeRun recorded(request.program, setup, {true, true, leftOut}, progress);
    tryOnce(recorded);
    const auto &writes = recorded.clues().lastWrites;
    if (const auto write = writes.find({&BoardLayer, finding->cell}); write != writes.end())
        fault.place = write->second.place;
    fault.sentence = describe(fault, request.program->files(), *rules.game);
    return PhaseVerdict{phase->key, PhaseVerdict::Kind::Wrong, fault, setup};
}

} // namespace combosheet
