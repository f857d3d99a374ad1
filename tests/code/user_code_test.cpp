#include "core/check/code_check.h"
#include "core/code/vba/vba.h"
#include "core/engine/cursor.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "ui/drawing/pictures/picture_formats.h"

#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// How code takes the place of phases and is judged, whatever its language.
class UserCodeTest : public QObject
{
    Q_OBJECT

    struct Ran
    {
        std::shared_ptr<CodeRun> code;
        std::shared_ptr<const Run> run;

        QString firstFault() const
        {
            return code->faults().empty() ? "" : QString::fromStdString(code->faults()[0].message);
        }
    };

    static std::shared_ptr<Program> programOf(const QString &text, const Rules &rules = {})
    {
        return readVba({{"mine.bas", text.toStdString()}}, rules);
    }

    static QString sub(const QString &name, const QString &body)
    {
        return QString("Sub %1()\n%2\nEnd Sub\n").arg(name, body);
    }

    static Ran runWith(const QString &text, const Setup &setup = padSetup())
    {
        const auto code = std::make_shared<CodeRun>(programOf(text, setup.rules), setup,
                                                    CodeRun::Options(), Progress::unwatched());
        return {code, std::make_shared<const Run>(setup, Progress::unwatched(), code)};
    }

    static PhaseVerdict verdictOn(std::string_view phase, const QString &text)
    {
        CodeCheckRequest request{.program = programOf(text), .randomBoards = 20};
        request.setup.rules.skyfall = Skyfall::Random;
        const CodeCheckResult result = checkCode(request);
        return *std::ranges::find(result.phases, phase, &PhaseVerdict::phase);
    }

private slots:
    void itsLinesStepBothWays()
    {
        const Ran ran = runWith(sub("Combo_Wide", "n = [D9] + 1\n[E15] = n\nn = \"x\""));
        Cursor cursor(ran.run, 1);
        QStringList told;
        for (int step = 0; step < 3; ++step) {
            cursor.forward(Level::Cell);
            told << QString::fromStdString(cursor.step()->line->code() + ": " + sentenceAt(cursor));
        }
        QCOMPARE(told, (QStringList{"n = [D9] + 1: n becomes 6.", "[E15] = n: E15 becomes 6.",
                                    "n = \"x\": n becomes \"x\"."}));
        while (cursor.number() > 0)
            cursor.back(Level::Cell);
        QVERIFY(cursor.sheet() == ran.run->segments().front().checkpoint.sheet);
    }

    void aCheckOfOnePhaseEndsOnlyWhenThatFails()
    {
        CodeCheckRequest request{
            .program = programOf(
                sub("Combo_Wide", "x = 1") + '\n'
                + sub("Count_Delete",
                      "For Each c In [D9:I13]\nIf c.Offset(24) > 0 Then c.Value = 0\nNext")),
            .randomBoards = 20};
        const auto checkFor = [&](std::string_view phase) {
            request.askedPhase = findByKey(request.setup.rules.game->phases, phase);
            return checkCode(request);
        };
        const int allBoards = checkCode(request).boards;
        QCOMPARE(checkFor("Count_Delete").boards, allBoards);
        QCOMPARE(checkFor("Compare").boards, 0);
        const CodeCheckResult failed = checkFor("Combo_Wide");
        QVERIFY(failed.boards < allBoards && failed.firstFailure()->phase == "Combo_Wide");
    }

    void aFaultIsExplained_data()
    {
        QTest::addColumn<QString>("phase");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("words");
        const auto add = [](const char *phase, const char *body, const char *words) {
            QTest::newRow(words) << phase << body << words;
        };
        add("Combo_Wide", "[D18] = 400",
            "D18 holds 400, but it should hold 40. It looks as if it was multiplied");
        add("Combo_Wide", "[D18] = 1", "does not hold 0 and 1");
        add("Combo_Wide", "[C18] = 40", "wrote 40 to C18, which is outside");
        add("Combo_Wide", "[D15] = \"x\"", "D15 holds x, but it should hold 5.");
        add("Combo_Height", "[D15] = 50", "D15 was changed to 50");
        add("Compare", "[D9] = 1", "must leave it as it was: 5.");
        add("Count", "[D33:I37] = 1", "D33 holds 1, but it should hold nothing.");
        add("Count_Delete", "[D9] = 0", "D9 holds nothing, but it should hold 5.");
        add("Drop_Combo", "x = 1 / 0", "Division by zero");
    }

    void aFaultIsExplained()
    {
        QFETCH(QString, phase);
        QFETCH(QString, body);
        QFETCH(QString, words);
        const QString message = runWith(sub(phase, body)).firstFault();
        QVERIFY2(message.contains(words), qPrintable(message));
    }

    void anErrorEndsTheRunAtItsLineAndKeepsTheSteps()
    {
        const Ran ran = runWith(sub("Combo_Height", "[D21] = 5\nx = 1 / 0"));
        QCOMPARE(ran.run->result().ending, Ending::Halted);
        const Cursor cursor(ran.run, ran.run->stepCount() - 1);
        QCOMPARE(cursor.step()->line->id, "mine.bas:3");
        QCOMPARE((cursor.sheet()[{&VerticalLayer, {0, 0}}]), 5);
    }

    void waveStartIsSuggestedForWhatComboDeleteResets()
    {
        const QString code = "Dim n\n"
                             + sub("Combo_Wide", "n = n + 1\n"
                                                 "[D18:F18] = 40: [F19:H19] = 10\n"
                                                 "If n > 1 Then Err.Raise 9");
        QVERIFY(runWith(code + sub("Combo_Delete", "n = 0")).firstFault().contains("Wave_Start"));
        QVERIFY(!runWith(code).firstFault().contains("Wave_Start"));
    }

    void codeThatNeverClearsStopsAtTheWaveLimit()
    {
        const Ran ran = runWith(sub("Count_Delete", "x = 1"));
        QCOMPARE(ran.run->result().ending, Ending::WaveLimit);
        QCOMPARE(ran.run->result().chains(), SkyfallWaveLimit);
    }

    void aWrittenZeroStaysUntilTheNextWave()
    {
        const Ran ran = runWith(sub("Wave_Start", "Debug.Print IsEmpty([D15])")
                                + sub("Combo_Wide", "[D15] = 0: [D18:F18] = 40\n"
                                                    "Debug.Print IsEmpty([D15])"));
        const std::vector<std::string> &output = ran.code->output();
        QCOMPARE(std::vector(output.begin(), output.begin() + 3),
                 (std::vector<std::string>{"True", "False", "True"}));
    }

    void noWrittenValueCrashesAPhaseOrAnExport()
    {
        const std::vector<Format> formats = allFormats();
        int turn = 0;
        for (const Setup &setup : {padSetup("RRRB/BG.B/GGRB"), puyoSetup("B...../RRRRO.")}) {
            for (const Layer *layer : setup.rules.game->layers) {
                for (const char *value : {"400", "-1", "8", "2.5", "1E+300", "\"=1+1\"", "True"}) {
                    const QString range = QString::fromStdString(rangeOf(setup.rules, layer));
                    const QString body = QString("[%1] = %2: Exit Sub").arg(range, value);
                    const Phase *writer = writerOf(*setup.rules.game, layer);
                    const QString phase = layer == &BoardLayer ? "Count_Delete"
                                          : writer             ? writer->key.data()
                                                               : "Group";
                    const Ran ran = runWith(sub(phase, body + "\n"), setup);
                    QVERIFY2(!ran.code->faults().empty(), qPrintable(body));
                    const Segment &segment =
                        *std::ranges::find_if(ran.run->segments(), [&](const Segment &each) {
                            return ran.run->isUserCode(each.phase);
                        });
                    const ExportJob job{.workbook = {{{.name = "Odd", .setup = setup}}},
                                        .run = ran.run,
                                        .at = segment.end(),
                                        .layers = true};
                    // They take turns, because a workbook of 200 waves is slow to write.
                    for (const char *key : {"png", "csv", ++turn % 3 == 0 ? "xlsx" : "json"}) {
                        const Format &format = *std::ranges::find(formats, key, &Format::key);
                        if (format.missingPackage.isEmpty())
                            QVERIFY(
                                !format.write(job, Progress::unwatched()).bytes.contains(",=1+1"));
                    }
                }
            }
        }
    }

    void aDealMustUseEveryColour()
    {
        const QString body =
            "For Each c In [D9:I13]\nIf c = 0 Then c.Value = Int(Rnd * %1) + 1\nNext";
        QCOMPARE(verdictOn("Color_Reset", sub("Color_Reset", body.arg(6))).kind,
                 PhaseVerdict::Kind::Right);
        const PhaseVerdict five = verdictOn("Color_Reset", sub("Color_Reset", body.arg(5)));
        QVERIFY(five.fault.value().message.ends_with("never dealt the value 6 (heal)."));
    }

    void oneFaultDoesNotFailTheRest()
    {
        const QString compare =
            sub("Compare", "For Each c In [D27:I31]\nc.Value = "
                           "WorksheetFunction.Max(c.Offset(-6), c.Offset(-12))\nNext");
        for (const char *body : {"[D15] = 77", "x = 1 / 0", "Do\nLoop"}) {
            QCOMPARE(verdictOn("Compare", sub("Combo_Wide", body) + compare).kind,
                     PhaseVerdict::Kind::Right);
            QVERIFY(verdictOn("Combo_Wide", sub("Combo_Wide", body) + compare).fault);
        }
    }
};

COMBOSHEET_SUITE(UserCodeTest)
#include "user_code_test.moc"
