#include "core/lab/test_boards.h"

#include "core/lab/bulk.h"
#include "core/model/letters.h"

#include <mutex>

namespace combosheet {

namespace {

struct Shape
{
    std::string_view letters; ///< A dot is filled quietly.
    Text trap;
};

constexpr Shape Shapes[] = {
    {"RR", Text::tr("a pair, which stays")},
    {"RRR", Text::tr("a straight run")},
    {"RRRR", Text::tr("a straight run")},
    {"RRRRR", Text::tr("a straight run")},
    {"R./RR", Text::tr("a bend of three")},
    {"RR/RR", Text::tr("a square")},
    {"RR./.RR", Text::tr("a zigzag")},
    {".R./RRR", Text::tr("a run with one more beside it")},
    {"RRR./..RR", Text::tr("a pair that touches a run")},
    {"R../R../RRR", Text::tr("two runs that share a corner")},
    {"RRR/.R./.R.", Text::tr("two runs that make a T")},
    {".R./RRR/.R.", Text::tr("two runs that cross")},
    {"RRR/RRR", Text::tr("runs side by side")},
    {"RRR../..RRR", Text::tr("runs side by side")},
    {"RRR.../...RRR", Text::tr("groups that touch only at a corner")},
    {"RR../RR../..RR/..RR", Text::tr("groups that touch only at a corner")},
    {"RRR/R../RRR", Text::tr("an arch")},
    {"RRR/.R./RRR", Text::tr("two runs joined in the middle")},
    {"RRR.../..R.../..RRRR", Text::tr("steps")},
    {"R..R/RRRR/R..R", Text::tr("two runs joined in the middle")},
    {"RRR./..RR/...R/...R", Text::tr("steps")},
    {"RRR/RBR/RRR", Text::tr("a ring")},
    {"....R./..RRR./RRR...", Text::tr("steps")},
    {"RRRRR/R.R.R/R.R.R", Text::tr("a comb")},
    {"RRRRR/....R/RRR.R/R...R/RRRRR", Text::tr("a spiral")},
    {"RRRR/BBBB", Text::tr("two colours that vanish together")},
    {"RRRR/BBBB/RRRR", Text::tr("two groups of one colour")},
    {"B.../R.../R.../R.../RBBB", Text::tr("a fall that sets off another wave")},
    {"B/B/R/R/R/R/B/B", Text::tr("a fall that sets off another wave")},
};

Board drawn(Size size, const auto &isRed)
{
    Board board(size);
    for (const Cell cell : readingOrder(size))
        board[cell] = isRed(cell) ? Orb::Red : Orb::Empty;
    return board;
}

/// Shapes that depend on the board's size.
std::vector<TrickyBoard> wholeBoardShapes(const Rules &rules)
{
    const Size size = rules.size;
    const auto straddles = [&rules](int position, int edge) {
        return position > edge - rules.minGroup && position <= edge;
    };
    const auto wrapsRow = [&](Cell cell) {
        return straddles(size.indexOf(cell), size.area() - size.columns);
    };
    const auto wrapsColumn = [&](Cell cell) {
        return straddles(cell.column * size.rows + cell.row, size.rows);
    };
    const auto snakes = [&](Cell cell) {
        return cell.row % 2 == 0 || cell.column == (cell.row % 4 == 1 ? size.columns - 1 : 0);
    };
    const Text wrapping = Text::tr("cells that meet only if a line wraps round the edge");
    return {{drawn(size, wrapsRow), wrapping},
            {drawn(size, wrapsColumn), wrapping},
            {drawn(size, [&](Cell cell) { return cell.row == size.rows - 1; }),
             Text::tr("a whole row")},
            {drawn(size, [](Cell cell) { return cell.column == 0; }), Text::tr("a whole column")},
            {drawn(size, snakes), Text::tr("a snake")},
            {drawn(size, [](Cell) { return true; }), Text::tr("one colour everywhere")}};
}

std::optional<Board> placed(const Board &shape, Size size, bool isTurned, bool atTop, bool atRight)
{
    Board board(size);
    for (const Cell from : readingOrder(shape.size())) {
        const int height = shape.size().rows - 1 - from.row;
        const int up = isTurned ? from.column : height;
        const int across = isTurned ? height : from.column;
        const Cell to{atTop ? up : size.rows - 1 - up,
                      atRight ? size.columns - 1 - across : across};
        if (!size.contains(to))
            return std::nullopt;
        board[to] = shape[from];
    }
    return board;
}

Board filledOnce(Board board, const Rules &rules, Random &random)
{
    const bool hasGravity = rules.game->hasGravity;
    for (const Cell cell : readingOrder(board.size())) {
        if (board[cell] != Orb::Empty || (hasGravity && board.value(cell.above()) == Orb::Empty))
            continue;
        board[cell] = quietColorFor({&cell, 1}, board, rules, random.below(rules.colors));
    }
    return board;
}

} // namespace

std::vector<Board> posesOf(const Board &shape, Size size)
{
    std::vector<Board> poses;
    for (int pose = 0; pose < 8; ++pose) {
        if (const auto board = placed(shape, size, pose & 1, pose & 2, pose & 4))
            poses.push_back(*board);
    }
    return poses;
}

Orb quietColorFor(std::span<const Cell> cells, const Board &board, const Rules &rules,
                  int preferred)
{
    const int colors = rules.colors;
    std::array<int, MatchFactor> touching{};
    for (const Cell cell : cells) {
        for (const Cell way : rules.game->waysToJoin())
            ++touching[valueOf(board.value(cell + way))];
    }
    int best = 1 + preferred % colors;
    for (int turn = 1; turn < colors; ++turn) {
        const int color = 1 + (preferred + turn) % colors;
        best = touching[color] < touching[best] ? color : best;
    }
    return orbOf(best);
}

Board filledQuietly(const Board &board, const Rules &rules, Random &random)
{
    // Cells that are apart now may meet after a fall, so try a few ways.
    constexpr int Tries = 8;
    Setup setup{.rules = rules};
    setup.rules.skyfall = Skyfall::Off;
    std::vector<Setup> ways;
    for (int way = 0; way < Tries; ++way)
        ways.push_back(withBoard(setup, filledOnce(board, rules, random)));
    const std::vector<Totals> totals = totalsOfEach(ways);
    return *ways[std::ranges::min_element(totals, {}, &Totals::erased) - totals.begin()].cells;
}

static std::vector<TrickyBoard> makeTrickyBoards(const Rules &rules)
{
    std::vector<TrickyBoard> boards;
    const auto add = [&boards](const TrickyBoard &tricky) {
        if (std::ranges::find(boards, tricky.board, &TrickyBoard::board) == boards.end())
            boards.push_back(tricky);
    };
    const auto addPoses = [&](const TrickyBoard &shape) {
        for (const Board &board : posesOf(shape.board, rules.size))
            add({board, shape.trap});
    };
    for (const Shape &shape : Shapes)
        addPoses({fromLetters(shape.letters, *rules.game), shape.trap});
    if (rules.game->trickyShapes)
        std::ranges::for_each(rules.game->trickyShapes(rules), addPoses);
    std::ranges::for_each(wholeBoardShapes(rules), add);
    std::ranges::for_each(hardShapes(rules), add);

    Random random;
    for (TrickyBoard &tricky : boards)
        tricky.board = filledQuietly(tricky.board, rules, random);
    return boards;
}

// The long cascades take a while to find, and each student of a class needs the same ones.
std::vector<TrickyBoard> trickyBoards(const Rules &rules)
{
    static std::optional<std::pair<Rules, std::vector<TrickyBoard>>> last;
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    if (!last || last->first != rules)
        last.emplace(rules, makeTrickyBoards(rules));
    return last->second;
}

Board randomTestBoard(const Rules &rules, Seed seed, long long number)
{
    Random random = randomFor(seed, number);
    const Game &game = *rules.game;
    const int colors = 2 + static_cast<int>(number % (rules.colors - 1));
    const bool isUneven = game.hasGravity && random.below(3) != 0;
    const Orb loner = game.orbThatJoinsNothing();
    const bool hasLoners = loner != Orb::Empty && random.below(3) == 0;

    Board board(rules.size);
    for (int column = 0; column < rules.size.columns; ++column) {
        const int top = isUneven ? random.below(rules.size.rows + 1) : 0;
        for (int row = top; row < rules.size.rows; ++row) {
            board[{row, column}] = hasLoners && random.below(6) == 0 ? loner : random.color(colors);
        }
    }
    return board;
}

Board holedTestBoard(const Rules &rules, Seed seed, long long number)
{
    Board board = randomTestBoard(rules, ~seed, number);
    Random random = randomFor(seed + 1, number);
    const int rarity = 2 + random.below(9);
    // Now and then, a whole row and a whole column are empty.
    const Cell crossing =
        number % 8 == 7 ? rules.size.cellAt(random.below(rules.size.area())) : Cell{-1, -1};
    for (const Cell cell : readingOrder(rules.size)) {
        if (random.below(rarity) == 0 || cell.row == crossing.row || cell.column == crossing.column)
            board[cell] = Orb::Empty;
    }
    return board;
}

} // namespace combosheet
