#include "core/engine/cursor.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class KeptStepsTest : public QObject
{
    Q_OBJECT

    static constexpr int Ticks = 10'000; // More than a cursor's page.
    static constexpr Variable Clock{Variable::FirstExtraSlot, "clock"};
    static constexpr Line Tick{"tick", 0, Text::verbatim("tick"),
                               Text::verbatim("The clock says %1.")};
    static inline int s_clock = 0;

    /// A second run would give other numbers.
    static void tick(State &, Tracer &trace)
    {
        for (int step = 0; step < Ticks; ++step) {
            trace.set(Clock, ++s_clock);
            trace.step(Tick, s_clock);
        }
    }

private slots:
    void aPhaseThatCannotBeReplayedRunsOnceAndStepsBothWays()
    {
        const Phase once{.key = "Once", .run = tick, .isReplayable = false};
        Game game = Pad;
        game.phases.insert(std::ranges::find(game.phases, &ComboHeight), &once);
        Setup setup = padSetup("RB/BR");
        setup.rules.game = &game;
        const auto run = std::make_shared<const Run>(setup);
        const Segment &segment = *run->find(&once, 1);

        Cursor cursor(run, segment.begin);
        for (int step = 1; step <= Ticks; ++step) {
            cursor.forward(Level::Cell);
            QCOMPARE(cursor.sheet()[Clock], step);
        }
        QCOMPARE(sentenceAt(cursor), "The clock says 10000.");
        cursor.seek(segment.begin + 5000);
        for (int step = 5000; step > 0; --step) {
            QCOMPARE(cursor.sheet()[Clock], step);
            cursor.back(Level::Cell);
        }
        QVERIFY(cursor.sheet() == segment.checkpoint.sheet);
        QCOMPARE(s_clock, Ticks);
    }
};

COMBOSHEET_SUITE(KeptStepsTest)
#include "kept_steps_test.moc"
