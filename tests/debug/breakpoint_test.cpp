#include "core/debug/breakpoint.h"
#include "core/debug/cell_history.h"
#include "core/engine/cursor.h"
#include "core/engine/narration.h"
#include "tests/support/lab_support.h"

using namespace combosheet;
using namespace combosheet::test;

class BreakpointTest : public QObject
{
    Q_OBJECT

    using Steps = std::vector<StepNumber>;

    /// The reds go in wave 1, and the blue then lands beside two more.
    const std::shared_ptr<const Run> m_run = std::make_shared<Run>(padSetup("BGL/RDH/RLG/RBB"));
    const Address m_corner{&BoardLayer, {3, 0}};

    StepNumber firstStepOf(const Phase *phase, int wave) const
    {
        return m_run->find(phase, wave)->begin + 1;
    }

private slots:
    void aPhaseFiresAtItsFirstStep()
    {
        const StepNumber second = firstStepOf(&DropCombo, 2);
        QCOMPARE(hitsOf(*m_run, {{&DropCombo}}), (Steps{firstStepOf(&DropCombo, 1), second}));
        QCOMPARE(hitsOf(*m_run, {{&DropCombo, "wave == 2"}}), Steps{second});
        QCOMPARE(hitsOf(*m_run, {{&DropCombo, "erased == 6"}, {&DropCombo, "combos == 2"}}),
                 Steps{second});
    }

    void aLineFiresAtEachOfItsSteps()
    {
        Cursor cursor(m_run, firstStepOf(&ComboWide, 1));
        const Line *line = cursor.step()->line;
        Steps expected;
        for (StepNumber number = 1; number <= m_run->stepCount(); ++number) {
            cursor.seek(number);
            if (cursor.step()->line == line)
                expected.push_back(number);
        }
        QCOMPARE(hitsOf(*m_run, {{std::string(line->id)}}), expected);
    }

    void aCellFiresWhereItsHistoryHasAnEntry()
    {
        Steps steps;
        std::vector<int> values{1};
        for (const CellHistoryEntry &entry : historyOf(*m_run, m_corner)) {
            QCOMPARE(entry.before, values.back());
            QCOMPARE(entry.sentence, sentenceAt(Cursor(m_run, entry.step)));
            steps.push_back(entry.step);
            values.push_back(entry.after);
        }
        QCOMPARE(values, (std::vector{1, 0, 2, 0}));
        QCOMPARE(hitsOf(*m_run, {{m_corner}}), steps);
        QCOMPARE(hitsOf(*m_run, {{m_corner, "D12 == water"}}), Steps{steps[1]});
    }

    void oneThatIsOffOrDoesNotFitNeverFires()
    {
        QVERIFY(hitsOf(*m_run, {{m_corner, "", false}}).empty());
        for (const Breakpoint &unfit :
             {Breakpoint{m_corner, "I13 == fire"}, Breakpoint{Address{&BoardLayer, {4, 0}}},
              Breakpoint{Address{&MembersLayer, {0, 0}}}}) {
            QVERIFY_THROWS_EXCEPTION(Error, validate(unfit, m_run->rules()));
            QCOMPARE(hitsOf(*m_run, {unfit, {&DropCombo}}).size(), 2U);
        }
    }
};

COMBOSHEET_SUITE(BreakpointTest)
#include "breakpoint_test.moc"
