#include "core/debug/condition.h"
#include "core/engine/engine.h"
#include "core/grouping/grouping.h"
#include "tests/support/lab_support.h"

using namespace combosheet;
using namespace combosheet::test;

class ConditionTest : public QObject
{
    Q_OBJECT

    struct FixedFacts : Facts
    {
        FixedFacts()
        {
            shown.set(Variable::Cell, packed({2, 1}));
            shown.set(Variable::Count, 4);
            shown.set(Variable::Pass, Unset);
            shown.change(*queueMethod().list, 0, Unset, 5);
        }
        Totals totals() const override { return {7, 3, 24, 5}; }
        bool isGroupedWrongly() const override { return true; }
        int swaps() const override { return 0; }
        const Sheet &sheet() const override { return shown; }

        Sheet shown = firstWaveSheet(padSetup(ArchBoard));
    };

    static Condition parsed(const QString &text,
                            Condition::Scope scope = Condition::Scope::Breakpoint)
    {
        return {text.toStdString(), Rules(), scope};
    }

private slots:
    void aSearchCountsTheWavesInJapaneseToo()
    {
        QCOMPARE(parsed("ウェーブ == 3", Condition::Scope::Find).distance(FixedFacts()), 0);
    }

    void judges()
    {
        for (const char *text : {"combos >= 7 and chains >= 3",
                                 "combos=7",
                                 "waves == 3 and Chain == 3 and orbs == 24 and cleared == 24",
                                 "コンボ == 7 and 連鎖 == 3 and ウェーブ数 == 3 and 消去 == 24",
                                 "ウェーブ == 1",
                                 "ERASED<>23",
                                 "largest < 6",
                                 "7 <= combos",
                                 "combos > 7 and chains > 7 or wrong",
                                 "not not wrong",
                                 "not (combos < 7 or wave != 1)",
                                 "D13 == fire",
                                 "d13 == red",
                                 "D13 == 火",
                                 "D13 == R",
                                 "D13 == D12",
                                 "D17 == 10",
                                 "ｃｏｍｂｏｓ　＞＝　７",
                                 "cell == E11",
                                 "E17 == cell",
                                 "count == 4",
                                 "queue == 1",
                                 "stack == 0",
                                 "not pass == 1",
                                 "combos > -1",
                                 "combos",
                                 "combos - chains == 2 * 2",
                                 "D13 != .",
                                 "len(queue) == 1"})
            QVERIFY2(parsed(text).holds(FixedFacts()), text);
        for (const char *text :
             {"combos > 7", "combos <= 6", "combos < 7", "not wrong", "D13 != fire", "cell == E12",
              "combos > 7 and (chains > 7 or wrong)", "pass == 1", "pass != 1", "not combos >= 7"})
            QVERIFY2(!parsed(text).holds(FixedFacts()), text);
    }

    void measuresHowFarOffItIs()
    {
        QCOMPARE(parsed("combos >= 10 and chains == 1").distance(FixedFacts()), 5);
        QCOMPARE(parsed("combos >= 10 or chains == 1").distance(FixedFacts()), 2);
        QCOMPARE(parsed("not erased > 20").distance(FixedFacts()), 4);
        QCOMPARE(parsed("D13 == heal").distance(FixedFacts()), 1);
        QCOMPARE(parsed("combos + chains >= 14").distance(FixedFacts()), 4);
    }

    void namesTheColumnOfAMistake()
    {
        const std::pair<QString, int> mistakes[] = {
            {"", 1},
            {"combo > 1", 1},
            {"combos +", 9},
            {"combos >", 9},
            {"combos => 1", 8},
            {"combos > 1 chains", 12},
            {"(combos > 1", 12},
            {"combos > 1)", 11},
            {"D13 == 火 and Z99 == 1", 14},
            {"combos > 99999999999999999999", 10},
            {"combos > 1x", 10},
            {"combos[1]", 8},
            {QString(100'000, '-') + "1", 66},
            {"score > 1", 1},
            {"wrong and wave > 1", 11},
            {QString(100'000, '(') + "wrong", 66},
            {QString("not ").repeated(100'000) + "wrong", 261}};
        for (const auto &mistake : mistakes) {
            const QString error =
                labErrorOf([&] { parsed(mistake.first, Condition::Scope::Find); });
            QCOMPARE(error.section(':', 0, 0), QString("Column %1").arg(mistake.second));
        }
    }

    void lengthIsNotNesting()
    {
        QVERIFY(parsed(QString(64, '(') + "wrong" + QString(64, ')')).holds(FixedFacts()));
        QVERIFY(parsed(QString("wrong and ").repeated(50'000) + "wrong").holds(FixedFacts()));
        QVERIFY(parsed(QString("1 + ").repeated(50'000) + "1 == 50001").holds(FixedFacts()));
    }
};

COMBOSHEET_SUITE(ConditionTest)
#include "condition_test.moc"
