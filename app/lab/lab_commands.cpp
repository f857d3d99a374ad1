#include "app/lab/lab_commands.h"

namespace combosheet {

std::vector<Command> labCommands()
{
    return {};
}

} // namespace combosheet
