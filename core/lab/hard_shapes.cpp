// The boards on which a program that is nearly right goes wrong: one that makes too few passes,
// keeps too small a table, or forgets to reset something between waves. Each is worked out for the
// rows in sight, and none asks which game it is for.
#include "core/lab/test_boards.h"

#include "core/engine/engine.h"
#include "core/model/letters.h"

namespace combosheet {
namespace {

constexpr Cell Across{0, 1};
constexpr Cell Upwards{-1, 0};

/// No shape of their sizes takes a sweep longer: 16 passes, and five if it must be made of runs.
constexpr std::string_view SlowestShapes[] = {
    "R.RRRR/RRR..R/...RRR/.RRR../.R..../.R.RRR/.RRR.R/.....R/...RRR/.RRR../.R...R/.R.RRR/.RRR..",
    "....R./....R./R.RRRR/RRR.R./R....."};

std::vector<Cell> lineFrom(Cell start, Cell step, int length)
{
    std::vector<Cell> cells{start};
    while (std::ssize(cells) < length)
        cells.push_back(cells.back() + step);
    return cells;
}

/// The fewest cells that vanish: a line that goes this way, unless the game has a shape of its own.
std::vector<Cell> matchFrom(Cell start, Cell way, const Rules &rules)
{
    std::vector<Cell> cells;
    for (const Cell step : rules.game->smallestMatch)
        cells.push_back(start + step);
    return cells.empty() ? lineFrom(start, way, rules.minGroup) : cells;
}

void paint(Board &board, std::span<const Cell> cells, Orb orb)
{
    for (const Cell cell : cells)
        board[cell] = orb;
}

bool isFree(const Board &board, Cell cell)
{
    return board.contains(cell) && board[cell] == Orb::Empty;
}

/// As much of the shape as fits: its top rows, or its bottom ones.
Board cutToFit(const Board &shape, Size room, bool keepsTop)
{
    Board cut(
        {std::min(shape.size().columns, room.columns), std::min(shape.size().rows, room.rows)});
    const Cell offset{keepsTop ? 0 : shape.size().rows - cut.size().rows, 0};
    for (const Cell cell : readingOrder(cut.size()))
        cut[cell] = shape[cell + offset];
    return cut;
}

/// A random path that never touches itself, made of straight legs of `leg` steps.
Board windingPath(Size size, int leg, Random &random)
{
    Board board(size);
    Cell end = size.cellAt(random.below(size.area()));
    board[end] = Orb::Red;
    const auto isClear = [&](Cell cell, Cell from) {
        return isFree(board, cell) && std::ranges::all_of(cell.neighbours(), [&](Cell next) {
                   return next == from || board.value(next) == Orb::Empty;
               });
    };
    for (int misses = 0; misses < 12; ++misses) {
        const Cell step = Sides[random.below(4)];
        const std::vector<Cell> cells = lineFrom(end + step, step, leg);
        if (std::ranges::all_of(cells, [&](Cell cell) { return isClear(cell, cell - step); })) {
            paint(board, cells, Orb::Red);
            end = cells.back();
            misses = 0;
        }
    }
    return board;
}

Board longWindingPath(Size size, int leg, Random &random)
{
    std::vector<Board> paths;
    while (paths.size() < 30)
        paths.push_back(windingPath(size, leg, random));
    return std::ranges::max(
        paths, {}, [](const Board &path) { return std::ranges::count(path.values(), Orb::Red); });
}

/// Lays the smallest lines that vanish one way, and then the other way in the room that is left.
Board packedWithCombos(Size size, const Rules &rules, std::array<Cell, 2> ways)
{
    Board board(size);
    int laid = 0;
    for (const Cell way : ways) {
        for (const Cell start : floorOrder(size)) {
            const std::vector<Cell> line = matchFrom(start, way, rules);
            if (std::ranges::all_of(line, [&](Cell cell) { return isFree(board, cell); }))
                paint(board, line, quietColorFor(line, board, rules, laid++));
        }
    }
    return board;
}

/// Fills every empty cell like a chessboard, so that each is a group of its own.
Board crowded(Board board, int colors)
{
    for (const Cell cell : readingOrder(board.size())) {
        if (board[cell] == Orb::Empty)
            board[cell] = orbOf(colors - (cell.row + cell.column) % 2);
    }
    return board;
}

/// A standing line, with a lying one beside its top; and two lying ones, end to end.
std::vector<Board> twoGroupsInOneRow(int length)
{
    Board corner({1 + length, length});
    paint(corner, lineFrom({length - 1, 0}, Upwards, length), Orb::Red);
    paint(corner, lineFrom({0, 1}, Across, length), Orb::Blue);
    Board row({2 * length, 1}, Orb::Red);
    paint(row, lineFrom({0, length}, Across, length), Orb::Blue);
    return {corner, row};
}

/// Pushes a piece in at each cell, under what stands there. Nothing if one would float, or if a
/// column is full.
std::optional<Board> withPushedIn(Board board, std::span<const Cell> cells, Orb orb)
{
    for (const Cell cell : cells) {
        if (!board.contains(cell) || isFree(board, cell.below())
            || !isFree(board, {0, cell.column}))
            return std::nullopt;
        for (Cell above{0, cell.column}; above != cell; above = above.below())
            board[above] = board[above.below()];
        board[cell] = orb;
    }
    return board;
}

/// Built from its last wave back to its first. Each new line is pushed into the one before, and
/// kept if it is then all that vanishes: once it has gone, the board is as it was.
Board cascade(const Rules &rules, Random &random)
{
    constexpr int MostWaves = 12;
    constexpr int MostMisses = 60;
    Board board(rules.size);
    std::vector<Cell> last = lineFrom({rules.size.rows - 1, 0}, Across, rules.size.columns);
    for (int waves = 0, misses = 0; waves < MostWaves && misses < MostMisses; ++misses) {
        Cell start = last[random.below(static_cast<int>(last.size()))];
        const Cell way = random.below(2) == 0 ? Across : Upwards;
        start.column -= way.column * random.below(rules.minGroup);
        start.row += random.below(2);
        const std::vector<Cell> line = matchFrom(start, way, rules);
        const std::optional<Board> next = withPushedIn(board, line, random.color(rules.colors));
        if (next && std::ranges::is_permutation(vanishingCells(*next, rules), line)) {
            board = *next;
            last = line;
            ++waves;
            misses = 0;
        }
    }
    return board;
}

/// A cascade can get stuck early, or be cut short by what is filled in around it.
Board longCascade(const Rules &rules, Random &random)
{
    constexpr int MostTries = 30;
    const int enough = std::min(6, rules.size.area() / rules.minGroup * 2 / 3);
    Setup setup{.rules = rules};
    setup.rules.skyfall = Skyfall::Off;
    std::pair<int, Board> best{-1, {}};
    for (int tries = 0; tries < MostTries && best.first < enough; ++tries) {
        setup.cells = filledQuietly(cascade(rules, random), rules, random);
        if (const int waves = resolve(setup).chains(); waves > best.first)
            best = {waves, *setup.cells};
    }
    return best.second;
}

} // namespace

std::vector<TrickyBoard> hardShapes(const Rules &rules)
{
    constexpr int OfEachRandomKind = 6;
    const Size sight{rules.size.columns, rules.size.rows - rules.hiddenRows};
    std::vector<TrickyBoard> shapes;
    const auto addPoses = [&](const Board &shape, Text trap) {
        for (const Board &pose : posesOf(shape, sight))
            shapes.push_back({resized(pose, rules.size), trap});
    };

    for (const Board &pair : twoGroupsInOneRow(rules.minGroup))
        addPoses(pair, Text::tr("two groups that begin in one row"));
    for (const auto &ways : {std::array{Across, Upwards}, std::array{Upwards, Across}})
        addPoses(packedWithCombos(sight, rules, ways), Text::tr("as many combos as fit"));
    for (const Board &pose : posesOf(Board({rules.minGroup, 1}, Orb::Red), sight))
        shapes.push_back({crowded(resized(pose, rules.size), rules.colors),
                          Text::tr("a crowded board, with as many groups as fit")});

    const Text winding = Text::tr("a long, winding group");
    for (const std::string_view letters : SlowestShapes) {
        for (const bool keepsTop : {true, false})
            addPoses(cutToFit(fromLetters(letters, *rules.game), sight, keepsTop), winding);
    }
    Random random;
    for (int number = 0; number < OfEachRandomKind; ++number) {
        // Legs of two steps make runs of three, for the games that ask for those.
        for (const int leg : {1, 2})
            shapes.push_back({resized(longWindingPath(sight, leg, random), rules.size), winding});
        shapes.push_back({longCascade(rules, random), Text::tr("a long cascade")});
    }
    return shapes;
}

} // namespace combosheet
