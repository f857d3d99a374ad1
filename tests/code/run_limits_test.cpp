#include "core/code/files/programs.h"
#include "tests/support/suite.h"
#include "tests/support/user_run.h"

#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// The limits that hold for a whole run, and not for one phase.
class RunLimitsTest : public QObject
{
    Q_OBJECT

    static Fault lastFaultOf(const std::shared_ptr<Program> &program, bool isRecording)
    {
        const auto code = std::make_shared<CodeRun>(
            program, padSetup(), CodeRun::Options{isRecording}, Progress::unwatched());
        const Run run(padSetup(), Progress::unwatched(), code);
        return code->faults().empty() ? Fault() : code->faults().back();
    }

    static void expectLimit(const Fault &fault, std::string_view words, int line)
    {
        QVERIFY2(fault.isLimit && fault.message.find(words) != std::string::npos,
                 fault.message.c_str());
        QCOMPARE(fault.place.line, line);
    }

private slots:
    void stepsAreCountedAcrossPhases()
    {
        // It clears nothing, so every wave calls it again.
        const char *source = "Sub Count_Delete()\nFor i = 1 To 900000\nNext\nEnd Sub";
        const Fault fault = lastFaultOf(readVba({{"mine.bas", source}}, Rules()), false);
        expectLimit(fault, "5,000,000", 3);
        QCOMPARE(fault.wave, 6);
    }

    void muchOutputIsCutOffWithANote()
    {
        const char *vba =
            "Sub Wave_Start()\nFor i = 1 To 40\nDebug.Print String(30000, \"x\")\nNext\nEnd Sub";
        const char *python = "def wave_start():\n    for i in range(40): print('x' * 30000)";
        std::vector<std::shared_ptr<Program>> programs{readVba({{"mine.bas", vba}}, Rules())};
        if (isPythonInstalled())
            programs.push_back(readPython({{"mine.py", python}}, Rules(), Progress::unwatched()));
        for (const auto &program : programs) {
            const auto [run, code] = CodeRun::record(program, padSetup(), Progress::unwatched());
            QVERIFY(code->faults().empty());
            QCOMPARE(code->output().size(), 34);
            QVERIFY(code->output().back().find("cut off") != std::string::npos);
            QCOMPARE(code->notes().size(), 1);
        }
    }

    void anEndlessLoopIsNamedByItsOwnLine_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("line");
        QTest::newRow("one.py") << "def combo_wide():\n    while True: pass" << 2;
        QTest::newRow("call.py") << "def work():\n    for i in range(99):\n        n = i\n"
                                    "def combo_wide():\n    while True: work()"
                                 << 5;
        QTest::newRow("inner.py")
            << "def combo_wide():\n    for r in range(5):\n        while r < 9:\n"
               "            for c in range(99):\n                n = c"
            << 3;
        QTest::newRow("inner.bas") << "Sub Combo_Wide()\nFor r = 1 To 5\nDo While r < 9\n"
                                      "For c = 1 To 99\nn = c\nNext\nLoop\nNext\nEnd Sub"
                                   << 3;
        QTest::newRow("deep.py") << "import copy\ndef combo_wide(board):\n"
                                    "    while True: copy.deepcopy(board)"
                                 << 3;
        QTest::newRow("frames.py") << "def combo_wide(board):\n    while True: yield board" << 2;
        QTest::newRow("call.bas") << "Sub Work()\nFor i = 1 To 99\nNext\nEnd Sub\n"
                                     "Sub Combo_Wide()\nDo: Work: Loop\nEnd Sub"
                                  << 6;
    }

    void anEndlessLoopIsNamedByItsOwnLine()
    {
        QFETCH(QString, source);
        QFETCH(int, line);
        const SourceFile file{QTest::currentDataTag(), source.toStdString()};
        if (file.name.ends_with(".py") && !isPythonInstalled())
            QSKIP("there is no Python");
        const auto program = readProgram({file}, Rules());
        expectLimit(lastFaultOf(program, false), "1,000,000 steps", line);
        const auto [run, code] = CodeRun::record(program, padSetup(), Progress::unwatched());
        expectLimit(code->faults().back(), "1,000,000 steps", line);
    }

    void aLongPhaseThatEndsKeepsEveryStep()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        const Setup setup = padSetup("RB/BR");
        const auto program = readProgram(
            {{"mine.py", "def combo_wide():\n    for i in range(6000):\n        n = i"}},
            setup.rules);
        const auto [run, code] = CodeRun::record(program, setup, Progress::unwatched());
        QVERIFY(run->segments().front().work.steps > 12'000);
    }
};

COMBOSHEET_SUITE(RunLimitsTest)
#include "run_limits_test.moc"
