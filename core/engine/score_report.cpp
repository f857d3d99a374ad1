#include "core/engine/score_report.h"

#include "core/engine/scoring.h"

#include <cmath>

namespace combosheet {
namespace {

/// Multipliers are sixteenths, so four decimals are exact. Not printf, which follows the locale.
std::string decimalOf(double multiplier)
{
    const long long tenThousandths = std::llround(multiplier * 10'000);
    std::string fraction = std::to_string(10'000 + tenThousandths % 10'000).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(tenThousandths / 10'000) + (fraction.empty() ? "" : "." + fraction);
}

ScoreReport attackReport(const Setup &setup, std::span<const Wave> waves)
{
    long long before = 0;
    long long after = 0;
    for (const Wave &wave : waves) {
        const bool followsRefill = setup.rules.skyfall != Skyfall::Off && &wave != &waves.front();
        (followsRefill ? after : before) += std::ssize(wave.combos);
    }
    ScoreReport report{.total = Text::tr("total %1: %2 before the first refill, %3 after")(
                           before + after, before, after)};

    for (const Attack &attack : attacksOf(waves, setup.stats)) {
        const std::string multiplier = decimalOf(attack.multiplier);
        const Text explanation =
            attack.color == Orb::Pink ? Text::tr("%1: recovery %2 × %3 heals %4")
            : attack.hitsAll          ? Text::tr("%1: attack %2 × %3 deals %4 to all enemies")
                                      : Text::tr("%1: attack %2 × %3 deals %4 to one enemy");
        const Text text = attack.hitsAll ? Text::tr("×%1 → %2 all") : Text::tr("×%1 → %2");
        report.items.push_back(
            {attack.color, text(multiplier, attack.amount),
             explanation(gameOf(setup.rules).kindOf(attack.color)->name(),
                         setup.stats[valueOf(attack.color) - 1], multiplier, attack.amount)});
    }
    return report;
}

ScoreReport chainReport(std::span<const Wave> waves, const std::optional<Board> &last)
{
    const long long score = scoreOf(waves);
    ScoreReport report{.total =
                           Text::tr("10 × cleared × (chain power + colour bonus + group bonus)")()};
    for (const Wave &wave : waves) {
        const LinkScore link =
            linkScoreOf(static_cast<int>(report.formulas.size()) + 1, wave.combos);
        const int sum = link.power + link.colorBonus + link.groupBonus;
        const Text formula = sum == link.factor() ? Text::tr("10 × %1 × (%2 + %3 + %4) = %5")
                                                  : Text::tr("10 × %1 × (%2 + %3 + %4 → %6) = %5");
        report.formulas.push_back(formula(link.cleared, link.power, link.colorBonus,
                                          link.groupBonus, link.points(), link.factor()));
    }
    report.items.push_back({Orb::Empty, Text::tr("Chain %1, score %2")(std::ssize(waves), score),
                            Text::tr("Each link's factor is kept between 1 and 999")()});
    report.items.push_back({Orb::Garbage, Text::tr("%1 sent")(score / PointsPerGarbage),
                            Text::tr("Every %1 points send one garbage puyo")(PointsPerGarbage)});
    if (last && !waves.empty() && *last == Board(last->size()))
        report.items.push_back(
            {Orb::Empty, Text::tr("All clear!")(), Text::tr("The field is empty at the end")()});
    return report;
}

} // namespace

ScoreReport scoreReportOf(const Setup &setup, std::span<const Wave> waves,
                          const std::optional<Board> &last)
{
    return gameOf(setup.rules).scoring == Scoring::Attack ? attackReport(setup, waves)
                                                          : chainReport(waves, last);
}

} // namespace combosheet
