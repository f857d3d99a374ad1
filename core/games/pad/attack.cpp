// What combos are worth, by players' findings.
#include "core/games/pad/pad.h"

#include <cmath>

namespace combosheet {
namespace {

// Attack goes up in quarters. Counting whole quarters keeps the rounding exact.
constexpr int Quarters = 4;
constexpr int SizeThatHitsAll = 5;

long long quartersRoundedUp(long long quarters)
{
    return (quarters + Quarters - 1) / Quarters;
}

std::vector<Attack> attacksOf(std::span<const Wave> waves, const Stats &stats)
{
    std::vector<Combo> combos;
    for (const Wave &wave : waves)
        combos.insert(combos.end(), wave.combos.begin(), wave.combos.end());
    const long long comboQuarters = Quarters + std::ssize(combos) - 1;

    std::vector<Attack> attacks;
    for (int value = 1; value <= std::ssize(stats); ++value) {
        const Orb color = orbOf(value);
        long long worthQuarters = 0;
        long long amount = 0;
        bool hitsAll = false;
        for (const Combo &combo : combos) {
            if (combo.color != color)
                continue;
            const long long quarters = Quarters + combo.size - 3;
            worthQuarters += quarters;
            amount += quartersRoundedUp(stats[value - 1] * quarters);
            hitsAll |= combo.size >= SizeThatHitsAll && color != Heal;
        }
        if (worthQuarters > 0) {
            const double multiplier =
                static_cast<double>(worthQuarters * comboQuarters) / (Quarters * Quarters);
            attacks.push_back(
                {color, multiplier, quartersRoundedUp(amount * comboQuarters), hitsAll});
        }
    }
    return attacks;
}

/// Multipliers are sixteenths, so four decimals are exact. Not printf, which follows the locale.
std::string decimalOf(double multiplier)
{
    const long long tenThousandths = std::llround(multiplier * 10'000);
    std::string fraction = std::to_string(10'000 + tenThousandths % 10'000).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(tenThousandths / 10'000) + (fraction.empty() ? "" : "." + fraction);
}

ScoreReport attackReport(const Setup &setup, std::span<const Wave> waves,
                         const std::optional<Board> &)
{
    long long before = 0;
    long long after = 0;
    for (const Wave &wave : waves) {
        const bool followsRefill = setup.rules.skyfall != Skyfall::Off && &wave != &waves.front();
        (followsRefill ? after : before) += std::ssize(wave.combos);
    }
    const Text total = before == 0 ? Text::tr("No combos yet")
                       : after == 0
                           ? Text::tr("Combos: %1")
                           : Text::tr("Combos: %1 (%2 before the first refill, and %3 after it)");
    ScoreReport report{.total = total(before + after, before, after)};

    for (const Attack &attack : attacksOf(waves, setup.stats)) {
        const std::string multiplier = decimalOf(attack.multiplier);
        const Text explanation = attack.color == Heal ? Text::tr("%1: recovery %2 × %3 heals %4")
                                 : attack.hitsAll
                                     ? Text::tr("%1: attack %2 × %3 deals %4 to all enemies")
                                     : Text::tr("%1: attack %2 × %3 deals %4 to one enemy");
        const Text text = attack.hitsAll ? Text::tr("×%1 → %2 all") : Text::tr("×%1 → %2");
        report.items.push_back(
            {attack.color, text(multiplier, attack.amount),
             explanation(setup.rules.game->kindOf(attack.color)->name(),
                         setup.stats[valueOf(attack.color) - 1], multiplier, attack.amount)});
    }
    return report;
}

std::vector<std::string> closingLines(const Setup &setup, const Result &result)
{
    std::string multipliers;
    for (const Attack &attack : attacksOf(result.waves, setup.stats))
        multipliers += ", " + setup.rules.game->kindOf(attack.color)->name() + " x"
                       + decimalOf(attack.multiplier);
    if (multipliers.empty())
        return {};
    return {Text::tr("Multipliers: %1")(multipliers.substr(2))};
}

} // namespace

const Scorer AttackScorer{
    .attacks = attacksOf, .report = attackReport, .closingLines = closingLines};

} // namespace combosheet
