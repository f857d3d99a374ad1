#pragma once

#include "app/command.h"

// Each is in a file of its own name.
namespace combosheet {

Command runCommand();
Command testCommand();
Command dealCommand();
Command exportCommand();
Command worksheetCommand();
Command batchCommand();
Command checkCommand();
Command adaptCommand();
Command gradeCommand();
Command findCommand();
Command statsCommand();

/// Shows the window until it is closed, and returns the exit code. The QApplication exists
/// already. `boardArgument` is for readArgument(), or empty.
int openWindow(const QString &boardArgument, const Settings &settings, const QStringList &codePaths,
               const std::shared_ptr<const Dialect> &dialect);

} // namespace combosheet
