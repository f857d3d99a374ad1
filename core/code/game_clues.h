#pragma once

#include "core/code/clues.h"

namespace combosheet {

// How a whole game came to be wrong. We see what it writes, but not what it reads.

/// What the same phase does on another board. Nothing if it fails there.
using Rehearse = std::function<std::optional<Clues>(const Board &)>;

/// Gives the fault its message, and a line of the game to go to.
void explainGameFault(Fault &fault, const WrongOutcome &outcome, const Clues &clues,
                      const std::vector<SourceFile> &files, const Rehearse &rehearse);

/// Finds the first wave whose board never appeared, and adds that to the fault's message.
void explainCascade(Fault &fault, const Board &start, const Rules &rules, const Clues &clues,
                    const std::vector<SourceFile> &files);

} // namespace combosheet
