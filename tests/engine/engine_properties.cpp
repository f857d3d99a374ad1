#include "core/engine/cursor.h"
#include "core/engine/swaps.h"
#include "core/grouping/grouping.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>
#include <rapidcheck.h>

using namespace combosheet;

class EngineProperties : public QObject
{
    Q_OBJECT

    /// Both ends included, whatever size RapidCheck is at.
    static int anyOf(int least, int most)
    {
        return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
    }

    template<typename T>
    static const T &anyOf(const std::vector<T> &all)
    {
        return all[anyOf(0, static_cast<int>(all.size()) - 1)];
    }

    /// A typed board with holes and few colours, under any rules and methods.
    static Setup anySetup(const Game &game = *anyOf(games()))
    {
        Board board({anyOf(1, 8), anyOf(1, 8)});
        const int kinds = anyOf(2, 4);
        for (const Cell cell : readingOrder(board.size()))
            board[cell] =
                anyOf(0, 9) == 0 ? (anyOf(0, 1) ? Jammer : Orb::Empty) : orbOf(anyOf(1, kinds));
        Setup setup = Setup::typed(game, board);
        setup.seed = *rc::gen::arbitrary<Seed>();
        setup.rules.minGroup = anyOf(3, 5);
        setup.rules.skyfall = static_cast<Skyfall>(anyOf(0, 2));
        setup.rules.queue.assign(setup.rules.skyfall == Skyfall::Queue ? anyOf(1, 9) : 0,
                                 Orb::Blue);
        setup.methods.scan = anyOf(allMethods(&Methods::scan))->key;
        setup.methods.grouping = anyOf(groupings()).key;
        RC_PRE(!game.joinsAtCorners
               || groupingPhaseOf(game)->methodUnder(setup.methods)->followsCorners);
        RC_LOG() << toLetters(board, game);
        return setup;
    }

private slots:
    void aDealHasNoCombo()
    {
        QVERIFY(rc::check([] {
            Setup setup = Setup::defaults(*anyOf(games()));
            setup.seed = *rc::gen::arbitrary<Seed>();
            setup.rules.size = {anyOf(1, 9), anyOf(2, 9)};
            setup.rules.colors = anyOf(4, 5);
            if (setup.rules.game == &Pad && anyOf(0, 1))
                setup.methods.deal = "distinct";
            RC_PRE(hasRoomToSwap(setup.rules));
            RC_ASSERT(resolve(setup).combos() == 0);
        }));
    }

    void dropComboKeepsEachColumnsOrder()
    {
        QVERIFY(rc::check([] {
            const Run run(anySetup());
            for (const Segment &segment : run.segments()) {
                for (int column = 0;
                     segment.phase == &DropCombo && column < run.rules().size.columns; ++column) {
                    std::vector<int> before;
                    std::vector<int> after;
                    for (int row = 0; row < run.rules().size.rows; ++row) {
                        before.push_back(segment.checkpoint.sheet[{&BoardLayer, {row, column}}]);
                        after.push_back(run.sheetAfter(segment)[{&BoardLayer, {row, column}}]);
                    }
                    std::ranges::stable_partition(before, [](int value) { return value == 0; });
                    RC_ASSERT(before == after);
                }
            }
        }));
    }

    void steppingBackRestoresTheSheetExactly()
    {
        QVERIFY(rc::check([] {
            Cursor cursor(std::make_shared<const Run>(anySetup()));
            std::vector<Sheet> seen;
            while (!cursor.atEnd() && seen.size() < 1500) {
                seen.push_back(cursor.sheet());
                cursor.forward(Level::Cell);
            }
            for (; !seen.empty(); seen.pop_back()) {
                cursor.back(Level::Cell);
                RC_ASSERT(cursor.sheet() == seen.back());
            }
        }));
    }

    void recordingDoesNotChangeAResult()
    {
        QVERIFY(rc::check([] {
            const Setup setup = anySetup();
            const Run run(setup);
            const Result bare = resolve(setup);
            RC_ASSERT(run.result() == bare);

            Sheet rebuilt = run.segments().front().checkpoint.sheet;
            run.replay(0, run.stepCount(),
                       [&](StepNumber, const Segment &, const Step &step, const Sheet &) {
                           step.applyTo(rebuilt);
                       });
            RC_ASSERT(rebuilt.board() == bare.final);
            RC_ASSERT(rebuilt == run.sheetAfter(run.segments().back()));
        }));
    }

    void anySeeksEndWhereSteppingWould()
    {
        QVERIFY(rc::check([] {
            const auto run = std::make_shared<const Run>(anySetup());
            Cursor seeker(run);
            for (int seeks = anyOf(1, 12); seeks > 0; --seeks) {
                seeker.seek(anyOf(0, static_cast<int>(run->stepCount())));
                if (anyOf(0, 1))
                    seeker.back(static_cast<Level>(anyOf(0, 3)));
            }
            Cursor stepper(run);
            while (stepper.number() < seeker.number())
                stepper.forward(Level::Cell);
            RC_ASSERT(seeker.sheet() == stepper.sheet());
            RC_ASSERT(run->stepAt(run->positionOf(seeker.number())) == seeker.number());
        }));
    }

    void theThreeScansGiveTheSameMasks()
    {
        QVERIFY(rc::check([] {
            Setup setup = anySetup(Pad);
            const Sheet expected = firstWaveSheet(setup);
            for (const Method &scan : *ComboWide.methods) {
                setup.methods.scan = scan.key;
                for (const Layer *mask : {&HorizontalLayer, &VerticalLayer, &MergedLayer})
                    RC_ASSERT(firstWaveSheet(setup)[mask] == expected[mask]);
            }
        }));
    }

    void theSoundMethodsGiveTheSameGroups()
    {
        QVERIFY(rc::check([] {
            Setup setup = anySetup();
            setup.methods.grouping = "queue";
            const Sheet expected = firstWaveSheet(setup);
            for (const Method &method : groupings()) {
                if (method.canBeWrong
                    || (setup.rules.game->joinsAtCorners && !method.followsCorners))
                    continue;
                setup.methods.grouping = method.key;
                const Sheet found = firstWaveSheet(setup);
                RC_ASSERT(found[&CountLayer] == expected[&CountLayer]);
                if (setup.rules.game->has(&MembersLayer))
                    RC_ASSERT(found[&MembersLayer] == expected[&MembersLayer]);
                RC_ASSERT(!groupsWrongly(setup));
            }
        }));
    }
};

COMBOSHEET_SUITE(EngineProperties)
#include "engine_properties.moc"
