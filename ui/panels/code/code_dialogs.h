#pragma once

#include "ui/session/files/user_code_files.h"
#include "ui/session/stepping/code_checker.h"

namespace combosheet {

/// Drafts an adapter for the code that is open, shows what was found, and goes on to the check.
void findBoardInGame(UserCodeFiles &files, CodeChecker &checker, QWidget *owner);
/// Our own code to read beside the user's: the whole game, or one method of one phase.
void showExamples(Playhead &playhead, UserCodeFiles &files, QWidget *owner);
/// Lets the user look through the earlier versions of their code, and go back to one.
void chooseEarlierVersion(UserCodeFiles &files, QWidget *window);

} // namespace combosheet
