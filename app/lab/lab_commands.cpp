#include "app/lab/lab_commands.h"

#include "core/formats/tr.h"
#include "core/lab/parallel.h"

namespace combosheet {

std::vector<Command> labCommands()
{
    return {batchCommand(), checkCommand(), findCommand(), statsCommand()};
}

Option threadsOption()
{
    return {"threads", "T", Tr::tr("How many threads to use (default: one a core).")};
}

int threadsOf(const Invocation &invocation)
{
    return static_cast<int>(invocation.integer("threads", 1, ParallelJob::MaxThreads).value_or(0));
}

} // namespace combosheet
