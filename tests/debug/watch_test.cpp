#include "core/debug/breakpoint.h"
#include "core/debug/variables.h"
#include "tests/support/lab_support.h"
#include "tests/support/user_run.h"

using namespace combosheet;
using namespace combosheet::test;

/// Watches, and conditions that name the user's variables.
class WatchTest : public QObject
{
    Q_OBJECT

    using Examples = std::initializer_list<std::pair<const char *, const char *>>;

    /// An expected value that starts with "!" is a part of the error.
    static void expect(const Cursor &cursor, Examples examples)
    {
        for (const auto &example : examples) {
            QString value;
            const QString error = labErrorOf(
                [&] { value = QString::fromStdString(valueOfWatch(example.first, cursor)); });
            const QString wanted = example.second;
            QVERIFY2(wanted.startsWith('!') ? error.contains(wanted.sliced(1)) : value == wanted,
                     qPrintable(QString(example.first) + " gives " + value + error));
        }
    }

private slots:
    void initTestCase()
    {
        if (!isPythonInstalled())
            QSKIP("There is no python3.");
    }

    void calculatesInABuiltInPhase()
    {
        const auto run = std::make_shared<const Run>(padSetup(ArchBoard));
        expect(Cursor(run, run->find(&ComboHeight, 1)->begin + 1),
               {{"1 + 2 * -3", "-5"},
                {"(1 + 2) / 4 - 0.5", "0.25"},
                {"-7 \\ 2", "-3"},
                {"-7 // 2", "-4"},
                {"-7 Mod 3", "-1"},
                {"-7 % 3", "2"},
                {"7 \\ 2 * 2", "1"},
                {"7 // 2 * 2", "6"},
                {"'a b' < \"b\" and not False", "True"},
                {"len('火水')", "2"},
                {"wave", "1"},
                {"Cells(9, 3 + 1).Value", "2"},
                {"range(\"d17\")", "10"},
                {"Cells(1, 1) = \"\"", "True"},
                {"board[0][1] + horizontal[2][0] + count[0][0]", "13"},
                {"board[-1][-1]", "6"},
                {"len(board) * len(board[0])", "30"},
                {"board[5][0]", "!no such item"},
                {"Cells(0, 1)", "!no such cell"},
                {"1 / 0", "!divided by zero"},
                {"'a' * 2", "!not a number"},
                {"pass > 1", "!“pass” has no value here"},
                {"nobody", "!“nobody” has no value here"},
                {"1 +", "!Column 4"},
                {"'open", "!closing quote"},
                {"Range('nowhere')", "!Column 7"}});
    }

    void readsVbaVariables()
    {
        const auto run = runOfUserCode(
            "Const SIDE = 6\nDim Total\nType Spot\nx As Long\nEnd Type\nSub Combo_Wide()\n"
            "Dim a(1 To 2, 5 To 6), big(500), p(1) As Spot, q As New Collection\n"
            "count = 11: wave = 12: red = 13: b1 = 14: D9 = 15: 個数１ = 16: Total = 17\n"
            "a(2, 5) = \"x\": a(1, 6) = True: With p(1): .x = 3: End With: q.Add Array(8, 9)\n"
            "Set c = [E9]: [K2] = 2.5: [D15] = \"y\"\n"
            "Set d = CreateObject(\"Scripting.Dictionary\"): d(\"k\") = 4\n"
            "S 1\nEnd Sub\nSub S(n)\nn = 2\nEnd Sub");
        expect(cursorAtLine(run, 12), {{"COUNT + Wave + red + B1 + d9", "65"},
                                       {"個数１ + side + total", "39"},
                                       {"a(2, 5)", "\"x\""},
                                       {"a(1, 6) = True and a(1, 5) = 0", "True"},
                                       {"a(0, 5)", "!no such item"},
                                       {"big(400)", "!not recorded"},
                                       {"len(big)", "501"},
                                       {"p(1).x", "3"},
                                       {"q(q.Count)(1)", "9"},
                                       {"d(\"k\")", "4"},
                                       {"c", "E9"},
                                       {"c.Value = Cells(c.Row, c.Column) and c = E9", "True"},
                                       {"K2 + Cells(2, 11)", "5"},
                                       {"D15 = \"y\"", "True"},
                                       {"n", "!no value here"}});
        expect(cursorAtLine(run, 15), {{"n + Total", "19"}, {"b1", "!no value"}, {"red", "1"}});
        expect(Cursor(run, run->find(&ComboHeight, 1)->begin + 1),
               {{"Total", "17"}, {"wave", "1"}});
    }

    void readsPythonVariables()
    {
        const auto run =
            runOfUserCode("def combo_wide(board, horizontal):\n"
                          "    r, count, name = 3, [[1, 2], [3]], 'a,b'\n"
                          "    todo, seen, ages = [(4, 5), (6, 7)], {1, 2}, {'a': None}\n"
                          "    fill(horizontal)\n"
                          "def fill(board):\n"
                          "    board[0][0] = 77\n");
        expect(cursorAtLine(run, 4), {{"r", "3"},
                                      {"R", "1"},
                                      {"Todo", "!no value"},
                                      {"count[1][0] + count[0][-1]", "5"},
                                      {"len(count[1]) + len(seen) + len(name)", "6"},
                                      {"todo[-1][0]", "6"},
                                      {"todo", "[(4, 5), (6, 7)]"},
                                      {"name == \"a,b\" and ages['a'] == None", "True"},
                                      {"board[0][0]", "5"}});
        expect(cursorAtLine(run, 6), {{"board[0][0]", "77"}});
    }

    void comparesItemsAndNotTheirShortenedText()
    {
        const auto python = runOfUserCode(
            "def combo_wide(board):\n"
            "    a = [[0] * 12 for _ in range(12)]; b = [row[:] for row in a]; same = b[:]\n"
            "    b[11] = b[11][:11] + [1]; copy = [list(row) for row in board]\n"
            "    big, huge, longer = [0] * 500, [0] * 499 + [1], [0] * 501\n"
            "    s, t, n, m = 'x' * 99 + 'a', 'x' * 99 + 'b', 2**70, 2**70 + 1\n"
            "    d, e, f = {1: (2, 3), 4: 5}, {4: 5, 1: (2, 3)}, {1: (2, 9), 4: 5}\n"
            "    p, q, r = set(range(50)), set(range(49)) | {77}, (1, 2)\n"
            "    done = True\n");
        expect(cursorAtLine(python, 8), {{"a == b", "False"},
                                         {"a < b", "True"},
                                         {"a == same", "True"},
                                         {"a[10] == b[10]", "True"},
                                         {"copy == board", "True"},
                                         {"big == huge", "!not recorded"},
                                         {"big == longer", "False"},
                                         {"s == t", "!not recorded"},
                                         {"s == 'y'", "False"},
                                         {"n == m", "!not recorded"},
                                         {"n > 0", "True"},
                                         {"d == e", "True"},
                                         {"d == f", "False"},
                                         {"p == q", "False"},
                                         {"r < d[1]", "True"}});
        const auto vba =
            runOfUserCode("Sub Combo_Wide()\nDim a(4, 5), b(4, 5), c(4, 5), d(20, 20), e(20, 20)\n"
                          "b(4, 5) = 1: e(20, 20) = 1: x = 0.1 + 0.2\ndone = True\nEnd Sub");
        expect(cursorAtLine(vba, 4), {{"a = b", "False"},
                                      {"a = c", "True"},
                                      {"d = e", "!not recorded"},
                                      {"x = 0.3", "False"}});
    }

    void aBreakpointMayNameThem()
    {
        for (const std::string source :
             {"Sub Combo_Wide()\nDive 1\nEnd Sub\nSub Dive(count)\ndone = count > 2\n"
              "If Not done Then Dive count + 1\nEnd Sub",
              "def combo_wide():\n    dive(1)\n\ndef dive(count):\n    done = count > 2\n"
              "    if not done: dive(count + 1)"}) {
            const auto run = runOfUserCode(source);
            const auto at = [&](const char *condition) {
                return Breakpoint{std::string(cursorAtLine(run, 5).step()->line->id), condition};
            };
            QCOMPARE(hitsOf(*run, {at("count Mod 2 = 0 and wave = 1")}),
                     std::vector{cursorAtLine(run, 5, 2).number()});
            QCOMPARE(hitsOf(*run, {at("done and wave = 1")}),
                     std::vector{cursorAtLine(run, 5, 3).number()});
            validate(at("done"), run->rules(), run->userPhases()->source());
            QVERIFY_THROWS_EXCEPTION(
                Error, validate(at("dome"), run->rules(), run->userPhases()->source()));
            QVERIFY_THROWS_EXCEPTION(Error, validate(at("done"), run->rules()));
            QCOMPARE(labErrorOf([&] {
                         validate(at("DONE"), run->rules(), run->userPhases()->source());
                     }).isEmpty(),
                     source.starts_with("Sub"));
        }
    }
};

COMBOSHEET_SUITE(WatchTest)
#include "watch_test.moc"
