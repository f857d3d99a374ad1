#include "core/debug/stepping.h"

namespace combosheet {

/// The nearest step that is at most so many calls deep, or else the edge of the phase.
static StepNumber nearestWithin(int depth, const Cursor &cursor, Direction direction)
{
    const bool isForwards = direction == Direction::Forwards;
    const Segment &segment = cursor.run().segmentOf(cursor.number() + (isForwards ? 1 : 0));
    const StepNumber edge = isForwards ? segment.end() : segment.begin;
    if (depth < 0 || cursor.number() == edge)
        return edge;

    const StepNumber stride = isForwards ? 1 : -1;
    StepNumber number = cursor.number() + stride;
    while (number != edge && segment.keptSteps
           && segment.keptSteps->depthAt(number - segment.begin - 1) > depth)
        number += stride;
    return number;
}

static int depthOfStep(const Cursor &cursor)
{
    return cursor.step() ? cursor.step()->depth : 0;
}

StepNumber stepOver(const Cursor &cursor, Direction direction)
{
    return nearestWithin(depthOfStep(cursor), cursor, direction);
}

StepNumber stepOut(const Cursor &cursor, Direction direction)
{
    return nearestWithin(depthOfStep(cursor) - 1, cursor, direction);
}

} // namespace combosheet
