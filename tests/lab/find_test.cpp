#include "core/engine/engine.h"
#include "core/lab/bulk.h"
#include "core/lab/find.h"
#include "tests/support/lab_support.h"

using namespace combosheet;
using namespace combosheet::test;

class FindTest : public QObject
{
    Q_OBJECT

    /// So that a slow machine changes nothing.
    static constexpr double Patience = 600;

    static Setup firstFound(const Setup &setup, const std::string &condition)
    {
        return withBoard(setup, findBoards({setup, condition, 1, Patience}).boards.at(0).board);
    }

private slots:
    void climbsToRareBoards()
    {
        QCOMPARE(resolve(firstFound({}, "combos >= 10")).combos(), 10);
        const int chains = isFast({}) ? 15 : 10;
        const Setup puyo = Setup::defaults(Puyo);
        QVERIFY(resolve(firstFound(puyo, "chains >= " + std::to_string(chains))).chains()
                >= chains);
    }

    void findsCellsLayersAndMistakes()
    {
        const Setup found = firstFound({}, "D13 == poison and I9 == empty and D15 == 10");
        QCOMPARE(found.cells->value({4, 0}), Poison);
        QCOMPARE(found.cells->value({0, 5}), Orb::Empty);
        QCOMPARE(firstWaveSheet(found)[&HorizontalLayer].value({0, 0}), 10);
        QVERIFY(groupsWrongly(firstFound({.methods = {.grouping = "two-pass"}}, "wrong")));
    }

    void threadsDoNotChangeTheBoardsAndEachIsHandedOver()
    {
        FindRequest request{
            .condition = "combos >= 8", .count = 6, .seconds = Patience, .threads = 1};
        std::vector<FoundBoard> handed;
        const FindResult alone = findBoards(request, Progress::unwatched(),
                                            [&](const FoundBoard &one) { handed.push_back(one); });
        QCOMPARE(std::ssize(handed), 6);
        QVERIFY(handed == alone.boards);
        request.threads = 4;
        QVERIFY(findBoards(request).boards == alone.boards);
    }

    void boardsAreDistinct()
    {
        const Setup tiny{.rules = {.size = {3, 1}, .colors = 2}};
        QCOMPARE(findBoards({tiny, "combos == 1", 3, 1}).boards.size(), 2U);
    }

    void givesUpOrIsCancelled()
    {
        QVERIFY(findBoards({.condition = "combos > 10", .seconds = 0.05}).boards.empty());
        Progress progress;
        const FindRequest endless{.condition = "combos > 3", .count = 1 << 30, .seconds = Patience};
        QVERIFY_THROWS_EXCEPTION(Cancelled, findBoards(endless, progress, [&](const FoundBoard &) {
                                     progress.cancel();
                                 }));
    }
};

COMBOSHEET_SUITE(FindTest)
#include "find_test.moc"
