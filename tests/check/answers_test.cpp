#include "core/check/answers.h"
#include "tests/support/lab_support.h"

using namespace combosheet;
using namespace combosheet::test;

class AnswersTest : public QObject
{
    Q_OBJECT

    static bool accepts(Question question, const Setup &setup, std::string_view output)
    {
        return std::ranges::any_of(readingsOf(question, output, setup.rules),
                                   [&](const Answer &answer) {
                                       return agree(question, *setup.rules.game,
                                                    expectedAnswer(question, setup, {}), answer);
                                   });
    }

private slots:
    void theLastIntegerCounts()
    {
        const Setup two = padSetup("RRR/BBB");
        for (const char *output : {"2", "wave 1: 5\r\ncombos=2\r\n", "2 combos.", "2.0", "so...2"})
            QVERIFY2(accepts(Question::Combos, two, output), output);
        for (const char *output : {"", "two", "2 3", "-2", "0.2", "2.5", "99999999999999999999992"})
            QVERIFY2(!accepts(Question::Combos, two, output), output);
    }

    void aScoreMayBeGroupedAndColoured()
    {
        const Setup setup = puyoSetup("RRRRR./RRRRRR"); // 10 x 11 x 10
        for (const char *output : {"1,100", "score: 1.100", "1 100 points", "1,1100",
                                   "\x1b[1;32m1100\x1b[0m\n", "\x1b[32m1,100\x1b(B\x1b[m"})
            QVERIFY2(accepts(Question::Score, setup, output), output);
        for (const char *output : {"11,00", "-1,100", "2,001,100", "\x1b[1100m"})
            QVERIFY2(!accepts(Question::Score, setup, output), output);
        QVERIFY(accepts(Question::Score, puyoSetup("RRRRR."), "1,100")); // One chain, 100 points.
        QVERIFY(accepts(Question::Final, padSetup("BGL/RRR"), "...\n\x1b[34mB\x1b[0mGL"));
    }

    void aMatchedCellIsExactlyTheValueTimesTen()
    {
        const Setup setup = padSetup("RRRRR/BGLDH");
        for (const char *output :
             {"10 10 10 10 10/2 3 4 5 6", "10 10 10 10 10/0 0 0 0 0", "11111/00000"})
            QVERIFY2(accepts(Question{"horizontal"}, setup, output), output);
        for (const char *output : {"10 100 1000 100 10/2 3 4 5 6", "20 20 20 20 20/2 3 4 5 6",
                                   "10 10 10 10 10/2 3 4 5 1", "10 10 10 10 10/2 3 4 5 -6"})
            QVERIFY2(!accepts(Question{"horizontal"}, setup, output), output);
        QVERIFY(accepts(Question{"vertical"}, padSetup("RRR/RRR"), "111/111"));
    }

    void aMaskMayBeSpeltInManyWays()
    {
        const Setup setup = padSetup("BGL/RRR");
        for (const char *output :
             {"0 0 0\n1 1 1\n", "000/111", "2 3 4\n10 10 10", "0\t0\t0\r\n10\t10\t10\r\n",
              "mask:\n[[0, 0, 0], [1, 1, 1]]\ndone", "1 1 1\n1 1 1\n\n0 0 0\n1 1 1",
              "[False, False, False]\n[True, True, True]"})
            QVERIFY2(accepts(Question{"horizontal"}, setup, output), output);
        for (const char *output : {"1 1 1", "0 0 0\n1 1 0", "2 3 4\n1 1 1", "0 0 0 0\n1 1 1 1"})
            QVERIFY2(!accepts(Question{"horizontal"}, setup, output), output);
    }

    void groupsMayBeNumberedInAnyOrder()
    {
        const Setup setup = padSetup("BBBG/RRRL");
        QVERIFY(accepts(Question{"count"}, setup, "2220/1110"));
        QVERIFY(accepts(Question{"count"}, setup, "1110/7770"));
        for (const char *output : {"1110/1110", "2230/1110", "0000/1110", "2222/1110", "2223/1113"})
            QVERIFY2(!accepts(Question{"count"}, setup, output), output);
    }

    void aFinalFieldMayLackItsTopRows()
    {
        QVERIFY(accepts(Question::Final, puyoSetup("B...../RRRR.G"), "final\nB....G\n"));
        QVERIFY(!accepts(Question::Final, padSetup("BGL/RRR"), "BGL"));
        QVERIFY(accepts(Question::Final, padSetup("BGL/RRR"), ". . .\nb g l"));
    }

    void theCellsThatDifferAreNamed()
    {
        const Rules rules{.size = {3, 2}};
        const Grid<int> ours = *readGrid("2 3 4/10 10 10", &MergedLayer, rules);
        const Grid<int> theirs = *readGrid("001/110", &MergedLayer, rules);
        QCOMPARE(differingCells(Pad, &MergedLayer, ours, theirs),
                 (std::vector<Cell>{{0, 2}, {1, 2}}));
    }
};

COMBOSHEET_SUITE(AnswersTest)
#include "answers_test.moc"
