#pragma once

#include "core/engine/phase.h"
#include "core/engine/result.h"

namespace combosheet {

/// Carries out one phase on the state. This is where a bare result and a recorded run differ.
using PhaseRunner = std::function<void(const Phase *)>;

/// Wave 0: the deal, the move and the opening drop. Returns the starting board.
Board openRun(State &state, const PhaseRunner &run);

/// The workbook's Combo_Delete: opens the run, then repeats waves until one finds nothing.
Result playRun(State &state, const PhaseRunner &run, std::optional<int> maxWaves);

} // namespace combosheet
