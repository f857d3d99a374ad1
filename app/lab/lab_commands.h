#pragma once

#include "app/command.h"

namespace combosheet {

/// The commands that work on many boards.
std::vector<Command> labCommands();

Command batchCommand();
Command checkCommand();
Command findCommand();
Command statsCommand();

Option threadsOption();
/// What --threads says, or 0 for one a core.
int threadsOf(const Invocation &invocation);

} // namespace combosheet
