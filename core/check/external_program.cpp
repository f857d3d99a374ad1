#include "core/check/external_program.h"

#include "core/check/run_folder.h"
#include "core/io/process_group.h"
#include "core/io/tr.h"

#include <QElapsedTimer>

namespace combosheet {

/// Collects the output until the program ends, or has to be ended.
static ProgramRun::End awaitEnd(QProcess &process, const ExternalProgram &program,
                                const RunFolder &folder, ProgramRun &run, const Progress &progress)
{
    constexpr int PollMilliseconds = 10;
    constexpr std::size_t MaxOutput = std::size_t{ExternalProgram::MaxOutputMebibytes} << 20;
    QElapsedTimer timer;
    timer.start();
    while (true) {
        process.waitForFinished(PollMilliseconds);
        run.output += process.readAllStandardOutput().toStdString();
        run.errors += process.readAllStandardError().toStdString();
        if (run.output.size() + run.errors.size() + folder.outputSize() > MaxOutput)
            return ProgramRun::End::Flooded;
        if (process.state() == QProcess::NotRunning)
            break;
        if (progress.isCancelled()
            || static_cast<double>(timer.elapsed()) > 1000 * program.timeoutSeconds)
            return ProgramRun::End::TimedOut;
    }
    if (process.exitStatus() == QProcess::CrashExit)
        return ProgramRun::End::Crashed;
    run.exitCode = process.exitCode();
    return run.exitCode == 0 ? ProgramRun::End::Finished : ProgramRun::End::ExitedBadly;
}

ProgramRun runProgram(const ExternalProgram &program, const std::string &input, Progress &progress)
{
    if (program.command.isEmpty() || program.command.first().isEmpty())
        fail(Tr::tr("Name the program to check."));

    const RunFolder folder(program, input);
    QProcess process;
    folder.prepare(process);
    startInProcessGroup(process);
    process.start();
    if (!process.waitForStarted()) {
        fail(Tr::tr("Cannot start “%1”. Check that it exists and may be run; a program in the "
                    "current folder needs ./ in front. The system says: %2")
                 .arg(program.command.first(), process.errorString()));
    }
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();

    ProgramRun run;
    run.end = awaitEnd(process, program, folder, run, progress);
    if (process.state() != QProcess::NotRunning)
        killProcessGroup(process, process.processId());
    progress.check();
    if (folder.outputSize() > 0)
        run.output = folder.output();
    return run;
}

} // namespace combosheet
