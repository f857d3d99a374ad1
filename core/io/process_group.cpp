#include "core/io/process_group.h"

#include <csignal>
#include <unistd.h>

namespace combosheet {

void startInProcessGroup(QProcess &process)
{
    process.setChildProcessModifier([] { setpgid(0, 0); });
}

void killProcessGroup(QProcess &process, qint64 processId)
{
    process.closeReadChannel(QProcess::StandardOutput);
    process.closeReadChannel(QProcess::StandardError);
    if (processId > 0) // The group 0 would be our own.
        kill(-static_cast<pid_t>(processId), SIGKILL);
    process.kill();
    process.waitForFinished();
}

} // namespace combosheet
