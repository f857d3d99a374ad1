#pragma once

#include "core/debug/breakpoint.h"
#include "core/engine/cursor.h"

// Which steps of a run to stop at.
namespace combosheet {

/// How often slides and web pages take a frame of a run.
enum class Pace { Phase, Step, Group, Hit };
template<>
std::span<const Choice<Pace>> choices();

/// The step `from`, and then each step up to `to` that the pace stops at. Every pace but Hit also
/// stops at `to`.
std::vector<StepNumber> framesOf(const Run &run, StepNumber from, StepNumber to, Pace pace,
                                 const std::vector<Breakpoint> &breakpoints, Progress &progress);

enum class Direction { Forwards, Backwards };

/// The nearest step that is in no deeper call than the cursor's.
StepNumber stepOver(const Cursor &cursor, Direction direction);
/// The nearest step of the caller. Without a caller, the end or the start of the phase.
StepNumber stepOut(const Cursor &cursor, Direction direction);

} // namespace combosheet
