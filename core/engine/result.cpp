#include "core/engine/result.h"

#include "core/engine/judge.h"

namespace combosheet {

int Wave::erased() const
{
    return countsOf({this, 1}).erased;
}

Totals countsOf(std::span<const Wave> waves)
{
    Totals totals{.chains = static_cast<int>(waves.size())};
    for (const Wave &wave : waves) {
        for (const Combo &combo : wave.combos) {
            ++totals.combos;
            totals.erased += combo.size;
            totals.largest = std::max(totals.largest, combo.size);
        }
    }
    return totals;
}

std::vector<Combo> combosOn(const Sheet &sheet)
{
    std::vector<Combo> combos;
    for (const std::vector<Cell> &cells : groupsOn(sheet[&CountLayer]))
        combos.push_back({orbOf(std::max(0, sheet[{&BoardLayer, cells.front()}])),
                          static_cast<int>(cells.size())});
    return combos;
}

} // namespace combosheet
