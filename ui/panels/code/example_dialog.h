#pragma once

#include "ui/session/files/user_code_files.h"

namespace combosheet {

/// Our own code to read beside the user's: the whole game, or one method of one phase.
void showExamples(Playhead &playhead, UserCodeFiles &files, QWidget *owner);

} // namespace combosheet
