#pragma once

#include "ui/panels/suite/suite_results.h"
#include "ui/session/commands/commands.h"

namespace combosheet {

/// What the board gives as it is typed: its totals, whether they are expected, and each wave.
/// It offers the command "expect".
QWidget *makeResultCard(Playhead &playhead, const SuiteResults &results, Commands &commands);

} // namespace combosheet
