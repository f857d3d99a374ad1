// Color_Reset is the skyfall: new orbs drop into the empty cells.
#include "core/games/common/common.h"

namespace combosheet {
namespace {

constexpr Line StayEmpty{"reset.off", 0, Text::tr("skyfall is off: do nothing"),
                         Text::tr("Skyfall is off, so the empty cells stay empty.")};
constexpr Line VisitFromTop{"reset.visit", 0, Text::tr("for each gap in reading order:"),
                            Text::tr("%1 is empty.")};
constexpr Line Draw{"reset.draw", 1, Text::tr("draw a random colour"),
                    Text::tr("%1 draws %2, which falls in from above.")};
constexpr Line VisitFromFloor{"reset.visit-floor", 0, Text::tr("for each gap, from the floor:"),
                              Text::tr("%1 is empty.")};
constexpr Line Take{"reset.take", 1, Text::tr("take the queue's next colour"),
                    Text::tr("%1 takes %2, number %3 of the typed queue."),
                    Text::tr("The typed queue is spent, so %1 and the rest stay empty.")};

/// A column's new orbs wait above the board in the order in which they will land.
void dropIn(Cell cell, Orb color, const Board &before, Tracer &trace)
{
    int gaps = 0;
    while (gaps < before.size().rows && before[{gaps, cell.column}] == Orb::Empty)
        ++gaps;
    trace.writeOrb(cell, color);
    trace.showMove({cell.row - gaps, cell.column}, cell);
}

void colorReset(State &state, Tracer &trace)
{
    const Rules &rules = state.rules();
    if (rules.skyfall == Skyfall::Off)
        return trace.step(StayEmpty);

    const bool isRandom = rules.skyfall == Skyfall::Random;
    const Board before = state.sheet.board();
    for (const Cell cell : isRandom ? readingOrder(rules.size) : floorOrder(rules.size)) {
        if (before[cell] != Orb::Empty)
            continue;
        trace.set(Variable::Cell, cell);
        trace.readOrb(cell);
        trace.step(isRandom ? VisitFromTop : VisitFromFloor, cell);

        if (!isRandom && state.queueUsed == rules.queue.size()) {
            trace.test(Take, false, cell);
            return;
        }
        const Orb color =
            isRandom ? state.skyfall.color(rules.colors) : rules.queue[state.queueUsed++];
        dropIn(cell, color, before, trace);
        trace.step(isRandom ? Draw : Take, cell, color, static_cast<int>(state.queueUsed));
    }
}

Script colorResetScript(const Setup &setup)
{
    switch (setup.rules.skyfall) {
    case Skyfall::Random:
        return {&VisitFromTop, &Draw};
    case Skyfall::Queue:
        return {&VisitFromFloor, &Take};
    case Skyfall::Off:
        break;
    }
    return {&StayEmpty};
}

std::string refillSummary(const Run &run, const Segment &segment)
{
    if (segment.end() == run.stepCount())
        return Text::tr("The run stops here, after %1 waves: random skyfall could go on for ever.")(
            segment.wave);
    if (run.rules().skyfall == Skyfall::Off)
        return Text::tr("Skyfall is off, so Color_Reset leaves the empty cells empty.")();
    if (std::ranges::count(run.sheetAfter(segment)[&BoardLayer].values(), 0) > 0)
        return Text::tr(
            "Color_Reset filled %1 of the gaps. The typed queue is spent, so the rest stay empty.")(
            segment.work.writes);
    return Text::tr(
        "Color_Reset filled every gap (%1). What fell in may match, so a new wave follows.")(
        segment.work.writes);
}

} // namespace

const Phase ColorReset{
    .key = "Color_Reset",
    .purpose = Text::tr("refill"),
    .role = Role::Refill,
    .run = colorReset,
    .script = colorResetScript,
    .summary = refillSummary,
};

} // namespace combosheet
