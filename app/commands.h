#pragma once

#include "app/command.h"

// Each is in a file of its own name. lab/ has the commands that work on many boards.
namespace combosheet {

Command runCommand();
Command dealCommand();
Command exportCommand();
Command worksheetCommand();

} // namespace combosheet
