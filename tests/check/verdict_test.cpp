#include "core/check/code_check.h"
#include "core/code/files/programs.h"
#include "core/engine/faults.h"
#include "core/io/tr.h"
#include "tests/app/running.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// What a check says of code that is nearly right.
class VerdictTest : public QObject
{
    Q_OBJECT

    static constexpr char Wide[] = R"(def combo_wide(board, horizontal):
    for r, row in enumerate(board):
        horizontal[r][:] = row
        for c in range(len(row) - 2):
            if row[c] == row[c + 1] == row[c + 2]:
                for k in range(3):
                    horizontal[r][c + k] = row[c] * 10
)";
    static constexpr char Count[] = R"(def count(merged, count):
    number = 0
    for r in range(4, -1, -1):
        for c in range(6):
            if merged[r][c] >= 10 and count[r][c] == 0:
                number += 1
                spread(merged, count, r, c, number)
def is_inside(r, c):
    return 0 <= r < 5 and 0 <= c < 6
def spread(merged, count, r, c, number):
    count[r][c] = number
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if is_inside(y, x) and count[y][x] == 0 and merged[y][x] == merged[r][c]:
            spread(merged, count, y, x, number)
)";
    static constexpr char Refill[] = R"(import random
def color_reset(board, colors):
    start = random.randrange(colors)
    for r, row in enumerate(board):
        for c in range(6):
            row[c] = row[c] or random.randint(1, colors)
)";
    static constexpr char WideInVba[] = R"(Sub Combo_Wide()
    For r = 9 To 13
        For c = 4 To 9
            n = RunFrom(r, c)
            If n >= 3 Then
                Cells(r + 6, c).Resize(1, n) = Cells(r, c) * 10
            End If
        Next
    Next
End Sub
Function RunFrom(r, c)
    Do While Cells(r, c) <> 0 And Cells(r, c + k) = Cells(r, c)
        k = k + 1
    Loop
    RunFrom = k
End Function
)";

    static std::shared_ptr<Program> programOf(const QString &source)
    {
        const char *name = source.contains("End Sub") ? "mine.bas" : "mine.py";
        return readProgram({{name, source.toStdString()}}, Rules());
    }

    static CodeCheckResult check(const std::shared_ptr<Program> &program)
    {
        CodeCheckRequest request{.program = program, .randomBoards = 0};
        request.setup.rules.skyfall = Skyfall::Random;
        return checkCode(request);
    }

private slots:
    void initTestCase()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
    }

    void withoutASlipEachIsRight()
    {
        for (const char *source : {Wide, Count, Refill, WideInVba})
            QVERIFY2(check(programOf(source)).passes(), source);
    }

    void aSlipIsExplained_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("words");
        const auto slip = [](QString source, const char *right, const char *wrong,
                             const char *words) {
            QTest::addRow("%s: %s", right, wrong) << source.replace(right, wrong) << words;
        };
        slip(Wide, "len(row) - 2", "len(row) - 3",
             "the code never looked at H13. The loop around line 5 got only as far as G13.");
        slip(Wide, "range(3)", "range(2)",
             "(mine.py, line 7): F19 holds 1, but it should hold 10. The code marked E19 on line "
             "7, but never F19");
        slip(Wide, "== row[c + 2]", "", "is marked, but D13 is not in a row of three.");
        slip(Wide, "len(row) - 2", "len(row) - 1",
             "In `row[c + 2]` the index is 6. But `row` has 6 items");
        slip(Wide, "[r][c + k]", "[c + k][r]", "H15 is marked, but H9 is not in a row of three.");
        slip(Wide, "horizontal[r][:]", "horizontal[r + 1][:]",
             "But `horizontal` has 5 items, so its indexes are 0 to 4.");
        slip(Wide, "= row[c] * 10", "== row[c] * 10", "On line 7, `==` only compares");
        slip(Wide, "= row[c] * 10", "*= 10", "more than once. Take the value from the board");
        slip(Wide, "row[c] * 10", "row[c]", "A matched cell holds its value times 10.");
        slip(Wide, "horizontal[r][:] = row", "horizontal = [[0] * 6] * 5",
             "the name `horizontal` is given a new list");
        slip(Wide, "c in range(len(row) - 2)", "c in range(-1, len(row) - 2)",
             "a negative index counts from the other end");
        slip(Wide, "row[c] * 10", "rwo[c] * 10", "name 'rwo' is not defined");
        slip(Count, "(r - 1, c), ", "", "touch and are both fire, but got");
        slip(Count, "== merged[r][c]", ">= 10", ", but both got the number 1.");
        slip(Count, "number += 1", "number = 1", "oth got the number 1.");
        slip(Count, ">= 10", "> 10",
             "The code looked at D31 in Merged on line 5, where the test was false.");
        slip(Count, "range(4, -1, -1)", "range(4, 0, -1)",
             "The loop around line 5 got only as far as D28 in Merged.");
        slip(Count, "return 0 <=", "0 <=",
             "uses the result of `is_inside` on line 13, but `is_inside` returns nothing");
        for (const char *wrong : {"if r < 0: return False\n    0 <= r < 5 and 0 <= c < 6",
                                  "if r < 0: return False\n    (r < 5 and 0 <= c < 6) == True",
                                  "if r < 0 or r > 4 or c < 0 or c > 5: return False\n"
                                  "    else: True"})
            slip(Count, "return 0 <= r < 5 and 0 <= c < 6", wrong,
                 "`is_inside` works out a value but does not return it, and so gives `None`.");
        slip(Count, "number += 1", "number + 1", "a value is worked out, but nothing keeps it.");
        slip(Count, "merged[r][c] >= 10 and ", "", "but is not matched, so it joins no group.");
        slip(WideInVba, "n >= 3", "n > 3", "Then the test on line 5 was false.");
        slip(WideInVba, "9 To 13", "9 To 12",
             "never looked at D13. The loop around line 12 got only as far as D12");
        slip(WideInVba, "    RunFrom = k\n", "",
             "uses the result of RunFrom on line 4, but RunFrom never sets one");

        slip(Count, ", (r, c - 1)", "", "did not spread to the left.");
        slip(WideInVba, "r + 6", "r + 5", "Every mark is one cell too far up.");
        slip(WideInVba, "RunFrom = k", "RunFrom = kk",
             "The name kk is used on line 15 and nowhere else");

        slip(WideInVba, "r = 9 To 13", "r = 13 To 9",
             "The last line that it ran was line 2. The loop on line 2 never runs");
        slip(WideInVba, "n >= 3", "3 <= n = 3", "On line 5, there are two comparisons in a row");

        slip(WideInVba, "Cells(r + 6, c).Resize(1, n)", "Cells(c, r + 6).Resize(n, 1)",
             "On line 6, the code wrote 10 to S4, which is outside the layers. S4 is D19 with the "
             "row and the column swapped.");
        const QString cellByCell = QString(Wide).replace(
            "horizontal[r][:] = row", "for c in range(6): horizontal[r][c] = row[c]");
        slip(cellByCell, "        for c in range(len", "    for c in range(len",
             "Except on line 3, the code never looked at D9. The loop around line 5 looked only "
             "at row 13.");

        const char *draw = "random.randint(1, colors)";
        slip(Refill, draw, "start + 1", "D9 and E9 got the same colour every time");
        slip(Refill, draw, "(start + r + c) % colors + 1", "always followed from that of D9");
        slip(Refill, draw, "(r + c) % colors + 1", "D9 became fire every time");
        slip(Refill, "start = random.randrange(colors)", "random.seed(1)", "every time");
        slip(Refill, draw, "round(random.random() * 5) + 1", "A fair draw would give about 400.");
        slip(Refill, draw, "(start + random.randrange(3)) % colors + 1",
             "never used more than 3 of the 6");
    }

    void aSlipIsExplained()
    {
        QFETCH(QString, source);
        QFETCH(QString, words);
        const CodeCheckResult result = check(programOf(source));
        QVERIFY(result.firstFailure() && result.notes.empty());
        const QString sentence = toQString(result.firstFailure()->fault->sentence);
        QVERIFY2(sentence.contains(words), qPrintable(sentence));
    }

    void aLineThatCalculatesNothingIsNotToldToKeepItsValue()
    {
        for (const QString line : {"try: board[0][6]\n    except IndexError: pass", "print"}) {
            const CodeCheckResult result =
                check(programOf("def combo_wide(board, horizontal):\n    " + line));
            const QString sentence = toQString(result.firstFailure()->fault->sentence);
            QVERIFY2(!sentence.contains("nothing keeps it"), qPrintable(sentence));
        }
    }

    void aMissingWriteLeadsToTheTestThatWasFalse()
    {
        const auto program = programOf(QString(WideInVba).replace("n >= 3", "n > 3"));
        const auto [run, code] = CodeRun::record(program, padSetup(), Progress::unwatched());
        const Fault &fault = code->faults().front();
        QCOMPARE(fault.place.line, 0); // No line wrote the cell.
        QCOMPARE(wayTo(fault)(), "Go to that line");
        QCOMPARE(Cursor(run, stepOf(fault, *run)).step()->line->id, "mine.bas:5");
    }

    void codeThatLooksAtACopyIsNotSaidNeverToLook()
    {
        const QString ofOwnRow =
            QString(Wide).replace("horizontal[r][:] = row", "row = horizontal[r] = row[:]");
        const QString returned = QString(Wide)
                                     .replace(", horizontal):", "):\n    horizontal = [[]] * 5")
                                     .replace("[:] = row", " = row[:]")
                                 + "    return horizontal";
        for (QString source : {ofOwnRow, returned}) {
            const CodeCheckResult result =
                check(programOf(source.replace("== row[c + 2]", "== 9")));
            QVERIFY(result.firstFailure()->fault->wrong);
            QVERIFY(!toQString(result.firstFailure()->fault->message).contains("never looked"));
        }
    }

    void aTestThatFoundTheCellIsNotBlamed()
    {
        const CodeCheckResult result =
            check(programOf(QString(Wide).replace("range(3)", "range(2)")));
        QVERIFY(result.firstFailure()->fault->message.ends_with("next to it."));
    }

    void aWrongCellKeepsItsLineThoughALaterWaveNeverEnds()
    {
        const CodeCheckResult result =
            check(programOf("calls = []\ndef drop_combo(board):\n    board[0][0] = 3\n"
                            "    calls.append(1)\n    while len(calls) > 1: pass"));
        QCOMPARE(result.firstFailure()->kind, PhaseVerdict::Kind::Wrong);
        QCOMPARE(result.firstFailure()->fault->place.line, 3);
    }

    void itKeepsItsLineThoughAnEarlierPhaseIsWrongToo()
    {
        CodeCheckRequest request{.randomBoards = 0};
        request.program = programOf("calls = []\ndef drop_combo(board):\n    board[0][0] = 3\n"
                                    "    calls.append(1)\n    while len(calls) > 1: pass\n"
                                    "def count(count):\n    count[0][0] = 0");
        request.userBoards = {fromLetters("GLDHGL/BDHGLD/RHGLDH/RGLDHG/RBBHGL", Pad)}; // Two waves.
        const CodeCheckResult result = checkCode(request);
        const auto drop = std::ranges::find(result.phases, "Drop_Combo", &PhaseVerdict::phase);
        QCOMPARE(drop->kind, PhaseVerdict::Kind::Wrong);
        QCOMPARE(drop->fault->place.line, 3);
    }

    void aFaultInTheFifthWaveIsFound()
    {
        const auto program = programOf("waves = []\ndef wave_start():\n    waves.append(1)\n"
                                       + QString(Wide) + "    assert len(waves) < 5");
        const CodeCheckResult result = check(program);
        QVERIFY(result.firstFailure());
        QCOMPARE(result.firstFailure()->fault->wave, 5);
    }

    void aFairRefillPassesUnderEverySeed()
    {
        const auto program = programOf(Refill);
        for (Seed seed = 2; seed < 22; ++seed) {
            CodeCheckRequest request{.program = program, .setup = {.seed = seed}};
            QVERIFY(
                !checkRandomness(phaseFor(Pad, Role::Refill), request, {}, Progress::unwatched()));
        }
    }

    void aReturnedValueMattersOnlyWhenTheListsAreWrong()
    {
        const QString misfit = QString(Wide) + "    return [[1, 2, 3]]";
        QVERIFY(check(programOf(misfit)).passes());
        const CodeCheckResult result = check(programOf(QString(misfit).replace("* 10", "* 9")));
        QCOMPARE(result.firstFailure()->kind, PhaseVerdict::Kind::Wrong);
        QVERIFY(toQString(result.firstFailure()->fault->message).contains("number of rows is 1"));
        // Lists that it was never given are not its answer, even where blank ones would do.
        QVERIFY(!check(programOf("def combo_wide(board):\n    return [[10] * 6] * 5")).passes());
    }

    void aMisspeltPhaseIsNamed()
    {
        const auto notes = [](const char *name, const char *rest = "") {
            const QString source = QString("def %1(board):\n    x = 1\n%2").arg(name, rest);
            return notesOn(*programOf(source), Pad).join(' ');
        };
        for (const char *name : {"combo_wid", "ComboWide", "combo_wdie", "cambo_wid"})
            QVERIFY2(notes(name).contains("Did you mean combo_wide?", Qt::CaseInsensitive), name);
        QVERIFY(notes("colour_reset").contains("Did you mean color_reset?"));
        QVERIFY(!notes("counts", "counts([])").contains("Did you mean"));
        QVERIFY(!notes("combo_delete").contains("Did you mean"));
    }
};

COMBOSHEET_SUITE(VerdictTest)
#include "verdict_test.moc"
