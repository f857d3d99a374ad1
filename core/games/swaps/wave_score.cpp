// Each orb is worth 10 points, times the number of the wave that clears it.

#include "core/games/swaps/swap_games.h"

namespace combosheet {

namespace {

constexpr long long PointsPerOrb = 10;

long long pointsOf(const Wave &wave, int number)
{
    return PointsPerOrb * wave.erased() * number;
}

long long scoreOf(std::span<const Wave> waves)
{
    long long score = 0;
    for (int number = 0; const Wave &wave : waves)
        score += pointsOf(wave, ++number);
    return score;
}

ScoreReport report(const Setup &, std::span<const Wave> waves, const std::optional<Board> &)
{
    const std::string rule = Text::tr("10 × pieces cleared × the wave's number")();
    const std::string score = Text::tr("Score %1")(scoreOf(waves));
    ScoreReport report{.total = rule, .items = {{Orb::Empty, score, score}}};
    for (int number = 1; const Wave &wave : waves) {
        report.formulas.push_back(Text::verbatim("%1 × %2 × %3 = %4")(
            PointsPerOrb, wave.erased(), number, pointsOf(wave, number)));
        ++number;
    }
    return report;
}

std::vector<std::string> closingLines(const Setup &, const Result &result)
{
    return {Text::tr("Score: %1")(scoreOf(result.waves))};
}

} // namespace

const Scorer WaveScorer{.points = scoreOf, .report = report, .closingLines = closingLines};

} // namespace combosheet
