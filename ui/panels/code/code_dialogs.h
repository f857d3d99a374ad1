#pragma once

#include "ui/session/files/user_code_files.h"

namespace combosheet {

/// Our own code to read beside the user's: the whole game, or one method of one phase.
void showExamples(Playhead &playhead, UserCodeFiles &files, QWidget *owner);
/// Lets the user look through the earlier versions of their code, and go back to one.
void chooseEarlierVersion(UserCodeFiles &files, QWidget *window);

} // namespace combosheet
