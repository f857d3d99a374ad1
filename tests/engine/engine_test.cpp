#include "core/engine/faults.h"
#include "core/engine/narration.h"
#include "core/grouping/grouping.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace combosheet;
using namespace combosheet::test;

class EngineTest : public QObject
{
    Q_OBJECT

    /// Every method of both games, on boards that between them take every branch.
    static std::vector<Setup> setupsForEveryLine()
    {
        std::vector<Setup> setups;
        for (const Setup &board : {padSetup(), padSetup(ArchBoard), padSetup("RRR/BRG/GRB"),
                                   puyoSetup(), puyoSetup("RR..O./....../O.RR..")}) {
            for (const Method &grouping : groupings()) {
                Setup setup = board;
                setup.methods.grouping = grouping.key;
                setups.push_back(setup);
                setup.methods = {.scan = "stack", .grouping = grouping.key, .passes = 3};
                setup.rules.skyfall = Skyfall::Random;
                setups.push_back(setup);
            }
        }
        Setup moved = padSetup();
        moved.move = {{0, 0}, {1, 1}};
        moved.methods.scan = "trimmed";
        moved.rules.minGroup = 4;
        moved.rules.skyfall = Skyfall::Queue;
        moved.rules.queue = {Orb::Red};
        setups.push_back(moved);

        for (const Method &deal : *PadColorFirst.methods)
            setups.push_back({.methods = {.deal = deal.key}, .seed = 320});
        setups.push_back({.rules = {.colors = 2}, .seed = 6});
        setups.push_back(Setup::defaults(Puyo));
        return setups;
    }

private slots:
    void everyStepHasALineAndASentenceAndEveryLineIsReached()
    {
        std::set<const Line *> unreached;
        std::set<const Line *> reached;
        for (const Setup &setup : setupsForEveryLine()) {
            const Run run(setup);
            run.replay(
                0, run.stepCount(),
                [&](StepNumber, const Segment &segment, const Step &step, const Sheet &sheet) {
                    const Script script = scriptOf(segment.phase, setup);
                    unreached.insert(script.begin(), script.end());
                    reached.insert(step.line);
                    const std::string sentence = sentenceOf(step, sheet, setup.rules);
                    QVERIFY2(std::ranges::count(script, step.line) == 1, step.line->id.data());
                    QVERIFY2(!step.line->code.isEmpty() && !sentence.empty(), step.line->id.data());
                    QVERIFY2(sentence.find('%') == std::string::npos, sentence.c_str());
                });
        }
        std::set<std::string_view> ids;
        for (const Line *line : unreached) {
            QVERIFY2(reached.contains(line), line->id.data());
            QVERIFY2(ids.insert(line->id).second, line->id.data());
        }
    }

    void damageIsRoundedUpForEachGroupAndAgainAtTheEnd()
    {
        const Result result = resolve(padSetup("RRRRB/BBBGG/RRRRR"));
        const std::vector<Attack> attacks =
            Pad.scorer->attacks(result.waves, {101, 10, 0, 0, 0, 0});
        QCOMPARE(attacks.size(), 2);
        QCOMPARE(attacks[0].multiplier, 4.125);
        QCOMPARE(attacks[0].amount, 419); // (127 + 152) x 1.5
        QVERIFY(attacks[0].hitsAll);
        QVERIFY(!attacks[1].hitsAll);
    }

    void twoPassCutsOffOneLegOfTheArch()
    {
        Setup setup = padSetup(ArchBoard);
        setup.methods.grouping = "two-pass";
        const Run run(setup);
        const StepNumber counted = run.find(Role::Count, 1)->end();
        QVERIFY(!mistakeAt(run, counted - 1));
        QVERIFY(mistakeAt(run, counted)->cells == (std::vector<Cell>{{4, 0}, {3, 0}, {2, 0}}));
    }

    void aFlawedDealIsCaught()
    {
        const Run run({.methods = {.deal = "avoid"}, .seed = 320});
        QVERIFY(mistakeAt(run, run.startStep())->cells
                == (std::vector<Cell>{{2, 3}, {2, 4}, {2, 5}}));
    }

    void aStuckDealGivesUpWithAMessage()
    {
        // Only a chessboard would do.
        const Setup setup{.rules = {.game = &Puyo, .size = {8, 16}, .colors = 2, .minGroup = 2}};
        const auto run = std::make_shared<const Run>(setup);
        QCOMPARE(run->result().ending, Ending::DealGaveUp);
        QVERIFY(sentenceAt(Cursor(run, run->stepCount())).starts_with("Color_First gave up"));
        QVERIFY_THROWS_EXCEPTION(Error, startingBoard(setup));
    }

    void aCursorCrossesPages()
    {
        Setup setup = Setup::typed(Pad, Board({30, 30}, Orb::Red));
        const auto run = std::make_shared<const Run>(setup);
        const Segment &wide = run->segments().front();
        QVERIFY(wide.work.steps > 10'000);
        Cursor cursor(run);
        while (cursor.number() < wide.end())
            cursor.forward(Level::Cell);
        QVERIFY(cursor.sheet() == run->sheetAfter(wide));
        while (cursor.number() > 0)
            cursor.back(Level::Cell);
        QVERIFY(cursor.sheet() == wide.checkpoint.sheet);
    }

    void steppingByLevelStopsWhereThatWorkEnds()
    {
        const auto run = std::make_shared<const Run>(padSetup());
        Cursor cursor(run, run->find(Role::Count, 1)->begin);
        cursor.forward(Level::Group);
        QCOMPARE(sentenceAt(cursor), "The queue is empty, so group 1 is complete. Its size is 3.");
        cursor.forward(Level::Wave);
        QCOMPARE(cursor.number(), run->find(Role::Refill, 1)->end());
        cursor.back(Level::Phase);
        QCOMPARE(cursor.number(), run->find(Role::Drop, 1)->end());
        cursor.back(Level::Wave);
        QCOMPARE(cursor.number(), 0);
    }

    void aCancelledRunThrows()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, Run(padSetup(), progress));
    }
};

COMBOSHEET_SUITE(EngineTest)
#include "engine_test.moc"
