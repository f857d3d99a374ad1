#include "core/engine/engine.h"
#include "core/engine/swaps.h"
#include "core/lab/stats.h"
#include "core/lab/test_boards.h"
#include "tests/support/lab_support.h"

#include <cmath>
#include <map>
#include <set>

using namespace combosheet;
using namespace combosheet::test;

namespace {

/// The rules of the three games once more, on rows of letters, with nothing from the engine.
struct PlainGame
{
    using Place = std::pair<int, int>;

    std::string_view key;
    std::vector<std::string> rows;
    int combos = 0;
    int waves = 0;
    int score = 0;

    int height() const { return static_cast<int>(rows.size()); }
    int width() const { return static_cast<int>(rows[0].size()); }
    char at(int y, int x) const
    {
        return y >= 0 && y < height() && x >= 0 && x < width() ? rows[y][x] : '.';
    }

    std::set<Place> matched() const
    {
        std::set<Place> found;
        const auto consider = [&](const std::vector<Place> &places) {
            std::set<char> colors;
            for (const auto &[y, x] : places)
                colors.insert(at(y, x));
            if (colors.size() == 1 && !colors.contains('.'))
                found.insert(places.begin(), places.end());
        };
        for (int y = 0; y < height(); ++y) {
            for (int x = 0; x < width(); ++x) {
                if (key == "squares") {
                    consider({{y, x}, {y - 1, x}, {y, x - 1}, {y - 1, x - 1}});
                    continue;
                }
                consider({{y, x - 1}, {y, x}, {y, x + 1}});
                consider({{y - 1, x}, {y, x}, {y + 1, x}});
                if (key == "diagonals") {
                    consider({{y - 1, x - 1}, {y, x}, {y + 1, x + 1}});
                    consider({{y - 1, x + 1}, {y, x}, {y + 1, x - 1}});
                }
            }
        }
        return found;
    }

    /// Returns whether the swap stands.
    bool swap(Place one, Place other)
    {
        char &first = rows[one.first][one.second];
        char &second = rows[other.first][other.second];
        std::swap(first, second);
        if (first != second && (matched().contains(one) || matched().contains(other)))
            return true;
        std::swap(first, second);
        return false;
    }

    int swaps() const
    {
        int count = 0;
        for (int y = 0; y < height(); ++y) {
            for (int x = 0; x < width(); ++x) {
                count += x > 0 && PlainGame(*this).swap({y, x}, {y, x - 1});
                count += y > 0 && PlainGame(*this).swap({y, x}, {y - 1, x});
            }
        }
        return count;
    }

    void flood(int y, int x, char color, std::set<Place> &left)
    {
        if (at(y, x) != color || left.erase({y, x}) == 0)
            return;
        rows[y][x] = '.';
        score += 10 * waves;
        for (const int down : {-1, 0, 1}) {
            for (const int across : {-1, 0, 1}) {
                if (down == 0 || across == 0 || key == "diagonals")
                    flood(y + down, x + across, color, left);
            }
        }
    }

    void play()
    {
        for (std::set<Place> left = matched(); !left.empty(); left = matched()) {
            for (++waves; !left.empty(); ++combos) {
                const auto [y, x] = *left.begin();
                flood(y, x, at(y, x), left);
            }
            for (int round = 0; round < height(); ++round) {
                for (int y = 1; y < height(); ++y) {
                    for (int x = 0; x < width(); ++x) {
                        if (rows[y][x] == '.')
                            std::swap(rows[y][x], rows[y - 1][x]);
                    }
                }
            }
        }
    }
};

} // namespace

class SwapGamesTest : public QObject
{
    Q_OBJECT

    static const Game &gameUnderTest()
    {
        QFETCH_GLOBAL(QByteArray, key);
        return *gameNamed(key.toStdString());
    }

    static PlainGame plainOf(const Board &board)
    {
        return {gameUnderTest().key, letterRows(board, gameUnderTest())};
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QByteArray>("key");
        for (const char *key : {"match3", "diagonals", "squares"})
            QTest::newRow(key) << QByteArray(key);
    }

    void randomBoardsAndSwapsAgreeWithAPlainResolver()
    {
        const Game &game = gameUnderTest();
        Random random(25);
        std::map<bool, int> outcomes;
        int longestChain = 0;
        for (int number = 0; number < manyOrQuick(5000); ++number) {
            Board board({2 + random.below(8), 2 + random.below(8)});
            const int colors = 2 + random.below(number % 2 == 0 ? 3 : 8);
            for (const Cell cell : readingOrder(board.size())) {
                const bool isHole = number % 3 == 0 && random.below(8) == 0;
                board[cell] = isHole ? Orb::Empty : orbOf(LargestOrbValue - random.below(colors));
            }
            const Cell one{random.below(board.size().rows - 1),
                           random.below(board.size().columns - 1)};
            const Cell other = one + Sides[1 + random.below(2)];
            Setup setup = Setup::typed(game, board);
            setup.move = number % 5 < 2 ? std::vector{one, other} : std::vector{other, one};

            PlainGame plain = plainOf(board);
            const std::string letters = toLetters(board, game);
            if (number % 10 == 0)
                QVERIFY2(countSwaps(board, setup.rules) == plain.swaps(), letters.c_str());
            const bool stands = plain.swap({one.row, one.column}, {other.row, other.column});
            QCOMPARE(whyTakenBack(board, setup.move, setup.rules).empty(), stands);
            ++outcomes[stands];
            plain.play();
            longestChain = std::max(longestChain, plain.waves);

            for (const Method *method : methodsOf(groupingPhaseOf(game), setup)) {
                if (method->canBeWrong)
                    continue;
                setup.methods.grouping = method->key;
                const Result result = resolve(setup);
                QVERIFY2(letterRows(result.final, game) == plain.rows, letters.c_str());
                QCOMPARE(result.combos(), plain.combos);
                QCOMPARE(result.chains(), plain.waves);
                QCOMPARE(totalsOf(result.waves, setup.rules).score, plain.score);
            }
        }
        QVERIFY(outcomes[true] > 0 && outcomes[false] > 0 && longestChain > 1);
    }

    void everySizeIsDealtOrRefused()
    {
        Setup setup = Setup::defaults(gameUnderTest());
        const std::vector sides{1, 2, 3, 4, 5, 8, 13};
        for (const int columns : sides) {
            for (const int rows : sides) {
                setup.rules.size = {columns, rows};
                const int shorter = std::min(columns, rows);
                const bool isPossible = setup.rules.game == &Squares
                                            ? shorter > 1 && columns * rows > 4
                                            : std::max(columns, rows) + shorter > 4;
                const QString refusal = labErrorOf([&] { validate(setup); });
                QCOMPARE(refusal.isEmpty(), isPossible);
                if (!isPossible) {
                    QVERIFY(
                        refusal.contains(QString("allow no %1x%2 deal").arg(columns).arg(rows)));
                    continue;
                }
                for (const int colors : {2, 3, 4, 9}) {
                    setup.rules.colors = colors;
                    ++setup.seed;
                    const Board board = startingBoard(setup);
                    QVERIFY(std::ranges::min(board.values()) != Orb::Empty);
                    QVERIFY(valueOf(std::ranges::max(board.values())) <= colors);
                    QVERIFY(plainOf(board).matched().empty());
                    QVERIFY(plainOf(board).swaps() > 0);
                }
            }
        }
    }

    void aSeedKeepsItsDeal()
    {
        const std::map<std::string_view, std::string> deals{
            {"match3", "GBRGR/GBRRB/RRGBB/GRGGR"},
            {"diagonals", "GBBGR/GRRGB/RBGBB/GRGGR"},
            {"squares", "GBRGR/GRRRB/RBGBB/GRGGR"}};
        Setup setup = Setup::defaults(gameUnderTest());
        setup.rules.size = {5, 4};
        setup.rules.colors = 3;
        QCOMPARE(toLetters(startingBoard(setup), gameUnderTest()), deals.at(gameUnderTest().key));
    }

    void onlyNeighboursSwap()
    {
        Setup setup = Setup::typed(gameUnderTest(), Board({3, 3}));
        for (const std::vector<Cell> &move : {std::vector<Cell>{{0, 0}},
                                              {{0, 0}, {1, 1}},
                                              {{0, 0}, {0, 0}},
                                              {{0, 0}, {0, 1}, {0, 2}}}) {
            setup.move = move;
            QVERIFY(labErrorOf([&] { validate(setup); }).contains("two cells that share a side"));
        }
    }

    void eachColourHasItsOwnSymbol()
    {
        std::set<Symbol> symbols;
        for (const OrbKind &kind : std::span(gameUnderTest().orbs).subspan(1))
            symbols.insert(kind.symbol);
        QCOMPARE(symbols.size(), 9);
        QCOMPARE(gameUnderTest().allLetters(), "R B G Y P O W C M");
    }

    // The smallest board that can match does so only when it is all of one colour.
    void statisticsDrawEveryColour()
    {
        StatsRequest request{.setup = Setup::defaults(gameUnderTest()), .boards = 20'000};
        const bool isSquare = request.setup.rules.game == &Squares;
        request.setup.rules.size = isSquare ? Size{2, 2} : Size{3, 1};
        for (const int colors : {6, 7, 9}) {
            request.setup.rules.colors = colors;
            const double due = 20'000 * std::pow(colors, isSquare ? -3 : -2);
            const auto got = static_cast<double>(gatherStats(request).histogram.at(1));
            QVERIFY2(std::abs(got - due) < 3 * std::sqrt(due), qPrintable(QString::number(got)));
        }
    }

    void theTrickyBoardsHaveTheGamesOwnTraps()
    {
        const Game &game = gameUnderTest();
        const Size size = game.defaultRules.size;
        std::set<std::set<PlainGame::Place>> matches;
        int longestChain = 0;
        for (const TrickyBoard &tricky : trickyBoards(game.defaultRules)) {
            matches.insert(plainOf(tricky.board).matched());
            longestChain =
                std::max(longestChain, resolve(Setup::typed(game, tricky.board)).chains());
        }
        QVERIFY(longestChain >= 5);
        if (&game == &Squares)
            QVERIFY(matches.contains({{0, 0}, {0, 1}, {1, 0}, {1, 1}, {1, 2}, {2, 1}, {2, 2}}));
        if (&game != &Diagonals)
            return;
        // Each diagonal of three that touches an edge is all that matches on some board.
        for (const auto [y, x] : readingOrder(size)) {
            const auto isNearEdge = [](int place) { return place == 1 || place == 6; };
            if (std::min(y, x) < 1 || std::max(y, x) > 6 || !(isNearEdge(y) || isNearEdge(x)))
                continue;
            for (const int lean : {1, -1})
                QVERIFY(matches.contains({{y - 1, x - lean}, {y, x}, {y + 1, x + lean}}));
        }
    }
};

COMBOSHEET_SUITE(SwapGamesTest)
#include "swap_games_test.moc"
