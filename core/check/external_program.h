#pragma once

#include "core/model/progress.h"

#include <QStringList>

#include <string>

namespace combosheet {

/// Somebody's own program. It is started directly, with no shell.
struct ExternalProgram
{
    static constexpr int MaxOutputMebibytes = 4;

    QStringList command;      ///< The program, then its arguments.
    QString workingDirectory; ///< Empty for our own.
    double timeoutSeconds = 5;
    /// If named, each run has a folder of its own, where this file holds the input too.
    QString inputFile;
    QString outputFile; ///< In that folder. If the program writes it, it stands for the output.
};

struct ProgramRun
{
    enum class End { Finished, ExitedBadly, Crashed, TimedOut, Flooded };

    End end = End::Finished;
    int exitCode = 0;
    std::string output;
    std::string errors; ///< What it wrote to standard error.

    bool isEndless() const { return end == End::TimedOut || end == End::Flooded; }
};

/// Runs it once and waits; any thread may. Throws Error if it cannot be started.
ProgramRun runProgram(const ExternalProgram &program, const std::string &input, Progress &progress);

} // namespace combosheet
