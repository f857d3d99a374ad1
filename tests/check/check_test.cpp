#include "core/check/check.h"
#include "core/engine/engine.h"
#include "core/engine/scorer.h"
#include "core/lab/shrink.h"
#include "core/lab/test_boards.h"
#include "tests/check/solvers.h"
#include "tests/support/lab_support.h"

using namespace combosheet;
using namespace combosheet::test;

class CheckTest : public QObject
{
    Q_OBJECT

    QString m_python = pythonItself();

    CheckRequest example(const QString &name) const
    {
        return {.program = {{m_python, "-BS", sourcePath("resources/examples/" + name)}, {}, 60},
                .randomBoards = 50};
    }
    CheckRequest script(const QString &code) const
    {
        return {.program = {{m_python, "-S", "-c", code}, {}, 60}};
    }

    static bool isPlayable(const Board &board, const Rules &rules)
    {
        return std::ranges::none_of(readingOrder(board.size()), [&](Cell cell) {
            return board[cell] == Orb::Empty
                   && (!rules.game->hasGravity || board.value(cell.above()) != Orb::Empty);
        });
    }

private slots:
    void init()
    {
        if (m_python.isEmpty() && QByteArray(QTest::currentTestFunction()).contains("Program"))
            QSKIP("The example programs need python3.");
    }

    void boardsAreFullSizeWithNoHoles()
    {
        for (const Game *game : games()) {
            const Setup setup = Setup::defaults(*game);
            const std::vector<TrickyBoard> tricky = trickyBoards(setup.rules);
            QVERIFY(tricky.size() > 100);
            for (int number = 0; number < std::ssize(tricky); ++number) {
                for (const Board &board :
                     {tricky[number].board, randomTestBoard(setup.rules, 1, number)}) {
                    validate(withBoard(setup, board));
                    QVERIFY(isPlayable(board, setup.rules));
                }
            }
        }
    }

    void someBoardsAreAsHardAsCanBe()
    {
        const auto most = [](const Rules &rules, const auto &measure) {
            int best = 0;
            for (const TrickyBoard &tricky : trickyBoards(rules))
                best = std::max<int>(best, measure(Setup{.rules = rules, .cells = tricky.board}));
            return best;
        };
        const auto combos = [](const Setup &setup) { return resolve(setup, 1).combos(); };
        const auto waves = [](const Setup &setup) { return resolve(setup).chains(); };
        const auto passes = [](Setup setup) {
            setup.methods = {.grouping = "sweep", .passes = 1};
            while (groupsWrongly(setup))
                ++*setup.methods.passes;
            return *setup.methods.passes;
        };
        Rules pad = Pad.defaultRules;
        Rules puyo = Puyo.defaultRules;
        QCOMPARE(most(pad, combos), 10);
        QCOMPARE(most(puyo, combos), 18);
        QCOMPARE(most(pad, passes), 5);
        QVERIFY(most(pad, waves) >= 6 && most(puyo, waves) >= 6);
        puyo.hiddenRows = 0;
        QCOMPARE(most(puyo, passes), 16);
        pad.size = {7, 6};
        QCOMPARE(most(pad, combos), 14);
    }

    void trickyBoardsSuitAnyRules()
    {
        for (const Game *game : games()) {
            for (const Size size : {Size{1, 1}, {1, 9}, {9, 2}, {3, 3}, {30, 30}}) {
                Setup setup = Setup::typed(*game, Board(size));
                setup.rules.colors = 2;
                setup.rules.minGroup = size.columns == 9 ? 9 : game->minGroup.least;
                for (const TrickyBoard &tricky : trickyBoards(setup.rules)) {
                    validate(withBoard(setup, tricky.board));
                    QVERIFY(isPlayable(tricky.board, setup.rules));
                }
            }
        }
    }

    void anyTwoPassFailureShrinksToAFewCells()
    {
        for (const Game *game : {&Pad, &Puyo}) {
            const Setup right = Setup::defaults(*game);
            Setup wrong = right;
            wrong.methods.grouping = "two-pass";
            const auto fails = [&](const Board &board) {
                return resolve(withBoard(right, board)).combos()
                       != resolve(withBoard(wrong, board)).combos();
            };
            const int wanted = 2 + manyOrQuick(game == &Pad ? 200 : 10);
            for (int number = 0, shrunk = 0; shrunk < wanted; ++number) {
                const Board board = randomTestBoard(right.rules, 1, number);
                if (!fails(board))
                    continue;
                ++shrunk;
                const Board small = shrink({withBoard(right, board)}, fails);
                QVERIFY(fails(small) && isPlayable(small, right.rules));
                QVERIFY2(resolve(withBoard(right, small)).erased() <= 9,
                         toLetters(small, *game).c_str());
            }
        }
    }

    void theRightProgramsPass()
    {
        CheckRequest puyo = example("puyo_score.py");
        puyo.setup = Setup::defaults(Puyo);
        puyo.question = Question::Score;
        for (const CheckRequest &request : {example("count_combos.py"), puyo}) {
            const CheckResult result = checkProgram(request);
            QVERIFY2(!result.failure, qPrintable(reportOf(request, result)));
            QCOMPARE(result.passed, std::ssize(trickyBoards(request.setup.rules)) + 50);
        }
    }

    void theTwoPassProgramIsCaughtAndShrunk()
    {
        CheckRequest request = example("two_pass.py");
        for (const bool hasUserBoard : {false, true}) {
            if (hasUserBoard)
                request.userBoards = {{padSetup("RRRRRR/RBBBBR/RBGGGR/RBGLLR/RBGLLR")}};
            const CheckResult result = checkProgram(request);
            QVERIFY(result.failure && result.failure->outcome == CheckedBoard::Outcome::Differs);
            QCOMPARE(result.passed == 0, hasUserBoard);
            QVERIFY(result.vanishingAfter <= 9);
            QCOMPARE(resolve(result.failure->setup).erased(), result.vanishingAfter);
            const Setup &setup = result.failure->setup;
            QVERIFY(!misgroupedCells(*setup.cells, setup.rules, {.grouping = "two-pass"}).empty());
        }
    }

    void aProgramGetsTheBoardAsAsked()
    {
        CheckRequest request = script("import sys; print(sys.stdin.read())");
        request.question = Question::Final;
        request.userBoards = {{padSetup("RBG/.DH")}, {padSetup("BGL/RRR")}};
        request.spelling = Spelling::Letters;
        const CheckResult result = checkProgram(request);
        QCOMPARE(result.passed, 1);
        QCOMPARE(result.failure->run.output.substr(0, 5), "B G L");
        QCOMPARE(result.differingCells.size(), 6U);
    }

    void aBrokenProgramIsReportedAsWhatItIs()
    {
        const std::pair<const char *, const char *> programs[] = {
            {"raise KeyError('oops')", "KeyError: 'oops'"},
            {"print(0); raise SystemExit(3)", "exit code 3"},
            // Windows has no signals, and tells a crash by its exit code.
            {"import os; os.kill(os.getpid(), -0x3ffffffb if os.name == 'nt' else 9)", "crashed"},
            {"while True: print('y' * 999)", "endless"},
            {"print('hello')", "no integer"}};
        for (const auto &[code, words] : programs) {
            const QString report = reportOf(script(code), checkProgram(script(code)));
            QVERIFY2(report.contains(words), qPrintable(report));
        }
        CheckRequest hanging = script("import time; time.sleep(600)");
        hanging.program.timeoutSeconds = 0.2;
        QVERIFY(verdictOf(hanging, checkProgram(hanging)).contains("timed out"));
    }

    void aMissingCommandOrAnImpossibleQuestionIsAnError()
    {
        CheckRequest request{.program = {{"./no-such-program"}}};
        QVERIFY(labErrorOf([&] { checkProgram(request); }).contains("no-such-program"));
        request.question = Question::Score;
        QVERIFY(labErrorOf([&] { checkProgram(request); }).contains("score"));
    }
};

COMBOSHEET_SUITE(CheckTest)
#include "check_test.moc"
