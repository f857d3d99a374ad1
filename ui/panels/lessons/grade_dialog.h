#pragma once

#include "ui/session/commands/workspace.h"

namespace combosheet {

/// Asks for a folder, and checks each file in it under the rules of the board on top. A click on a
/// fault opens that student's code there. Throws Error.
void gradeFolder(Workspace &workspace, QWidget *owner);

} // namespace combosheet
