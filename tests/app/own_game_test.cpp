#include "core/formats/workbooks/xlsx_reader.h"
#include "tests/app/game_folder.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace combosheet::test;

/// Games behind an adapter, and scripts, through the real program.
class OwnGameTest : public QObject
{
    Q_OBJECT

    static constexpr char Hooks[] = R"(# combosheet rules=match3 size=7x9 colors=5
import berries as game
def put_board(board):
    game.basket = board
def get_board():
    return game.basket
def clear():
    game.ripen()
    game.pick()
def fall():
    while game.tumble():
        pass
def refill():
    game.basket = [[n or game.random.randint(1, 5) for n in row] for row in game.basket]
)";
    static constexpr char VbaGame[] =
        R"(Declare PtrSafe Function PlaySound Lib "winmm" (ByVal name As String) As Long
Sub ClearRows()
    Dim was, r As Long, c As Long
    was = Range("Field").Value
    For r = 1 To 2
        For c = 1 To 2
            If was(r, c) = was(r, c + 1) And was(r, c) = was(r, c + 2) Then
                Range("Field").Cells(r, c).Resize(1, Sheets("Rules").Range("B1").Value).ClearContents
                Sheets(2).Shapes("Star").Visible = True
                UserForm1.Label1.Caption = PlaySound("pop")
            End If
        Next
    Next
End Sub
)";
    static constexpr char VbaAdapter[] = R"(' combosheet rules=match3 size=4x2 colors=3
Sub Put_Board(board)
    Range("Field").Value = board
End Sub
Function Get_Board()
    Get_Board = Range("Field").Value
End Function
Sub Count_Delete()
    ClearRows
End Sub
)";

    std::optional<GameFolder> m_folder;
    const QString m_board = QString("BGYPBGY/YPBGYPB/").repeated(4) + "RRRPBGY";

    QJsonObject check(const QString &phases, const QString &options = {}) const
    {
        m_folder->save("a.py", Hooks + phases);
        return m_folder->check(("a.py " + options).trimmed());
    }

    QList<QJsonDocument> stepsOf(const QString &arguments) const
    {
        QList<QJsonDocument> steps;
        for (const QString &line : m_folder->run("run --trace - " + arguments).output.split('\n'))
            steps << QJsonDocument::fromJson(line.toUtf8());
        return steps;
    }

    static QStringList linesThatWrite(const QList<QJsonDocument> &steps, const QString &phase)
    {
        QStringList lines;
        for (const QJsonDocument &step : steps) {
            if (step["phase"] == phase && !step["writes"].toArray().isEmpty())
                lines << step["line"].toString();
        }
        lines.removeDuplicates();
        return lines;
    }

    QString idOf(const QString &file, const QString &words) const
    {
        return file + ':' + QString::number(m_folder->lineOf(file, words));
    }

private slots:
    void init()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        m_folder.emplace();
    }

    void aPhaseIsJudgedByItsBoard_data()
    {
        QTest::addColumn<QString>("phases");
        QTest::addColumn<QString>("verdicts");
        const auto row = [](const char *phases, const char *verdicts) {
            QTest::newRow(phases) << phases << verdicts;
        };
        row("def count_delete(): clear(); fall()", "Count_Delete=right");
        row("def count_delete(): clear(); fall(); refill()", "Count_Delete=right");
        row("def count_delete(): clear(); refill()", "Count_Delete=wrong");
        row("def count_delete(): game.ripen()", "Count_Delete=wrong");
        row("def count_delete(): return 1 / 0", "Count_Delete=error");
        row("def drop_combo(): fall(); refill()", "Drop_Combo=right");
        row("def drop_combo(): game.tumble()", "Drop_Combo=wrong");
        row("def color_reset(): refill()", "Color_Reset=right");
        row("def color_first(): refill()", "Color_First=wrong");
        row("def count(): clear()\ndef drop_combo(): fall()", "Drop_Combo=right");
        row("def combo_delete(): clear(); fall()", "Combo_Delete=wrong");
    }

    void aPhaseIsJudgedByItsBoard()
    {
        QFETCH(QString, phases);
        QFETCH(QString, verdicts);
        QCOMPARE(verdictsIn(check(phases)), verdicts);
    }

    void itIsAlsoCalledWhereNothingMatches()
    {
        const QJsonObject phases =
            check("def count_delete():\n    before = str(game.basket)\n    clear()\n"
                  "    if before == str(game.basket): game.basket[0][0] = 0\n");
        QCOMPARE(phases["Count_Delete"]["cell"], "D9");
        QVERIFY(phases["Count_Delete"]["file"].toString().endsWith("a.py"));
    }

    void aPieceThatIsCopiedDownIsNoRefill()
    {
        const QString copies = R"(def drop_combo():
    top = game.basket[0][:]
    fall()
    for x in range(7):
        for row in game.basket:
            row[x] = row[x] or top[x]
)";
        QCOMPARE(verdictsIn(check(copies, "--skyfall on")), "Drop_Combo=wrong");
    }

    void theStepsAreTheGamesAndNotTheHooks()
    {
        m_folder->save("a.py",
                       Hooks + QString("def count_delete():\n    get_board()\n    clear()\n"));
        const QList<QJsonDocument> steps = stepsOf(m_board + " --code a.py");
        QCOMPARE(linesThatWrite(steps, "Count_Delete"),
                 (QStringList{idOf("berries.py", "basket[y][x + 2] = RIPE"),
                              idOf("berries.py", "basket[y][x] = 0")}));
        for (const QJsonDocument &step : steps)
            QVERIFY(step["line"] != "a.py:4" && step["line"] != "a.py:6");
    }

    void whileGetBoardFailsTheLastBoardStays()
    {
        m_folder->save("a.py",
                       Hooks
                           + QString("def count_delete():\n    last = game.basket.pop()\n"
                                     "    last[:3] = 0, 0, 0\n    game.basket.append(last)\n"));
        QCOMPARE(linesThatWrite(stepsOf(m_board + " --code a.py"), "Count_Delete"),
                 {idOf("a.py", "append")});
    }

    void theAdapterIsNamedWhereItsOwnLineWrote()
    {
        m_folder->save(
            "a.py",
            Hooks
                + QString("import pebbles\ndef combo_delete():\n    rows = [[n or '.' for n in "
                          "row] for row in game.basket]\n"
                          "    game.basket = [[n != '.' and n or 0 for n in row] for row in "
                          "pebbles.fallen(pebbles.without(rows, pebbles.matches(rows)))]"));
        const QJsonValue fault = m_folder->check("a.py")["Combo_Delete"];
        QCOMPARE(fault["wave"], 2);
        QCOMPARE(linesThatWrite(stepsOf(m_board + " --code a.py"), "Combo_Delete"),
                 {idOf("a.py", "pebbles.fallen")});
    }

    void aCellThatIsWrittenOverIsBlamedOnThatLine()
    {
        m_folder->replace("berries.py", "                basket[y][x] = 0",
                          "                basket[y][x] = 0\n                basket[0][0] = 7");
        const QJsonValue fault = check("def count_delete(): clear()")["Count_Delete"];
        QCOMPARE(fault["line"], m_folder->lineOf("berries.py", "[0][0] = 7"));
        QVERIFY(fault["lead"].isUndefined());
    }

    void aRefillLeavesARunsResultAsOurs()
    {
        m_folder->save("a.py", Hooks + QString("def count_delete(): clear(); fall(); refill()"));
        const auto finalOf = [&](const QString &options) {
            return QJsonDocument::fromJson(
                m_folder->run("run --json " + m_board + options).output.toUtf8())["final"];
        };
        QVERIFY(!finalOf(" --rules match3").isUndefined());
        QCOMPARE(finalOf(" --code a.py"), finalOf(" --rules match3"));
    }

    void aFaultOfTheAdapterComesBeforeAnyVerdict_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("message");
        QTest::newRow("upside down") << "return game.basket"
                                     << "return game.basket[::-1]"
                                     << "a.py, line 5: The mistake is in the adapter";
        QTest::newRow("columns") << "return game.basket"
                                 << "return zip(*game.basket)"
                                 << "9 rows of 7 cells";
        QTest::newRow("an error") << "return game.basket"
                                  << "return game.bucket"
                                  << "a.py, line 6: The adapter cannot";
        QTest::newRow("a bad setting") << "colors=5"
                                       << "garbage=no"
                                       << "a.py, line 1: garbage";
        QTest::newRow("no settings") << "# combosheet"
                                     << "import pygame_or_so #"
                                     << "needs a settings line";
    }

    void aFaultOfTheAdapterComesBeforeAnyVerdict()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, message);
        m_folder->save("a.py",
                       QString(Hooks).replace(before, after) + "def count_delete(): clear()");
        const Outcome outcome = m_folder->run("check --code a.py");
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.output, QString());
        QVERIFY2(outcome.errors.contains(message), qPrintable(outcome.errors));
    }

    void otherRulesThatPassAreNamedFirst()
    {
        const auto messageUnder = [&](const QString &options) {
            const QJsonValue fault = check("def count_delete(): clear()", options)["Count_Delete"];
            return fault["verdict"].toString() + ": " + fault["message"].toString();
        };
        QVERIFY(messageUnder("--rules diagonals")
                    .startsWith("wrong: The code would be correct under other rules: rules=pad, or "
                                "rules=match3."));
        QVERIFY(messageUnder("--min-group 4").contains("min-group=3."));
        m_folder->replace("berries.py", "HIGH - 2", "HIGH - 3");
        QVERIFY(messageUnder("--rules diagonals")
                    .contains(QRegularExpression("^wrong: [D-J][0-9]+ holds")));
        QVERIFY(m_folder->run("check --boards 0 --code a.py")
                    .output.contains("“match3” rules, on a board of 7x9 with 5 colours"));
    }

    void aFaultThatNeedsEarlierBoardsSaysSo()
    {
        const QJsonObject phases = check("calls = []\ndef count_delete():\n    calls.append(1)\n   "
                                         " if len(calls) < 50: clear()\n");
        QVERIFY(phases["Count_Delete"]["message"].toString().contains("depends on earlier boards"));
    }

    void whatWouldPlayTheGameIsPassedOverWithANote()
    {
        m_folder->save("best.txt", "7");
        m_folder->save("berries.py", m_folder->text("berries.py") + R"(import pygame, time, os
class Berry(pygame.sprite.Sprite): pass
name = input()
picture = open("missing.png")
best = int(open("best.txt").read())
open(os.path.join(os.path.dirname(__file__), "best.txt"), "a").write(" ")
while True:
    time.sleep(60)
loaded = True
)");
        m_folder->save("a.py", Hooks
                                   + QString("def count_delete(): clear(); print(game.best, "
                                             "game.loaded, bool(game.Berry()))"));
        const Outcome outcome = m_folder->run("run --code a.py " + m_board);
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY(outcome.output.startsWith("7 True True"));
        QCOMPARE(outcome.errors.count("skipped"), 3);
        for (const char *words : {"name = ", "picture = ", "while True"})
            QVERIFY(outcome.errors.contains(
                QString("berries.py, line %1:").arg(m_folder->lineOf("berries.py", words))));
        QCOMPARE(m_folder->text("best.txt"), "7");
    }

    void aSyntaxErrorInTheGameNamesItsLine()
    {
        m_folder->replace("berries.py", "def pick():", "def pick()");
        m_folder->save("a.py", Hooks);
        QVERIFY(m_folder->run("check --code a.py")
                    .errors.contains(QString("berries.py, line %1: SyntaxError")
                                         .arg(m_folder->lineOf("berries.py", "def pick"))));
    }

    void aScriptIsJudgedByItsAnswerAndPlacedByItsGrid()
    {
        const QString script = "chains.py --judge baekjoon-11559";
        const QString right = m_folder->text("chains.py");
        QCOMPARE(verdictsIn(m_folder->check(script)), "Combo_Delete=right");
        const QList<QJsonDocument> steps = stepsOf("B...../RRRR.. --code " + script);
        QCOMPARE(steps.front()["line"], "chains.py:1");
        QCOMPARE(linesThatWrite(steps, "Combo_Delete"),
                 (QStringList{idOf("chains.py", "field[a][b], popped"),
                              idOf("chains.py", "= column[y]")}));

        m_folder->replace("chains.py", "for x in range(6):\n            column",
                          "for x in range(5):\n            column");
        QJsonValue fault = m_folder->check(script)["Combo_Delete"];
        QVERIFY(fault["message"].toString().contains("never all landed"));
        QCOMPARE(fault["wave"], 1);

        m_folder->save("chains.py",
                       QString(right).replace("= \".\", True",
                                              "= \".\", True\n            if popped: return True"));
        fault = m_folder->check(script)["Combo_Delete"];
        QCOMPARE(fault["verdict"], "wrong");
        QCOMPARE(fault["line"], m_folder->lineOf("chains.py", "field[a][b], popped"));

        m_folder->save("chains.py", QString(right).replace("print(count)", "print(count + 1)"));
        QVERIFY(m_folder->check(script)["Combo_Delete"].toObject()["message"].toString().contains(
            "how the game works out its answer"));
    }

    void aScriptsHelperMayHaveAPhasesName()
    {
        m_folder->replace("chains.py", "def main", "def count(board, x):\n    return x\ndef main");
        QCOMPARE(verdictsIn(m_folder->check("chains.py --judge baekjoon-11559")),
                 "Combo_Delete=right");
        m_folder->save("mine.py", "def count(board: list, count, extra=1):\n    return 1 / 0\n");
        QCOMPARE(verdictsIn(m_folder->check("mine.py --judge baekjoon-11559")), "Count=error");
    }

    void aScriptMayUseAJudgesFiles()
    {
        m_folder->save("moo.py", "rows = open('mooyomooyo.in').read().split()[2:]\nout = "
                                 "open('mooyomooyo.out', 'w')\nout.write('\\n'.join(rows))\n");
        QCOMPARE(m_folder->run("run RRB....... --code moo.py --judge usaco-mooyo").exitCode, 0);
        QVERIFY(m_folder->run("run RRRR...... --code moo.py --judge usaco-mooyo")
                    .errors.contains("It printed 1 for D20"));
        QVERIFY(!QFile::exists(m_folder->path("mooyomooyo.out")));
    }

    void codeWithNoPhaseIsToldOfAdapt()
    {
        for (const char *game : {"berries.py", "gems/main.py", "chains.py", "pebbles.py"})
            QVERIFY2(
                m_folder->run(QString("check --code ") + game).errors.contains("combosheet adapt"),
                game);
    }

    void aWorkbookBringsItsCellsAndNames()
    {
        if (!combosheet::xlsxReaderMissingPackage().isEmpty() || !hasTool("sh"))
            QSKIP("workbooks cannot be read, or there is no sh");
        const QString script = "python3 '%1' '%2' game.xlsm";
        QCOMPARE(runShell(script.arg(sourcePath("tests/code/with_sheets.py"),
                                     sourcePath("tests/fixtures/code/pad_workbook.xlsm")),
                          m_folder->path("."))
                     .exitCode,
                 0);
        m_folder->save("rows.bas", VbaGame);
        m_folder->save("a.bas", VbaAdapter);
        const QString code = " --code a.bas --code rows.bas --code game.xlsm";
        QCOMPARE(verdictsIn(m_folder->check(code.sliced(8))), "Count_Delete=right");
        QCOMPARE(linesThatWrite(stepsOf("BGBG/RRRB" + code), "Count_Delete"),
                 {idOf("rows.bas", "ClearContents")});

        QCOMPARE(m_folder->run("export BGBG/RRRB -o kept.json" + code).exitCode, 0);
        QCOMPARE(m_folder->run("run kept.json").exitCode, 0);
        // Without an adapter, the workbook's cells are nobody else's business.
        QCOMPARE(
            m_folder
                ->run("export RRRBGL/BGLDHB/GLDHBG/BGLDHB/GLDHBG -o plain.json --code game.xlsm")
                .exitCode,
            0);
        QVERIFY(m_folder->text("kept.json").contains("Rules"));
        QVERIFY(!m_folder->text("plain.json").contains("\"sheets\""));

        m_folder->replace("a.bas", "Get_Board = Range(\"Field\")",
                          "Get_Board = Range(\"Field\").Offset(1)");
        QVERIFY(m_folder->run("check" + code).errors.contains("The mistake is in the adapter"));
    }
};

COMBOSHEET_SUITE(OwnGameTest)
#include "own_game_test.moc"
