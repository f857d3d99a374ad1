#pragma once

#include "core/engine/run.h"

namespace combosheet {

/// One beat of an animation: a combo vanishes, or some orbs travel together.
struct Scene
{
    Board before;
    Board after;
    std::vector<Cell> vanishing;
    std::vector<OrbMove> moves;

    int milliseconds() const;
};

/// What there is to watch between two steps. Nothing, if that would take too long.
std::vector<Scene> scenesBetween(const Run &run, StepNumber from, StepNumber to);

} // namespace combosheet
