#pragma once

#include "core/engine/cursor.h"

namespace combosheet {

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
