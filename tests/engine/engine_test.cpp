#include "core/engine/algorithm.h"
#include "core/engine/mistake.h"
#include "core/engine/narration.h"
#include "core/engine/scoring.h"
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
            for (const Choice<Grouping> &grouping : choices<Grouping>()) {
                Setup setup = board;
                setup.methods.grouping = grouping.value;
                setups.push_back(setup);
                setup.methods = {.scan = Scan::Stack, .grouping = grouping.value, .passes = 3};
                setup.rules.skyfall = Skyfall::Random;
                setups.push_back(setup);
            }
        }
        Setup moved = padSetup();
        moved.move = {{0, 0}, {1, 1}};
        moved.methods.scan = Scan::Trimmed;
        moved.rules.minGroup = 4;
        moved.rules.skyfall = Skyfall::Queue;
        moved.rules.queue = {Orb::Red};
        setups.push_back(moved);

        for (const Choice<Deal> &deal : choices<Deal>())
            setups.push_back({.methods = {.deal = deal.value}, .seed = 320});
        setups.push_back({.rules = {.colors = 2}, .seed = 6});
        setups.push_back(Setup::defaults(GameId::Puyo));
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
                [&](StepNumber, const Segment &segment, const Step &step, const Sheet &) {
                    const Script script = scriptOf(segment.phase, setup);
                    unreached.insert(script.begin(), script.end());
                    reached.insert(step.line);
                    const std::string sentence = sentenceOf(step, setup.rules);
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

    void addressesFollowTheSize()
    {
        const Rules pad;
        QCOMPARE(rangeOf(pad, Layer::Board), "D9:I13");
        QCOMPARE(rangeOf(pad, Layer::Count), "D33:I37");
        QCOMPARE(rangeOf(gameOf(GameId::Puyo).defaultRules, Layer::Members), "D37:I49");
        QCOMPARE(rangeOf({.size = {30, 30}}, Layer::Horizontal), "D40:AG69");
        QVERIFY(addressNamed(pad, "e29") == (Address{Layer::Merged, {2, 1}}));
        for (const char *outside : {"D14", "J9", "C9", "D", "9", "", "D9x", "D99999999999"})
            QVERIFY2(!addressNamed(pad, outside), outside);
    }

    void damageIsRoundedUpForEachGroupAndAgainAtTheEnd()
    {
        const Result result = resolve(padSetup("RRRRB/BBBGG/RRRRR"));
        const std::vector<Attack> attacks = attacksOf(result.waves, {101, 10, 0, 0, 0, 0});
        QCOMPARE(attacks.size(), 2);
        QCOMPARE(attacks[0].multiplier, 4.125);
        QCOMPARE(attacks[0].amount, 419); // (127 + 152) x 1.5
        QVERIFY(attacks[0].hitsAll);
        QVERIFY(!attacks[1].hitsAll);
    }

    void twoPassCutsOffOneLegOfTheArch()
    {
        Setup setup = padSetup(ArchBoard);
        setup.methods.grouping = Grouping::TwoPass;
        const Run run(setup);
        const StepNumber counted = run.find(Phase::Count, 1)->end();
        QVERIFY(!mistakeAt(run, counted - 1));
        QVERIFY(mistakeAt(run, counted)->cells == (std::vector<Cell>{{4, 0}, {3, 0}, {2, 0}}));
    }

    void aFlawedDealIsCaught()
    {
        const Run run({.methods = {.deal = Deal::Avoid}, .seed = 320});
        QVERIFY(mistakeAt(run, run.startStep())->cells
                == (std::vector<Cell>{{2, 3}, {2, 4}, {2, 5}}));
    }

    void aStuckDealGivesUpWithAMessage()
    {
        // Only a chessboard would do.
        const Setup setup{
            .rules = {.game = GameId::Puyo, .size = {8, 16}, .colors = 2, .minGroup = 2}};
        const auto run = std::make_shared<const Run>(setup);
        QCOMPARE(run->result().ending, Ending::DealGaveUp);
        QVERIFY(sentenceAt(Cursor(run, run->stepCount())).starts_with("Color_First gave up"));
        QVERIFY_THROWS_EXCEPTION(Error, startingBoard(setup));
    }

    void aCursorCrossesPages()
    {
        Setup setup = Setup::typed(GameId::Pad, Board({30, 30}, Orb::Red));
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
        Cursor cursor(run, run->find(Phase::Count, 1)->begin);
        cursor.forward(Level::Group);
        QCOMPARE(sentenceAt(cursor), "The queue is empty, so group 1 is complete, with 3 in it.");
        cursor.forward(Level::Wave);
        QCOMPARE(cursor.number(), run->find(Phase::ColorReset, 1)->end());
        cursor.back(Level::Phase);
        QCOMPARE(cursor.number(), run->find(Phase::DropCombo, 1)->end());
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
