// Whole commands by the clock on the wall, with start-up and output.
#include "core/io/safe_save.h"
#include "core/model/letters.h"
#include "core/model/random.h"
#include "tests/support/sample_class.h"

#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

using namespace combosheet;

namespace {

QByteArray randomLines(int count, Size size, int colors)
{
    Random random;
    QByteArray lines;
    for (Board board(size); count > 0; --count) {
        for (const Cell cell : readingOrder(size))
            board[cell] = random.color(colors);
        lines += (toLetters(board, defaultGame()) + '\n').c_str();
    }
    return lines;
}

/// Runs on a file of that name. Its items are the lines that it prints. On Linux, it also tells the
/// most memory that the program was seen to hold.
void timeCommand(benchmark::State &state, const QByteArray &input, const QString &arguments,
                 const QString &name = "input")
{
    const QTemporaryDir folder;
    saveFile(folder.filePath(name), input);
    QProcess program;
    program.setWorkingDirectory(folder.path());
    program.setStandardOutputFile(folder.filePath("output"));
    while (state.KeepRunning()) {
        program.start(COMBOSHEET_PROGRAM, arguments.split(' '));
        while (program.state() != QProcess::NotRunning && !program.waitForFinished(20)) {
            QFile status(QString("/proc/%1/status").arg(program.processId()));
            const QString fields = status.open(QIODevice::ReadOnly) ? status.readAll() : "";
            if (const double peak = fields.section("VmHWM:", 1).section("kB", 0, 0).toDouble();
                peak > 0)
                state.counters["MiB"] = peak / 1024;
        }
        if (program.error() == QProcess::FailedToStart
            || program.exitStatus() != QProcess::NormalExit || program.exitCode() != 0)
            return state.SkipWithError(program.readAllStandardError().constData());
    }
    if (QFile output(folder.filePath("output")); output.open(QIODevice::ReadOnly))
        state.SetItemsProcessed(state.iterations() * output.readAll().count('\n'));
}

void commandBatch(benchmark::State &state)
{
    timeCommand(state, randomLines(1'000'000, {6, 5}, 6), "batch input --threads 1");
}

void commandTrace(benchmark::State &state)
{
    timeCommand(state, randomLines(1, {30, 30}, 3), "run input --trace -");
}

void commandPoster(benchmark::State &state)
{
    timeCommand(state, randomLines(1, {30, 30}, 3), "export input --at Count --scale 4 -o a.png");
}

/// A zip of Count, in Python and VBA by turns. Either all are right, which takes longest, or one in
/// three.
void commandGrade(benchmark::State &state)
{
    const std::array programs{test::PythonCount,           test::VbaCount,
                              test::PythonJoiningColors,   test::VbaJoiningColors,
                              test::PythonSplittingGroups, test::VbaSplittingGroups};
    const auto kinds = static_cast<std::size_t>(state.range(1) ? 2 : 6);
    test::Files files;
    for (std::size_t student = 0; std::cmp_less(student, state.range(0)); ++student)
        files[QString("Student_%1_assignsubmission_file/count.").arg(student)
              + (student % 2 ? "bas" : "py")] = programs[student % kinds];
    if (!zipMissingPackage().isEmpty())
        return state.SkipWithError("zips are not built in");
    timeCommand(state, test::zipOf(files), "grade input.zip --phases Count --feedback pages",
                "input.zip");
}

} // namespace

BENCHMARK(commandBatch)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(commandTrace)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(commandPoster)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(commandGrade)
    ->ArgsProduct({{30, 300}, {0, 1}})
    ->ArgNames({"students", "allRight"})
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
