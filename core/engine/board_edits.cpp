#include "core/engine/board_edits.h"

#include "core/model/address.h"
#include "core/model/letters.h"

#include <algorithm>

namespace combosheet {
namespace {

/// Backtracking: each gap tries every colour, starting from a random one.
bool fillGaps(Board &board, std::span<const Cell> gaps, const Rules &rules, Random &random,
              int &triesLeft)
{
    if (gaps.empty())
        return true;
    const int first = random.below(rules.colors);
    for (int offset = 0; offset < rules.colors && --triesLeft > 0; ++offset) {
        board[gaps.front()] = orbOf(1 + (first + offset) % rules.colors);
        if (!rules.game->makesCombo(board, gaps.front(), rules)
            && fillGaps(board, gaps.subspan(1), rules, random, triesLeft))
            return true;
    }
    board[gaps.front()] = Orb::Empty;
    return false;
}

} // namespace

Board mirrored(const Board &board)
{
    Board result(board.size());
    for (const Cell cell : readingOrder(board.size()))
        result[cell] = board[{cell.row, board.size().columns - 1 - cell.column}];
    return result;
}

Board withColorsSwapped(Board board, Orb first, Orb second)
{
    for (const Cell cell : readingOrder(board.size())) {
        if (board[cell] == first || board[cell] == second)
            board[cell] = board[cell] == first ? second : first;
    }
    return board;
}

Board withBlockAt(Board board, Cell corner, const Board &block)
{
    for (const Cell cell : readingOrder(block.size())) {
        const Cell target = corner + cell;
        if (!board.contains(target))
            throw Error(Text::tr("A %1 range does not fit at %2 on this %3 board.")(
                nameOf(block.size()), nameOf(corner), nameOf(board.size())));
        board[target] = block[cell];
    }
    return board;
}

Board filledWithoutCombo(Board board, const Rules &rules, Seed seed)
{
    std::vector<Cell> gaps = floorOrder(board.size());
    std::erase_if(
        gaps, [&](Cell cell) { return board[cell] != Orb::Empty || cell.row < rules.hiddenRows; });

    // Many short searches beat one long one, which can get lost behind an early mistake.
    constexpr int Searches = 50;
    Random random = Random::forDeal(seed);
    for (int search = 0; search < Searches; ++search) {
        int triesLeft = 50'000;
        if (fillGaps(board, gaps, rules, random, triesLeft))
            return board;
    }
    throw Error(
        Text::tr("The empty cells could not be filled with %1 colours without making a combo.")(
            rules.colors));
}

Setup resized(Setup setup, Size size)
{
    if (size == setup.rules.size)
        return setup;
    setup.rules.size = size;
    setup.rules.hiddenRows = std::min(setup.rules.hiddenRows, size.rows - 1);
    if (setup.cells)
        setup.cells = resized(*setup.cells, size);
    setup.move.clear();
    return setup;
}

} // namespace combosheet
