#pragma once

#include "core/phases/phases.h"

namespace combosheet {

/// Combo_Wide and Combo_Height are one search for runs of three, turned two ways. This is all
/// that tells them apart: the direction, the mask, and the words.
struct RunScan
{
    Cell direction; ///< What to add to a cell to reach the next.
    Layer mask;

    Line copy;
    // The methods `all` and `trimmed`.
    Line visitAll;
    Line visitTrimmed;
    Line extend;
    Line isLongEnough;
    Line mark;
    // The method `stack`.
    Line visitLine;
    Line read;
    Line differs;
    Line flush;
    Line push;
    Line lastFlush;

    void run(State &state, Tracer &trace) const;
    Script script(Scan method) const;
};

} // namespace combosheet
