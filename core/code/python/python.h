#pragma once

#include "core/code/program.h"

#include <QJsonObject>
#include <QProcessEnvironment>

#include <chrono>

namespace combosheet {

constexpr std::chrono::seconds PythonTimeLimit{10};

/// Imports the files, which runs them, in the user's own Python. A file's name is its path.
/// Throws CodeError if one cannot be imported, and MissingInterpreter if there is no Python.
/// Any thread may use the program, one at a time.
std::unique_ptr<Program> readPython(const std::vector<SourceFile> &files, const Rules &rules,
                                    Progress &progress,
                                    std::chrono::seconds timeLimit = PythonTimeLimit,
                                    Rights rights = Rights::Full);

/// What resources/python/drafting.py finds in a game, whose main file comes first. It is confined.
QJsonObject tryPythonGame(const std::vector<SourceFile> &files, std::vector<std::string> &notes,
                          Progress &progress);

/// The program, and the arguments, that start Python 3 on this system.
QStringList pythonCommand();
QStringList pythonCommandOnWindows(const QProcessEnvironment &environment, bool hasLauncher);

} // namespace combosheet
