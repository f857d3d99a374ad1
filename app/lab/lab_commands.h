#pragma once

#include "app/command.h"

namespace combosheet {

/// The commands that work on many boards.
std::vector<Command> labCommands();

} // namespace combosheet
