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

    void outputIsCountedAcrossPhases()
    {
        const char *vba = "Sub Count_Delete()\nDebug.Print String(30000, \"x\")\nEnd Sub";
        const char *python = "def count_delete():\n    print('x' * 30000)";
        std::vector<std::shared_ptr<Program>> programs{readVba({{"mine.bas", vba}}, Rules())};
        if (isPythonInstalled())
            programs.push_back(readPython({{"mine.py", python}}, Rules(), Progress::unwatched()));
        for (const auto &program : programs) {
            for (const bool isRecording : {true, false}) {
                const Fault fault = lastFaultOf(program, isRecording);
                expectLimit(fault, "1 MB", 2);
                QCOMPARE(fault.wave, 34);
            }
        }
    }
};

COMBOSHEET_SUITE(RunLimitsTest)
#include "run_limits_test.moc"
