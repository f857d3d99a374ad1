#pragma once

#include "core/phases/state.h"
#include "core/trace/tracer.h"

// Which function, pseudocode and methods each phase has.
namespace combosheet {

/// Runs a phase between the lines that all share: the wave's opening, and the phase's end.
void runPhase(Phase phase, State &state, Tracer &trace);
/// Every line that runPhase() can report under this setup.
Script scriptOf(Phase phase, const Setup &setup);

/// One way to carry out a phase.
struct Method
{
    std::string key;
    Text summary;
    Methods methods; ///< The setup's own, with this one chosen.
};

/// The methods that can run this phase under this setup. Empty if it has no choice of them.
std::vector<Method> methodsOf(Phase phase, const Setup &setup);
/// The container that this phase uses under this setup, to show even while it is empty.
std::optional<List> listUsedBy(Phase phase, const Setup &setup);
/// Whether a pass limit matters to this phase.
bool takesPassLimit(Phase phase, const Setup &setup);

} // namespace combosheet
