#include "core/engine/engine.h"
#include "core/lab/bulk.h"
#include "core/lab/parallel.h"
#include "core/lab/test_boards.h"
#include "tests/support/lab_support.h"

using namespace combosheet;
using namespace combosheet::test;

class FastResolverTest : public QObject
{
    Q_OBJECT

    /// The quickest of the methods that are always right.
    static constexpr Methods Cheapest{.scan = "trimmed", .grouping = "union-find"};

    static std::vector<Totals> plainTotalsOf(const BoardBlock &block, const Rules &rules)
    {
        std::vector<Totals> totals;
        for (int index = 0; index < block.count(); ++index) {
            const Setup setup{.rules = rules, .methods = Cheapest, .cells = block.board(index)};
            totals.push_back(totalsOf(resolve(setup).waves, rules));
        }
        return totals;
    }

    /// The first board that some instruction set, at either level of detail, gets wrong.
    static QString firstDisagreement(const BoardBlock &block, const Rules &rules,
                                     const std::vector<Totals> &plain)
    {
        const auto counts = std::make_unique<BlockTotals>();
        for (const std::string &set : instructionSets()) {
            useInstructionSet(set);
            const std::vector<Totals> full = totalsOfEach(block, {rules}, Progress::unwatched());
            resolveFast(block, rules, Detail::Counts, *counts);
            for (int i = 0; i < block.count(); ++i) {
                if (full[i] != plain[i] || counts->combos[i] != plain[i].combos
                    || counts->chains[i] != plain[i].chains || counts->score[i] != plain[i].score)
                    return (set + ' ' + toLetters(block.board(i), *rules.game)).c_str();
            }
        }
        return {};
    }

    static void compareOnRandomBoards(const Game &game, int count)
    {
        const Rules rules = game.defaultRules;
        QVERIFY(isFast({rules}));
        const auto drawn = [&](long long piece) {
            BoardBlock block(rules);
            drawUniformBoards(block, rules, randomFor(1, piece));
            return block;
        };
        // The plain engine, which takes the time, runs ahead on every core.
        std::vector<std::vector<Totals>> plain(manyOrQuick(count) / BoardBlock::Capacity + 1);
        ParallelJob{.pieces = std::ssize(plain)}.run([&](long long piece, Progress &) {
            plain[piece] = plainTotalsOf(drawn(piece), rules);
            return [] { return true; };
        });
        for (int piece = 0; piece < std::ssize(plain); ++piece)
            QCOMPARE(firstDisagreement(drawn(piece), rules, plain[piece]), "");
    }

private slots:
    void cleanup() { useInstructionSet({}); }

    void agreesOnAMillionPadBoards() { compareOnRandomBoards(Pad, 1'000'000); }
    void agreesOnAQuarterOfAMillionPuyoFields() { compareOnRandomBoards(Puyo, 250'000); }

    void countsEveryShapeOfOneColourRightly()
    {
        // Every shape in 4x4 cells, which has each ring, cross and small group that counts locally.
        for (const Game *game : {&Pad, &Puyo}) {
            Rules rules = game->defaultRules;
            rules.size = {4, 4};
            rules.hiddenRows = 0;
            BoardBlock block(rules);
            for (int shape = 0; shape < 1 << 16; ++shape) {
                const int index = shape % BoardBlock::Capacity;
                for (int at = 0; at < 16; ++at)
                    block.set(index, rules.size.cellAt(at),
                              orbOf(shape >> at & 1 ? 1 : 2 + (at + at / 4) % 2));
                if (index + 1 == BoardBlock::Capacity)
                    QCOMPARE(firstDisagreement(block, rules, plainTotalsOf(block, rules)), "");
            }
        }
    }

    void agreesAtEverySizeWithGapsGarbageAndTrickyShapes()
    {
        Random random(7);
        for (const Game *id : {&Pad, &Puyo}) {
            const Game &game = *id;
            for (const Size size : {Size{1, 1},
                                    {1, 9},
                                    {9, 1},
                                    {5, 4},
                                    {6, 5},
                                    {7, 6},
                                    {30, 8},
                                    {6, 13},
                                    {6, 13},
                                    {6, 13},
                                    {4, 16},
                                    {3, 17},
                                    {30, 30}}) {
                Rules rules = game.defaultRules;
                rules.size = size;
                rules.colors = game.colors.most;
                rules.hiddenRows = std::min(random.below(game.hiddenRows.most + 1), size.rows - 1);
                if (size == game.defaultRules.size && random.below(2) == 0)
                    rules.hiddenRows = game.defaultRules.hiddenRows;

                BoardBlock block(rules);
                block.setCount(size.area() > 100 ? 70 : 999);
                const std::vector<TrickyBoard> tricky = trickyBoards(rules);
                for (int index = 0; index < block.count(); ++index) {
                    const bool isTricky = index % 2 == 0 && index / 2 < std::ssize(tricky);
                    Board board =
                        isTricky ? tricky[index / 2].board : randomTestBoard(rules, 1, index / 3);
                    for (int spoilt = isTricky ? 0 : random.below(size.area()); spoilt > 0;
                         spoilt /= 2)
                        board[size.cellAt(random.below(size.area()))] = orbOf(7 * random.below(2));
                    block.set(index, board);
                    QCOMPARE(block.board(index), board);
                }
                QCOMPARE(firstDisagreement(block, rules, plainTotalsOf(block, rules)), "");
            }
        }
    }

    void everyInstructionSetDrawsTheSameBoards()
    {
        for (Rules rules; rules.colors >= 2; --rules.colors) {
            std::vector<Board> first;
            for (const std::string &set : instructionSets()) {
                useInstructionSet(set);
                BoardBlock block(rules);
                drawUniformBoards(block, rules, Random(3));
                std::vector<Board> boards;
                for (int index = 0; index < block.count(); ++index)
                    boards.push_back(block.board(index));
                first = first.empty() ? boards : first;
                QVERIFY2(boards == first, set.c_str());
            }
        }
    }

    void whatItDoesNotCoverGoesToThePlainEngine()
    {
        std::vector<Setup> setups(7, padSetup(ArchBoard));
        setups[1].methods.grouping = "two-pass";
        setups[2].rules.minGroup = 9;
        setups[3].rules.skyfall = Skyfall::Random;
        setups[4].move = {{2, 0}, {1, 0}};
        setups[5] = padSetup("PPP/MMM/RBG");
        setups[6] = Setup::defaults(Puyo);
        const std::vector<Totals> totals = totalsOfEach(setups);
        for (std::size_t i = 0; i < setups.size(); ++i)
            QCOMPARE(totals[i], totalsOf(resolve(setups[i]).waves, setups[i].rules));
        QCOMPARE(totals[5].combos, 2);
    }
};

COMBOSHEET_SUITE(FastResolverTest)
#include "fast_resolver_test.moc"
