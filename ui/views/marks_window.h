#pragma once

#include "ui/session/commands/workspace.h"

namespace combosheet {

/// Asks which class to mark, and opens a window for it. That may take its rules and boards from the
/// open document, but never changes it.
void markClassBeside(Workspace &workspace, const QString &path = {});
/// False if the user would rather stay, for a comment that is not saved.
bool closeMarksWindows(QWidget &mainWindow);

} // namespace combosheet
