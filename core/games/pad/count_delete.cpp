// Count_Delete clears what Count numbered, combo by combo.
#include "core/games/pad/pad.h"

namespace combosheet {
namespace {

constexpr Line VisitCombo{"delete.visit", 0, Text::tr("for each combo, in order:"),
                          Text::tr("Combo %1 is next. The Count layer shows which cells it has.")};
constexpr Line ClearCell{"delete.clear", 1, Text::tr("empty each of its cells"),
                         Text::tr("%1 has the number %2 in %3, so it is emptied.")};
constexpr Line Tally{"delete.tally", 1, Text::tr("note its colour and size"),
                     Text::tr("Combo %1 is gone, and is noted as %2 × %3.")};

void clearComboByCombo(State &state, Tracer &trace)
{
    const Sheet &sheet = state.sheet;
    int combo = 0;
    for (const std::vector<Cell> &cells : groupsOn(sheet[&CountLayer])) {
        const Orb color = sheet.orbAt(cells.front());
        int members = 0;
        trace.set(Variable::Count, ++combo);
        trace.set(Variable::Members, members);
        trace.step(VisitCombo, combo);
        for (const Cell cell : cells) {
            const Address inCount{&CountLayer, cell};
            trace.writeOrb(cell, Orb::Empty);
            trace.set(Variable::Members, ++members);
            trace.step(ClearCell, cell, trace.read(inCount), inCount);
        }
        trace.endGroup().step(Tally, combo, color, members);
    }
}

std::string summary(const Run &run, const Segment &segment)
{
    const Wave &wave = run.result().waves[segment.wave - 1];
    return Text::tr("Count_Delete cleared %1 pieces, one combo at a time: %2.")(
        wave.erased(), listOf(wave.combos, run.game()));
}

} // namespace

const Phase PadCountDelete{
    .key = "Count_Delete",
    .purpose = Text::tr("clear them"),
    .role = Role::Clear,
    .reads = {&BoardLayer, &CountLayer},
    .run = clearComboByCombo,
    .script =
        [](const Setup &) {
            return Script{&VisitCombo, &ClearCell, &Tally};
        },
    .summary = summary,
    .task = Task::MarkCells,
    .instruction = ClearInstruction,
};

} // namespace combosheet
