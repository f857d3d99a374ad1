#pragma once

#include "ui/session/commands/workspace.h"

namespace combosheet {

/// Steps a student's code on the board that it fails on, in a window with a document of its own.
/// The code is read only, and runs confined. Throws Error.
void showSubmission(Workspace &teacher, const QString &path, const PhaseVerdict &verdict,
                    QWidget *owner);

} // namespace combosheet
