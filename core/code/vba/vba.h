// A VBA interpreter. Source goes through scanner, preprocessor, parser, resolver and checker once,
// and the interpreter then runs the result for each board.
#pragma once

#include "core/code/program.h"

namespace combosheet {

/// Throws CodeError if a file as a whole cannot be parsed. Any other mistake that Excel would not
/// compile throws when a phase that it stops is called.
std::unique_ptr<Program> readVba(const std::vector<SourceFile> &files, const Rules &rules);

} // namespace combosheet
