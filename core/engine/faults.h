#pragma once

#include "core/engine/cursor.h"

namespace combosheet {

/// Null unless somebody's own code went wrong.
const Fault *firstFaultIn(const Run &run);
/// The first in the procedure of that name. Null if it has none.
const Fault *firstFaultOf(std::string_view procedure, const Run &run);
/// The first segment in which somebody's own code runs. Null if none does.
const Segment *firstUserSegmentIn(const Run &run);
/// Null unless it went wrong in this segment.
const Fault *faultIn(const Run &run, const Segment &segment);
/// The fault to tell of: this phase's, or else the run's first. Null if there is none.
const Fault *faultToTellAt(const Cursor &cursor);
/// The fault whose right layer to show: this phase's, or else this wave's first. May be null.
const Fault *faultToShowAt(const Cursor &cursor);
/// The step of the fault's first lead, or the one that failed. Else the phase's end.
StepNumber stepOf(const Fault &fault, const Run &run);
Position endOfPhaseIn(const Fault &fault);
/// The words on a button that goes to that step.
Text wayTo(const Fault &fault);

/// How somebody's own code fares in a phase, and the words for it on the phase's button.
struct Standing
{
    enum class Mark { None, Untried, Right, Different };

    Text summary;
    Mark mark;
};

Standing standingOf(const Phase *phase, const Run &run);

/// What a flawed method got wrong.
struct Mistake
{
    const Phase *phase;
    std::string sentence;
    std::vector<Cell> cells;
};

/// Checks a phase's result: a deal must leave no combo, and a grouping must split no group.
std::optional<Mistake> mistakeIn(const Run &run, const Segment &segment);

/// The mistake whose cells are on the sheet at this step: made by a phase that is done, on a
/// board that has not changed since.
std::optional<Mistake> mistakeAt(const Run &run, StepNumber number);

} // namespace combosheet
