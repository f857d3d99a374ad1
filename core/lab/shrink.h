#pragma once

#include "core/engine/setup.h"
#include "core/model/progress.h"

#include <functional>

namespace combosheet {

struct ShrinkRequest
{
    Setup setup;                 ///< Its cells are the board that fails.
    std::optional<int> maxWaves; ///< Only cells that vanish in so many waves count.
    int maxTrials = 1500;        ///< How often the test may be run.
    bool makesHoles = false;     ///< What is cut away is left empty.
};

/// A board of the same size that still fails, with as few vanishing cells as could be reached,
/// and then as few pieces. Unless it is asked to, it brings in no hole, and leaves nothing afloat.
Board shrink(const ShrinkRequest &request, const std::function<bool(const Board &)> &fails,
             Progress &progress = Progress::unwatched());

} // namespace combosheet
