// Color_Reset is the skyfall: new orbs drop into the empty cells.
#include "core/games/common/common.h"

namespace combosheet {
namespace {

constexpr Line StayEmpty{"reset.off", 0, Text::tr("refill is off: do nothing"),
                         Text::tr("The refill is off, so the empty cells stay empty.")};
constexpr Line VisitFromTop{"reset.visit", 0, Text::tr("for each gap in reading order:"),
                            Text::tr("%1 is empty.")};
constexpr Line Draw{"reset.draw", 1, Text::tr("pick a random colour"),
                    Text::tr("%1 gets the random colour %2, which falls in from above.")};
constexpr Line VisitFromFloor{"reset.visit-floor", 0, Text::tr("for each gap, from the floor:"),
                              Text::tr("%1 is empty.")};
constexpr Line Take{"reset.take", 1, Text::tr("take the queue's next colour"),
                    Text::tr("%1 gets %2, which is colour number %3 in the refill queue."),
                    Text::tr("The refill queue is used up, so %1 and the other gaps stay empty.")};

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
        return Text::tr(
            "The run stops here, after %1 waves, because a random refill could go on for ever.")(
            segment.wave);
    if (run.rules().skyfall == Skyfall::Off)
        return Text::tr("The refill is off, so Color_Reset leaves the empty cells empty.")();
    if (std::ranges::count(run.sheetAfter(segment)[&BoardLayer].values(), 0) > 0)
        return Text::tr("Color_Reset filled %1 of the gaps. The refill queue is used up, so the "
                        "rest stay empty.")(segment.work.writes);
    return Text::tr(
        "Color_Reset filled every gap (%1). The new pieces may match, so the search starts again.")(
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
