#pragma once

#include "ui/session/files/user_code_files.h"

namespace combosheet {

/// Lets the user look through the earlier versions of their code, and go back to one.
void chooseEarlierVersion(UserCodeFiles &files, QWidget *window);

} // namespace combosheet
