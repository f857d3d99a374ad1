// How the VBA interpreter works.
//
// The source is read once, in five passes. The scanner cuts it into tokens, and the preprocessor
// drops what `#If` leaves out. The parser builds the structures of syntax.h. The resolver gives
// each name its meaning, so that nothing is looked up by its spelling in a loop. Last, the checker
// refuses what Excel's compiler would refuse, even on a line that never runs.
//
// An expression is a tree, but a procedure is one flat list of statements. The parser turns `If`,
// `For` and `Do` into jumps within that list, which is why `GoTo` and `Resume` can go anywhere. To
// run a procedure, Interpreter makes a Frame for its variables, and carries out one statement after
// another. A run-time error is thrown as a Fault, and each frame on the way out may handle it with
// its `On Error`.
//
// The interpreter knows nothing of puzzles. What the code does to cells goes to a Host (host.h),
// which is also told whenever a statement ends. That is how a line of theirs becomes a step like
// any of ours. The code may be anybody's, so it cannot reach files or other programs, and its
// steps, its depth of calls and its memory (budget.h) all have limits.
#pragma once

#include "core/code/program.h"

namespace combosheet {

/// Throws CodeError if a file as a whole cannot be parsed. Any other mistake that Excel would not
/// compile throws when a phase that it stops is called.
std::unique_ptr<Program> readVba(const std::vector<SourceFile> &files, const Rules &rules);

} // namespace combosheet
