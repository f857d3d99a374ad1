#include "core/engine/totals.h"

#include <algorithm>

namespace combosheet {

Totals totalsOf(std::span<const Wave> waves, const Rules &rules)
{
    Totals totals{.chains = static_cast<int>(waves.size()),
                  .score = hasScore(rules) ? rules.game->scorer->points(waves) : 0};
    for (const Wave &wave : waves) {
        for (const Combo &combo : wave.combos) {
            ++totals.combos;
            totals.erased += combo.size;
            totals.largest = std::max(totals.largest, combo.size);
        }
    }
    return totals;
}

} // namespace combosheet
