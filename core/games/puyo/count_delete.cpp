// Count_Delete clears all that Count numbered at once, and the garbage beside it.
#include "core/games/puyo/puyo.h"

namespace combosheet {
namespace {

constexpr Line ClearAll{"delete.all", 0, Text::tr("empty every numbered cell"),
                        Text::tr("All %1 cells that have a number in Count are cleared together.")};
constexpr Line VisitGarbage{
    "delete.garbage", 0, Text::tr("for each visible garbage puyo:"),
    Text::tr("%1 is garbage, which is cleared only if a group beside it is cleared.")};
constexpr Line ClearGarbage{
    "delete.beside", 1, Text::tr("if beside a cleared cell: empty it"),
    Text::tr("%1 touches a cleared cell, so it goes too. It scores nothing."),
    Text::tr("%1 touches no cleared cell, so it stays.")};

void clearAllAtOnce(State &state, Tracer &trace)
{
    const Sheet &sheet = state.sheet;
    const std::vector<Cell> cells = readingOrder(sheet.size());
    int cleared = 0;
    for (const Cell cell : cells) {
        if (sheet[{&CountLayer, cell}] != 0) {
            trace.read({&CountLayer, cell});
            trace.writeOrb(cell, Orb::Empty);
            ++cleared;
        }
    }
    trace.endGroup().step(ClearAll, cleared);

    const auto wasCleared = [&](Cell cell) {
        return sheet.size().contains(cell) && trace.read({&CountLayer, cell}) != 0;
    };
    for (const Cell cell : cells) {
        if (cell.row < state.rules().hiddenRows || sheet.orbAt(cell) != Garbage)
            continue;
        trace.set(Variable::Cell, cell);
        trace.readOrb(cell);
        trace.step(VisitGarbage, cell);
        const bool isBeside = std::ranges::any_of(cell.neighbours(), wasCleared);
        if (isBeside)
            trace.writeOrb(cell, Orb::Empty);
        trace.test(ClearGarbage, isBeside, cell);
    }
}

std::string summary(const Run &run, const Segment &segment)
{
    const Wave &wave = run.result().waves[segment.wave - 1];
    return Text::tr("Count_Delete cleared %1 at once. Chain %2 scores %3 points.")(
        listOf(wave.combos, run.game()), segment.wave,
        linkScoreOf(segment.wave, wave.combos).points());
}

} // namespace

const Phase PuyoCountDelete{
    .key = "Count_Delete",
    .purpose = Text::tr("clear them"),
    .role = Role::Clear,
    .reads = {&BoardLayer, &CountLayer},
    .run = clearAllAtOnce,
    .script =
        [](const Setup &) {
            return Script{&ClearAll, &VisitGarbage, &ClearGarbage};
        },
    .summary = summary,
    .task = Task::MarkCells,
    .instruction = ClearInstruction,
};

} // namespace combosheet
