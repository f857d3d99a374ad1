// Count decides which groups vanish, and numbers them 1, 2, 3... from the floor up.
#include "core/games/common/common.h"

namespace combosheet {
namespace {

constexpr Line Visit{
    "count.visit", 0, Text::tr("for each group, from the floor:"),
    Text::tr("Going up from the floor, the next group is number %1. Its first cell is %2.")};
constexpr Line IsTooSmall{
    "count.small", 1, Text::tr("if it is too small: skip it"),
    Text::tr("The size of this %1 group is %2. It needs %3 to be cleared, so it stays."),
    Text::tr("The size of this %1 group is %2. It needs only %3, so it will be cleared.")};
constexpr Line Number{"count.number", 1, Text::tr("give it the next number"),
                      Text::tr("These %2 %1 cells are combo %3.")};

} // namespace

void numberCombos(State &state, Tracer &trace, const Layer *sizes, bool checksSize)
{
    const Rules &rules = state.rules();
    const Layer *groups = groupingPhaseOf(*rules.game)->writes;
    int combos = 0;
    for (const std::vector<Cell> &cells : groupsOn(state.sheet[groups])) {
        const Cell first = cells.front();
        const Orb color = state.sheet.orbAt(first);
        trace.set(Variable::Cell, first);
        trace.set(Variable::Count, combos);
        trace.step(Visit, trace.read({groups, first}), first);

        const int members = sizes ? trace.read({sizes, first}) : static_cast<int>(cells.size());
        trace.set(Variable::Members, members);
        if (checksSize) {
            const bool isTooSmall = members < rules.minGroup;
            for (const Cell cell : cells) {
                if (isTooSmall && groups == &CountLayer)
                    trace.write({&CountLayer, cell}, 0);
            }
            if (trace.test(IsTooSmall, isTooSmall, color, members, rules.minGroup))
                continue;
        }

        trace.set(Variable::Count, ++combos);
        for (const Cell cell : cells)
            trace.write({&CountLayer, cell}, combos);
        const Text ofGroup = Text::tr("These %2 %1 puyos get the number %3 in Count.");
        trace.endGroup().explain(Number, true, rules.game->wording(Number.sentence, ofGroup), color,
                                 members, combos);
    }
}

Script numberingScript(bool checksSize)
{
    return checksSize ? Script{&Visit, &IsTooSmall, &Number} : Script{&Visit, &Number};
}

std::string countSummary(const Run &run, const Segment &segment)
{
    const Result &result = run.result();
    if (segment.wave > result.chains()) {
        if (result.waves.empty())
            return Text::tr("Count found no group that is big enough to clear, so the run ends.")();
        if (run.game().speaksOfChains)
            return Text::tr(
                "Count found nothing more to clear, so the run ends with a chain of %1.")(
                result.chains());
        return Text::tr(
            "Count found nothing more to clear, so the run ends. Combos: %1. Waves: %2.")(
            result.combos(), result.chains());
    }
    const std::vector<Combo> &combos = result.waves[segment.wave - 1].combos;
    if (run.game().speaksOfChains)
        return Text::tr("Count numbered the groups that will be cleared: %1.")(
            listOf(combos, run.game()));
    if (combos.size() == 1)
        return Text::tr("Count found one combo: %1.")(listOf(combos, run.game()));
    return Text::tr("Count numbered %1 combos from the floor up: %2.")(std::ssize(combos),
                                                                       listOf(combos, run.game()));
}

} // namespace combosheet
