// Count groups the matched cells, by any method, and then numbers the groups as combos.
#include "core/games/pad/pad.h"

namespace combosheet {

/// Whatever a mask marks is large enough by the usual rules, so only a larger minimum needs a
/// check.
static bool checksSize(const Rules &rules)
{
    return rules.minGroup > rules.game->defaultRules.minGroup;
}

static void count(State &state, Tracer &trace)
{
    leaveGrouping(trace);
    numberCombos(state, trace, nullptr, checksSize(state.rules()));
}

Phase countPhase(const Layer &matched)
{
    return {
        .key = "Count",
        .purpose = Text::tr("number combos"),
        .role = Role::Count,
        .reads = {&BoardLayer, &matched},
        .writes = &CountLayer,
        .choice = &Methods::grouping,
        .methods = &groupings(),
        .run = count,
        .script = [](const Setup &setup) { return numberingScript(checksSize(setup.rules)); },
        .summary = countSummary,
        .task = Task::NumberCells,
        .instruction = CountInstruction,
        .judge = judgeGroups,
    };
}

const Phase PadCount = countPhase(MergedLayer);

} // namespace combosheet
