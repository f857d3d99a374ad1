#include "core/engine/scoring.h"

#include <algorithm>
#include <set>

namespace combosheet {
namespace {

// Attack goes up in quarters. Counting whole quarters keeps the rounding exact.
constexpr int Quarters = 4;
constexpr int SizeThatHitsAll = 5;

long long quartersRoundedUp(long long quarters)
{
    return (quarters + Quarters - 1) / Quarters;
}

int chainPower(int link)
{
    return link <= 3 ? 8 * (link - 1) : 32 * (link - 3);
}

int groupBonus(int members)
{
    if (members <= 4)
        return 0;
    return members <= 10 ? members - 3 : 10;
}

} // namespace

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
            hitsAll |= combo.size >= SizeThatHitsAll && color != Orb::Pink;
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

int LinkScore::factor() const
{
    return std::clamp(power + colorBonus + groupBonus, 1, 999);
}

LinkScore linkScoreOf(int link, std::span<const Combo> combos)
{
    constexpr int bonusByColors[] = {0, 0, 3, 6, 12, 24};
    LinkScore score{.cleared = 0, .power = chainPower(link), .colorBonus = 0, .groupBonus = 0};
    std::set<Orb> colors;
    for (const Combo &combo : combos) {
        score.cleared += combo.size;
        score.groupBonus += groupBonus(combo.size);
        colors.insert(combo.color);
    }
    score.colorBonus = bonusByColors[std::min(colors.size(), std::size(bonusByColors) - 1)];
    return score;
}

long long scoreOf(std::span<const Wave> waves)
{
    long long score = 0;
    int link = 0;
    for (const Wave &wave : waves)
        score += linkScoreOf(++link, wave.combos).points();
    return score;
}

} // namespace combosheet
