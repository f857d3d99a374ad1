#pragma once

#include "ui/session/commands/workspace.h"

namespace combosheet {

/// The board, the layers at work, the tally and the sentence, full screen and large enough for the
/// back row. The window deletes itself when it is closed.
void startPresentation(Workspace &workspace, QWidget *owner);

} // namespace combosheet
