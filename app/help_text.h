#pragma once

#include "app/command.h"

namespace combosheet {

/// The text of `combosheet COMMAND --help`.
QString helpFor(const Command &command);
/// The text of `combosheet --help`.
QString overviewOf(const std::vector<Command> &commands);

} // namespace combosheet
