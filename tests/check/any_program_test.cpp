#include "core/check/check_request.h"
#include "core/engine/cursor.h"
#include "core/engine/engine.h"
#include "tests/check/solvers.h"
#include "tests/support/lab_support.h"

#include <set>

using namespace combosheet;
using namespace combosheet::test;

/// Programs that were not written for us: judges, innocent causes, phases and suites.
class AnyProgramTest : public QObject
{
    Q_OBJECT

    static constexpr char TwoWaves[] = "B...../R...../R...../R...../RBBB..";

    static CheckRequest chainsBy(const QString &habits, const char *userBoard)
    {
        return {.program = solverThat(habits),
                .setup = Setup::defaults(Puyo),
                .question = Question::Chains,
                .userBoards = {{puyoSetup(userBoard)}}};
    }
    static CheckRequest judged(const char *key, const QString &habits = {})
    {
        return underJudge(*findByKey(onlineJudges(), key), {.program = solverThat(habits)});
    }
    static bool passesSamples(const CheckRequest &request)
    {
        return std::ranges::all_of(sampleBoardsToTry(request), [&](const Setup &setup) {
            return askProgram(request, setup, Progress::unwatched()).agrees();
        });
    }
    static QString wrongPhaseIn(const char *output)
    {
        const Run run(padSetup("BGL/RRR"));
        const auto wrong = firstWrongPhase(run, readPhases(output, run.rules()), {});
        return wrong ? QString("%1 %2").arg(wrong->place.wave).arg(wrong->place.phase->key.data())
                     : QString();
    }

private slots:
    void init()
    {
        if (QByteArray(QTest::currentTestFunction()).contains("Solver") && pythonItself().isEmpty())
            QSKIP("The solver needs python3.");
    }

    void theInputHasItsHeaderAndFooter()
    {
        CheckRequest request{
            .spelling = Spelling::PackedLetters, .header = "{rows} {cols} {min}", .footer = "0"};
        QCOMPARE(inputFor(request, padSetup("B.L/RRR")), "2 3 3\nB.L\nRRR\n0\n");
        request.footer = "{row}";
        QVERIFY(labErrorOf([&] {
                    inputFor(request, padSetup("RRR"));
                }).startsWith("--footer has {row}"));
    }

    void packedRowsMayBeInAnyScript()
    {
        const Rules rules{.size = {3, 1}};
        QCOMPARE(readGrid("火.水", &BoardLayer, rules, {"火", "水"}),
                 readGrid("102", &BoardLayer, rules));
    }

    void aJudgesBoardsKeepItsPromises()
    {
        for (const OnlineJudge *judge : onlineJudges()) {
            const CheckRequest request = underJudge(*judge, {});
            std::set<Orb> orbs;
            std::set<int> heights;
            for (const TrickyBoard &tricky :
                 trickyBoardsToTry(request.setup.rules, request.allowsGarbage))
                orbs.insert(tricky.board.values().begin(), tricky.board.values().end());
            for (int number = 0; number < 40; ++number) {
                const Setup setup = randomBoardToTry(request, number);
                QCOMPARE(firstWaveSheet(setup).board(), *setup.cells);
                orbs.insert(setup.cells->values().begin(), setup.cells->values().end());
                heights.insert(setup.rules.size.rows);
            }
            QCOMPARE(*orbs.rbegin(), Orb::Purple);
            QCOMPARE(heights == std::set{12}, judge->promise.fixesHeight);
        }
    }

    void ownBoardsAreFittedToAJudgeOrPassedOver()
    {
        const CheckRequest request = underJudge(*onlineJudges().front(), {});
        const Setup fitted = get<Setup>(userBoardToTry(request, puyoSetup("R...../.B....")));
        QVERIFY(inputFor(request, fitted).ends_with("......\nRB....\n"));
        QCOMPARE(fitted.rules, request.setup.rules);
        Setup tall = puyoSetup("R.....");
        tall.cells = Board(tall.rules.size, Orb::Red);
        for (const Setup &unfit : {puyoSetup("RO...."), padSetup("RRR"), tall})
            QVERIFY(std::holds_alternative<Text>(userBoardToTry(request, unfit)));
    }

    void aJudgesSolverPassesOnlyIfRight()
    {
        QVERIFY(passesSamples(judged("baekjoon-11559", "packed letters twelve-rows no-garbage")));
        QVERIFY(passesSamples(judged("usaco-mooyo", "packed header final")));
        QVERIFY(passesSamples(judged("usaco-mooyo", "packed header final files")));
        QVERIFY(!passesSamples(judged("usaco-mooyo", "packed header final files always-four")));
    }

    void aSolversLikelyCauseIsNamed_data()
    {
        QTest::addColumn<QString>("habits");
        QTest::addColumn<QByteArray>("board");
        QTest::addColumn<QString>("options");
        const QByteArray two = TwoWaves;
        QTest::newRow("spelling") << "hides packed letters" << two << "--input packed-letters";
        QTest::newRow("one wave") << "hides one-wave" << two << "--waves 1";
        QTest::newRow("garbage") << "hides no-garbage" << QByteArray("RRRRO.") << "--no-garbage";
        QTest::newRow("hidden row")
            << ""
            << "R...../R...../R...../R....." + QByteArray("/O.....").repeated(9)
            << "--hidden-rows 0";
        QTest::newRow("twelve rows")
            << "twelve-rows" << QByteArray("RRRRB.") << "--hidden-rows 0 --size 6x12";
        QTest::newRow("a real bug")
            << "hides last-column-floats" << QByteArray(".....B/.....B/..RRRR/...BBG/..GGBG") << "";
    }
    void aSolversLikelyCauseIsNamed()
    {
        QFETCH(QString, habits);
        QFETCH(QByteArray, board);
        CheckRequest request = chainsBy(habits, board);
        request.program = solverThat(habits + " final");
        request.question = Question::Final;
        const Setup &setup = request.userBoards.front().setup;
        QVERIFY(!askProgram(request, setup, Progress::unwatched()).agrees());
        const auto cause = likelyCauseOf(request, setup, Progress::unwatched());
        QTEST(cause ? cause->options : QString(), "options");
    }

    void aSolverThatFailsEverywhereIsNotShrunk()
    {
        const CheckRequest request = chainsBy("packed header final files", TwoWaves);
        const CheckResult result = checkProgram(request);
        QCOMPARE(result.failure->setup.cells, request.userBoards.front().setup.cells);
        const QString report = reportOf(request, result);
        for (const char *words : {"every board", "FileNotFoundError", "Try: --judge usaco-mooyo"})
            QVERIFY2(report.contains(words), qPrintable(report));
    }

    void aSolverIsTriedOnTheWholeSuite()
    {
        CheckRequest request = chainsBy("hides one-wave", TwoWaves);
        request.allowsGarbage = false;
        request.userBoards.push_back({puyoSetup("RRRR.."), "Flat"});
        request.userBoards.push_back({puyoSetup("RRRRO."), "Dirty"});
        request.userBoards.push_back({puyoSetup(TwoWaves), "Two\nlines"});
        const QString report = reportOf(request, checkProgram(request));
        QVERIFY2(report.endsWith("Your boards that agree: 1 of 4\n  Board 1: differs: expected 2, "
                                 "actual 1\n  Flat: agrees\n  Dirty: skipped, because it holds "
                                 "garbage\n  Two lines: differs: expected 2, actual 1\n"),
                 qPrintable(report));
        QVERIFY(report.contains("Try: --waves 1") && !report.contains("every board"));
    }

    void anyPhasesMayBePrinted()
    {
        for (const char *output :
             {"combo_wide\n000/111", "== Count (wave 1) ==\n000/777\ncount = 1\nCount\n000/000",
              "Drop_Combo\n.../BGL\nthe start was\nBGL/RRR",
              "Drop_Combo\n000/234\nDrop_Combo\n000/234",
              "Count_Delete\nBGL/...\nColor_Reset\n.../BGL"})
            QVERIFY2(wrongPhaseIn(output).isEmpty(), output);
        QCOMPARE(wrongPhaseIn("Count\n000/110\nCombo_Height\n100/100"), "1 Combo_Height");
        QCOMPARE(wrongPhaseIn("Compare\n000/111\nCompare\n000/111"), "2 Compare");
        QCOMPARE(wrongPhaseIn("Compare\n000/111\nCount\n1 1"), "1 Count");
    }

    void aSolversPhasesAreNeededInEveryWave()
    {
        CheckRequest request = chainsBy("hides phases", TwoWaves);
        request.question = Question::Phases;
        QVERIFY(passesSamples(request));
        request.program = solverThat("hides phases one-wave");
        const Setup setup = puyoSetup(TwoWaves);
        QCOMPARE(verdictOf(request, {.failure = askProgram(request, setup, Progress::unwatched())}),
                 "Wave 2, Count_Delete: the program printed no 6x13 grid.");
        request.maxWaves = 1;
        QVERIFY(askProgram(request, setup, Progress::unwatched()).agrees());
    }

    void aSolversWrongCellOpensAtTheStepThatWritesIt()
    {
        CheckRequest request = chainsBy("hides phases last-column-floats", "B....G/R.YYYY");
        request.question = Question::Phases;
        const CheckResult result = checkProgram(request);
        const NamedBoard board = failingBoardOf(request, result);
        const Address wrong{&BoardLayer, result.differingCells.front()};
        QCOMPARE(wrong.cell.column, 5);
        QCOMPARE(verdictOf(request, result).toStdString(),
                 "Wave 1, Drop_Combo: the first cell that differs is "
                     + nameOf(board.setup.rules, wrong) + '.');
        const auto run = std::make_shared<const Run>(board.setup);
        const Cursor cursor(run, run->stepAt(board.position));
        QCOMPARE(cursor.segment().phase->key, "Drop_Combo");
        QCOMPARE(std::ranges::count(cursor.step()->writes, wrong, &CellWrite::address), 1);
    }
};

COMBOSHEET_SUITE(AnyProgramTest)
#include "any_program_test.moc"
