#pragma once

#include <QProcess>

namespace combosheet {

/// Call it before the process starts, so that it can be ended with all that it starts in turn.
void startInProcessGroup(QProcess &process);
/// Ends the process and its children, and waits. It had the id `processId`, and may be gone.
void killProcessGroup(QProcess &process, qint64 processId);

} // namespace combosheet
