// Drop_Combo lets everything fall. Working from the floor up, each orb's place is already free.
#include "core/games/common/common.h"

namespace combosheet {
namespace {

constexpr Line Visit{"drop.visit", 0, Text::tr("for each piece above the floor:"),
                     Text::tr("Working upwards, the next piece is in %1. It is %2.")};
constexpr Line HasGap{"drop.gap", 1, Text::tr("if cells beneath it are empty:"),
                      Text::tr("The number of empty cells beneath %1 is %2."),
                      Text::tr("No cell beneath %1 is empty, so it stays.")};
constexpr Line Fall{"drop.fall", 2, Text::tr("move it down that many"),
                    Text::tr("The %2 piece in %1 falls by %3, and lands in %4.")};

void dropCombo(State &state, Tracer &trace)
{
    const Size size = state.rules().size;
    for (const Cell cell : floorOrder(size)) {
        if (cell.row == size.rows - 1 || state.sheet.orbAt(cell) == Orb::Empty)
            continue;
        const Orb color = trace.readOrb(cell);
        trace.set(Variable::Cell, cell);
        trace.unset(Variable::Beneath);
        trace.step(Visit, cell, color);

        int beneath = 0;
        for (Cell lower = cell.below(); size.contains(lower); lower = lower.below())
            beneath += trace.readOrb(lower) == Orb::Empty;
        trace.set(Variable::Beneath, beneath);

        if (trace.test(HasGap, beneath > 0, cell, beneath)) {
            const Cell landing{cell.row + beneath, cell.column};
            trace.writeOrb(cell, Orb::Empty);
            trace.writeOrb(landing, color);
            trace.showMove(cell, landing);
            trace.endGroup().step(Fall, cell, color, beneath, landing);
        }
    }
}

std::string dropSummary(const Run &, const Segment &segment)
{
    // Each fall empties one cell and fills another.
    const long long fallen = segment.work.writes / 2;
    if (fallen == 0)
        return Text::tr("Drop_Combo moved nothing, because no gap had anything above it.")();
    if (segment.wave == 0)
        return Text::tr(
            "Floating pieces settle before the first wave: Drop_Combo moved %1 of them.")(fallen);
    return Text::tr(
        "Drop_Combo closed the gaps by moving %1 of the pieces down. Each column keeps its order.")(
        fallen);
}

} // namespace

const Phase DropCombo{
    .key = "Drop_Combo",
    .purpose = Text::tr("let them fall"),
    .role = Role::Drop,
    .run = dropCombo,
    .script =
        [](const Setup &) {
            return Script{&Visit, &HasGap, &Fall};
        },
    .summary = dropSummary,
    .task = Task::PlaceOrbs,
    .instruction = Text::tr("Change the board to what it will be once everything has fallen."),
};

} // namespace combosheet
