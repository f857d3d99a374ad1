#pragma once

#include "ui/session/commands/workspace.h"

namespace combosheet {

/// Gets the file, and the verdict to show: one with no fault, if the code has none.
using ShowSubmission =
    std::function<void(const QString &path, const PhaseVerdict &, QWidget *owner)>;

/// Asks for a folder, and checks each file in it under the rules of the board on top. A click on a
/// row shows that student's code. Throws Error.
void gradeFolder(Workspace &workspace, QWidget *owner, const ShowSubmission &show);

} // namespace combosheet
