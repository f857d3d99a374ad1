#pragma once

#include "core/engine/result.h"

namespace combosheet {

/// What one colour's groups add up to under Scoring::Attack.
struct Attack
{
    Orb color;
    double multiplier;
    long long amount; ///< Damage, or healing for Orb::Pink.
    bool hitsAll;     ///< A group of five or more strikes every enemy.
};

/// One entry for each of the values 1 to 6 that was cleared, in that order.
std::vector<Attack> attacksOf(std::span<const Wave> waves, const Stats &stats);

/// The terms of one link's score under Scoring::Chain.
struct LinkScore
{
    int cleared;
    int power;
    int colorBonus;
    int groupBonus;

    int factor() const;
    long long points() const { return 10LL * cleared * factor(); }
};

constexpr int PointsPerGarbage = 70;

/// Links are counted from 1.
LinkScore linkScoreOf(int link, std::span<const Combo> combos);
long long scoreOf(std::span<const Wave> waves);

} // namespace combosheet
