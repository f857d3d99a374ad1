#pragma once

#include "core/code/code_run.h"
#include "core/engine/engine.h"
#include "core/io/tr.h"
#include "tests/app/running.h"

#include <QTest>

// Runs the code that core/code/examples makes.
namespace combosheet::test {

/// A row for each language, in the column "language" that QFETCH_GLOBAL reads.
inline void addLanguageRows()
{
    QTest::addColumn<QString>("suffix");
    QTest::newRow("VBA") << "bas";
    QTest::newRow("Python") << "py";
}

inline const CodeLanguage &languageUnderTest()
{
    QFETCH_GLOBAL(QString, suffix);
    return *languageOfPath("mine." + suffix);
}

inline void skipMissingLanguage()
{
    const CodeLanguage &language = languageUnderTest();
    if (language.key == "python" && !isPythonInstalled())
        QSKIP("there is no Python");
}

inline std::shared_ptr<Program> programIn(const SourceFile &file, const Rules &rules)
{
    return languageOf(file).read({file}, rules, Rights::Full, Progress::unwatched());
}

struct Played
{
    Result result;
    std::vector<Fault> faults;
};

/// Like resolve(), with the program's phases in place of ours.
inline Played playWith(const std::shared_ptr<Program> &program, const Setup &setup, int maxWaves)
{
    CodeRun code(program, setup, {.isRecording = false}, Progress::unwatched());
    const Result result = code.play(setup, maxWaves);
    return {result, code.faults()};
}

/// Whether they agree on every layer of every wave, and on the last board.
inline bool hasSameLayers(const Result &given, const Result &right, const Game &game)
{
    const auto isSameWave = [&](const Wave &one, const Wave &other) {
        return std::ranges::all_of(game.layers, [&](const Layer *layer) {
            return one.sheet[layer] == other.sheet[layer];
        });
    };
    return given.ending == right.ending && given.final == right.final
           && std::ranges::equal(given.waves, right.waves, isSameWave);
}

inline Setup dealtSetupOf(const Game &game, Size size, int minGroup, int hiddenRows)
{
    Setup setup = Setup::defaults(game);
    setup.rules.size = size;
    setup.rules.minGroup = minGroup;
    setup.rules.hiddenRows = hiddenRows;
    return setup;
}

} // namespace combosheet::test
