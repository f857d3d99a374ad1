#pragma once

#include "core/engine/scorer.h"

namespace combosheet {

/// A run in five numbers.
struct Totals
{
    int combos = 0;
    int chains = 0;
    int erased = 0;
    int largest = 0;
    long long score = 0; ///< 0 in a game that has none.

    bool operator==(const Totals &) const = default;
};

inline bool hasScore(const Rules &rules)
{
    return rules.game->scorer->points != nullptr;
}

Totals totalsOf(std::span<const Wave> waves, const Rules &rules);

} // namespace combosheet
