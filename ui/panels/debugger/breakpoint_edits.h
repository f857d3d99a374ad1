#pragma once

#include "ui/session/stepping/playhead.h"

class QMenu;

// Undoable changes to the current board's breakpoints. They leave the run where it is.
namespace combosheet {

using BreakpointPlace = decltype(Breakpoint::place);

/// Null if there is none there.
const Breakpoint *breakpointAt(const Document &document, const BreakpointPlace &place);
void toggleBreakpoint(Document &document, const BreakpointPlace &place);
/// Asks for a place and a condition, starting from this breakpoint. It is replaced if the board
/// has it, and added if not.
void editBreakpoint(Playhead &playhead, const Breakpoint &breakpoint, QWidget *window);
/// Toggling it, and giving it a condition.
void addBreakpointActions(QMenu &menu, Playhead &playhead, const BreakpointPlace &place);

/// "E11 changes, if wave > 1"
QString describe(const Breakpoint &breakpoint, const Setup &setup);

} // namespace combosheet
