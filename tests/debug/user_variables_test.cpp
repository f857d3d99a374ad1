#include "core/debug/stepping.h"
#include "core/debug/variables.h"
#include "core/engine/narration.h"
#include "tests/support/suite.h"
#include "tests/support/user_run.h"

#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// Variables, calls and output of the user's code, and stepping by its calls.
class UserVariablesTest : public QObject
{
    Q_OBJECT

    // The two have the same lines, so that one test fits both.
    static constexpr const char *VbaRecursion = "Dim total As Long\n"
                                                "Sub Combo_Wide()\n"
                                                "a = 7\n"
                                                "Dive 2\n"
                                                "a = 8\n"
                                                "End Sub\n"
                                                "Sub Dive(n)\n"
                                                "\n"
                                                "total = total + n\n"
                                                "If n > 1 Then Dive n - 1\n"
                                                "Debug.Print \"up \" & n\n"
                                                "End Sub\n"
                                                "Sub Compare()\n"
                                                "b = total\n"
                                                "End Sub\n";
    static constexpr const char *PythonRecursion = "total = 0\n"
                                                   "def combo_wide():\n"
                                                   "    a = 7\n"
                                                   "    dive(2)\n"
                                                   "    a = 8\n"
                                                   "\n"
                                                   "def dive(n):\n"
                                                   "    global total\n"
                                                   "    total = total + n\n"
                                                   "    if n > 1: dive(n - 1)\n"
                                                   "    print('up', n)\n"
                                                   "\n"
                                                   "def compare():\n"
                                                   "    b = total\n";

    /// "n=2 total=2*", with a star on what has just changed.
    static QString listed(const std::vector<ShownVariable> &variables)
    {
        QStringList words;
        for (const ShownVariable &variable : variables)
            words << QString::fromStdString(variable.name + '=' + variable.text
                                            + (variable.isChanged ? "*" : ""));
        return words.join(' ');
    }

    /// "combo_wide:4 a=7|dive:9 n=2"
    static QString callsListed(const Cursor &cursor)
    {
        QStringList calls;
        for (const ShownCall &call : callsAt(cursor)) {
            const std::string line = call.lineId.substr(call.lineId.find(':'));
            calls << QString::fromStdString(call.procedure + line).toLower() + ' '
                         + listed(call.variables);
        }
        return calls.join('|');
    }

    static ShownTable tableAt(const Cursor &cursor, const std::string &name)
    {
        const std::vector<ShownVariable> variables = shownVariablesAt(cursor);
        return variables
            .at(std::ranges::find(variables, name, &ShownVariable::name) - variables.begin())
            .table.value();
    }

    static QString sentenceAtLine(const std::shared_ptr<const Run> &run, int line, int visit = 1)
    {
        return QString::fromStdString(sentenceAt(cursorAtLine(run, line, visit)));
    }

    static void addBothLanguages()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("VBA") << VbaRecursion;
        QTest::newRow("Python") << PythonRecursion;
    }

private slots:
    void initTestCase()
    {
        if (!isPythonInstalled())
            QSKIP("There is no python3.");
    }

    void eachCallHasItsOwnVariables_data() { addBothLanguages(); }
    void eachCallHasItsOwnVariables()
    {
        QFETCH(QString, source);
        const auto run = runOfUserCode(source.toStdString());
        QCOMPARE(callsListed(cursorAtLine(run, 4)), "combo_wide:4 a=7");
        const Cursor deepest = cursorAtLine(run, 9, 2);
        QCOMPARE(listed(shownVariablesAt(deepest)), "n=1 total=3*");
        QCOMPARE(callsListed(deepest), "combo_wide:4 a=7|dive:10 n=2|dive:9 n=1");
        QCOMPARE(callsListed(cursorAtLine(run, 11, 2)), "combo_wide:4 a=7|dive:11 n=2");
        QVERIFY(cursorAtLine(run, 5).sheet().userVariablesAt(1).empty());
        QCOMPARE(listed(shownVariablesAt(cursorAtLine(run, 14))), "b=3* total=3");

        const Cursor builtIn(run, run->find(&ComboHeight, 1)->begin + 2);
        QVERIFY(shownVariablesAt(builtIn).empty() && callsAt(builtIn).empty());
        QCOMPARE(outputAt(builtIn), (std::vector<std::string>{"up 1", "up 2"}));
        QCOMPARE(outputAt(cursorAtLine(run, 11)), std::vector<std::string>{"up 1"});
        QVERIFY(outputAt(deepest).empty());
    }

    void goingBackShowsTheSame_data() { addBothLanguages(); }
    void goingBackShowsTheSame()
    {
        QFETCH(QString, source);
        Cursor cursor(runOfUserCode(source.toStdString()));
        const auto picture = [&] {
            return listed(shownVariablesAt(cursor)) + callsListed(cursor)
                   + QString::number(outputAt(cursor).size());
        };
        QStringList pictures;
        for (; !cursor.atEnd(); cursor.forward(Level::Cell))
            pictures << picture();
        while (cursor.number() > 0) {
            cursor.back(Level::Cell);
            QCOMPARE(picture(), pictures.takeLast());
        }
    }

    void stepsOverAndOutOfCalls_data() { addBothLanguages(); }
    void stepsOverAndOutOfCalls()
    {
        QFETCH(QString, source);
        using enum Direction;
        const auto run = runOfUserCode(source.toStdString());
        const Cursor call = cursorAtLine(run, 4);
        const Cursor after = cursorAtLine(run, 5);
        QCOMPARE(stepOver(call, Forwards), after.number());
        QCOMPARE(stepOver(after, Backwards), call.number());
        QCOMPARE(stepOut(cursorAtLine(run, 9), Forwards), after.number());
        QCOMPARE(stepOut(cursorAtLine(run, 11, 2), Backwards), call.number());
        QCOMPARE(stepOut(cursorAtLine(run, 9, 2), Forwards), cursorAtLine(run, 11, 2).number());
        QCOMPARE(stepOut(call, Forwards), call.segment().end());
        QCOMPARE(stepOut(call, Backwards), call.segment().begin);

        const Segment &ours = *run->find(&ComboHeight, 1);
        const Cursor builtIn(run, ours.begin + 3);
        QCOMPARE(stepOver(builtIn, Forwards), ours.begin + 4);
        QCOMPARE(stepOver(builtIn, Backwards), ours.begin + 2);
        QCOMPARE(stepOut(builtIn, Backwards), ours.begin);
        QCOMPARE(stepOut(Cursor(run, ours.begin), Forwards), ours.end());
        QCOMPARE(stepOver(Cursor(run), Backwards), 0);
        QCOMPARE(stepOver(Cursor(run, run->stepCount()), Forwards), run->stepCount());
    }

    void aFailedLineKeepsItsCalls()
    {
        for (const char *source :
             {"Sub Combo_Wide()\nS 0\nEnd Sub\nSub S(n)\nn = F() / n\nEnd Sub\n"
              "Function F()\nF = 1\nEnd Function",
              "def combo_wide():\n    s(0)\n\ndef s(n):\n    n = f() / n\ndef f(): return 1"}) {
            const auto run = runOfUserCode(source);
            QCOMPARE(callsListed(Cursor(run, run->stepCount() - 1)), "combo_wide:2 |s:5 n=0");
        }
    }

    void aLimitAtACallLeavesThatCallOut()
    {
        // The steps run out just as line 4 calls S.
        const auto run = runOfUserCode("Sub Combo_Wide()\nDoEvents\nDo\nS 1\nLoop\nEnd Sub\n"
                                       "Sub S(n)\nn = 1\nEnd Sub");
        QCOMPARE(callsListed(Cursor(run, run->stepCount() - 1)), "combo_wide:4 ");
    }

    void aCaughtErrorEndsTheCallsThatItLeft()
    {
        for (const char *source :
             {"Sub Combo_Wide()\nOn Error Resume Next\nS 0\n\na = 1\nEnd Sub\n"
              "Sub S(n)\nn = 1 / n\nEnd Sub",
              "def combo_wide():\n    try:\n        s(0)\n    except Exception:\n        a = 1\n"
              "def s(n): return 1 / n"}) {
            const Cursor cursor = cursorAtLine(runOfUserCode(source), 5);
            QCOMPARE(callsListed(cursor), "combo_wide:5 a=1*");
            QVERIFY(cursor.sheet().userVariablesAt(1).empty());
        }
    }

    void vbaShowsArraysContainersAndScratchCells()
    {
        const auto run =
            runOfUserCode("Sub Combo_Wide()\n"
                          "Dim queue(1 To 300) As Long, seen(2 To 3, 4 To 6) As Boolean\n"
                          "Dim bag As New Collection, r As Range\n"
                          "queue(3) = 5\n"
                          "Paint seen\n"
                          "queue(200) = 6\n"
                          "bag.Add 4: Set same = bag: same.Add \"x\"\n"
                          "Set r = [E18]: r = 40\n"
                          "r = r * 10\n"
                          "[K2] = 1.5\n"
                          "[K2].Clear\n"
                          "Debug.Print \"done\"\n"
                          "End Sub\n"
                          "Sub Paint(marks)\nmarks(3, 5) = True\nEnd Sub");
        QCOMPARE(sentenceAtLine(run, 4), "queue(3) becomes 5.");
        QCOMPARE(sentenceAtLine(run, 5), "It calls `Paint`.");
        QCOMPARE(sentenceAtLine(run, 6), "queue(200) becomes 6.");
        QCOMPARE(sentenceAtLine(run, 7, 3), "same(2) becomes \"x\".");
        QCOMPARE(sentenceAtLine(run, 8), "r becomes E18.");
        QCOMPARE(sentenceAtLine(run, 9), "It reads 40 from E18. E18 becomes 400.");
        QCOMPARE(sentenceAtLine(run, 11), "K2 is emptied.");
        QCOMPARE(sentenceAtLine(run, 12), "It prints “done”.");

        const ShownTable queue = tableAt(cursorAtLine(run, 4), "queue");
        QVERIFY(!queue.hasRows && queue.isCutShort && queue.firstColumn == 1);
        QCOMPARE(queue.cells.at(0).at(2), "5");
        QVERIFY((queue.changed == std::vector<Cell>{{0, 2}}));
        const ShownTable seen = tableAt(cursorAtLine(run, 6), "seen");
        QVERIFY(seen.hasRows && !seen.isCutShort && seen.firstRow == 2 && seen.firstColumn == 4);
        QCOMPARE(seen.cells.at(1), (std::vector<std::string>{"False", "True", "False"}));
        QCOMPARE(tableAt(cursorAtLine(run, 7, 3), "bag").cells.at(0),
                 (std::vector<std::string>{"4", "\"x\""}));
        QVERIFY(listed(shownVariablesAt(cursorAtLine(run, 4))).contains("r=Nothing"));
        QVERIFY(listed(shownVariablesAt(cursorAtLine(run, 10))).endsWith("K2=1.5*"));
        QVERIFY(!listed(shownVariablesAt(cursorAtLine(run, 11))).contains("K2"));
    }

    void pythonShowsListsThroughEveryName()
    {
        const auto run = runOfUserCode("def combo_wide(board):\n"
                                       "    visited = [[False] * 2, [False] * 2, [False] * 2]\n"
                                       "    visited[2][1] = True\n"
                                       "    def mark(): visited[0][0] = True\n"
                                       "    mark()\n"
                                       "    row = visited[1]\n"
                                       "    row[0] = 'x'\n"
                                       "    row.append(3)\n");
        QCOMPARE(sentenceAtLine(run, 3), "visited[2][1] becomes True.");
        QCOMPARE(sentenceAtLine(run, 5), "It calls `mark`.");
        QCOMPARE(sentenceAtLine(run, 8), "row[2] becomes 3.");
        QCOMPARE(tableAt(cursorAtLine(run, 6), "visited").cells.at(0).at(0), "True");
        const ShownTable visited = tableAt(cursorAtLine(run, 8), "visited");
        QCOMPARE(visited.cells.at(1), (std::vector<std::string>{"'x'", "False", "3"}));
        QCOMPARE(visited.cells.at(2), (std::vector<std::string>{"False", "True", ""}));
        QVERIFY((visited.changed == std::vector<Cell>{{1, 2}}));
    }

    void whenRoomRunsOutAnArrayKeepsItsLine()
    {
        ValueTexts texts;
        UserValue array{
            .kind = UserValue::Kind::List, .line = "(1, 2)", .items = std::vector(1 << 18, 1)};
        const int first = texts.codeOf(array);
        int last = first;
        for (array.length = 1; array.length < 40; ++array.length)
            last = texts.codeOf(array);
        QVERIFY(texts.userValueOf(first).isTable() && !texts.userValueOf(last).isTable());
        QCOMPARE(texts.textOf(last), "(1, 2)");
    }
};

COMBOSHEET_SUITE(UserVariablesTest)
#include "user_variables_test.moc"
