// Count numbers the groups whose size in Members is enough to vanish.
#include "core/games/puyo/puyo.h"

namespace combosheet {

const Phase PuyoCount{
    .key = "Count",
    .purpose = Text::tr("pick big groups"),
    .role = Role::Count,
    .reads = {&BoardLayer, &MembersLayer},
    .writes = &CountLayer,
    .run = [](State &state, Tracer &trace) { numberCombos(state, trace, &MembersLayer, true); },
    .script = [](const Setup &) { return numberingScript(true); },
    .summary = countSummary,
    .task = Task::NumberCells,
    .instruction = CountInstruction,
    .judge = judgeGroups,
};

} // namespace combosheet
