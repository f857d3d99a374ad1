// How long users' own code takes. The programs are plain.bas and plain.py of the folder that
// COMBOSHEET_CASES names, or else our examples; each result's label says which.
#include "core/check/code_check.h"
#include "core/code/examples/listing.h"
#include "core/code/languages/languages.h"
#include "core/engine/run.h"
#include "core/engine/wave_loop.h"
#include "core/model/letters.h"

#include <QFile>

#include <benchmark/benchmark.h>

using namespace combosheet;

namespace {

/// With skyfall, so that every phase of a wave is the code's.
Setup exampleWithSkyfall()
{
    const Game &game = defaultGame();
    Setup setup = Setup::typed(game, fromLetters(game.exampleBoard, game));
    setup.rules.skyfall = Skyfall::Random;
    return setup;
}

SourceFile plainSource(const CodeLanguage &language, benchmark::State &state)
{
    const QString name = "plain." + language.suffixes.first();
    QFile file(qEnvironmentVariable("COMBOSHEET_CASES") + "/code/" + name);
    const SourceFile source = file.open(QIODevice::ReadOnly | QIODevice::Text)
                                  ? SourceFile{name.toStdString(), file.readAll().toStdString()}
                                  : *wholeExampleOf(exampleWithSkyfall().rules, language);
    state.SetLabel(source.name);
    return source;
}

std::shared_ptr<Program> programFrom(const SourceFile &source, const Rules &rules)
{
    return languageOf(source).read({source}, rules, Rights::Full, Progress::unwatched());
}

/// The first wave, from Combo_Wide to Color_Reset, with its steps kept and its phases judged.
void recordedWave(benchmark::State &state, const CodeLanguage &language)
{
    const Setup setup = exampleWithSkyfall();
    const auto program = programFrom(plainSource(language, state), setup.rules);
    while (state.KeepRunning()) {
        CodeRun code(program, setup, {}, Progress::unwatched());
        State played(setup);
        played.sheet.texts = code.texts();
        StepNumber steps = 0;
        const auto record = [&](const Phase *phase) {
            KeptSteps kept;
            Tracer trace(played.sheet, Progress::unwatched());
            trace.record(0, Host::MaxPhaseSteps, [&](const Step &step) { kept.add(step); });
            code.run(phase, played, trace);
            steps += trace.work().steps;
        };
        benchmark::DoNotOptimize(playRun(played, record, 1));
        state.counters["steps"] = static_cast<double>(steps);
        if (!code.faults().empty())
            state.SkipWithError("the code is wrong");
    }
}

/// What follows an edit: from the text to a run that can be stepped.
void editToResult(benchmark::State &state, const CodeLanguage &language)
{
    const Setup setup = exampleWithSkyfall();
    const SourceFile source = plainSource(language, state);
    while (state.KeepRunning()) {
        const auto [run, code] =
            CodeRun::record(programFrom(source, setup.rules), setup, Progress::unwatched());
        state.counters["waves"] = run->lastWave();
        if (!code->faults().empty())
            state.SkipWithError("the code is wrong");
    }
}

/// All of `check --code`, with its default options.
void defaultCheck(benchmark::State &state, const CodeLanguage &language)
{
    const SourceFile source = plainSource(language, state);
    while (state.KeepRunning()) {
        CodeCheckRequest request{.setup = {exampleWithSkyfall().rules}};
        request.program = programFrom(source, request.setup.rules);
        const CodeCheckResult result = checkCode(request);
        state.counters["boards"] = result.boards;
        if (!result.passes())
            state.SkipWithError("the code is wrong");
    }
}

/// Python works in another process, so only the clock on the wall sees it.
void byWallClock(benchmark::internal::Benchmark *measurement)
{
    measurement->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(recordedWave, vba, vbaLanguage())->Apply(byWallClock);
BENCHMARK_CAPTURE(editToResult, vba, vbaLanguage())->Apply(byWallClock);
BENCHMARK_CAPTURE(editToResult, python, pythonLanguage())->Apply(byWallClock);
BENCHMARK_CAPTURE(defaultCheck, vba, vbaLanguage())->Apply(byWallClock);
BENCHMARK_CAPTURE(defaultCheck, python, pythonLanguage())->Apply(byWallClock);

} // namespace
