#include "core/engine/swaps.h"

#include "core/model/address.h"

#include <algorithm>

namespace combosheet {

bool hasSwaps(const Game &game)
{
    return game.move && game.move->isOneSwap;
}

std::optional<Cell> matchMadeBySwap(const Board &swapped, Cell one, Cell other, const Rules &rules)
{
    if (swapped[one] == swapped[other])
        return std::nullopt;
    for (const Cell cell : {one, other}) {
        if (swapped[cell] != Orb::Empty && rules.game->makesCombo(swapped, cell, rules))
            return cell;
    }
    return std::nullopt;
}

std::string whyTakenBack(const Board &before, std::span<const Cell> move, const Rules &rules)
{
    if (move.empty() || !hasSwaps(*rules.game))
        return {};
    Board swapped = before;
    std::swap(swapped[move[0]], swapped[move[1]]);
    if (matchMadeBySwap(swapped, move[0], move[1], rules))
        return {};
    const Text reason = before[move[0]] == before[move[1]] ? SwapOfAlike : SwapWithoutMatch;
    return reason(nameOf(move[0]), nameOf(move[1]), rules.game->kindOf(before[move[0]])->name());
}

std::vector<std::pair<Cell, Cell>> swapsOn(Board board, const Rules &rules)
{
    std::vector<std::pair<Cell, Cell>> swaps;
    for (const Cell cell : readingOrder(board.size())) {
        for (const Cell other : {cell.right(), cell.below()}) {
            if (!board.contains(other))
                continue;
            std::swap(board[cell], board[other]);
            if (matchMadeBySwap(board, cell, other, rules))
                swaps.emplace_back(cell, other);
            std::swap(board[cell], board[other]);
        }
    }
    return swaps;
}

int countSwaps(const Board &board, const Rules &rules)
{
    return static_cast<int>(swapsOn(board, rules).size());
}

// No board gives a swap a better chance than one that is all red but for a single cell.
bool hasRoomToSwap(const Rules &rules)
{
    return !hasSwaps(*rules.game) || std::ranges::any_of(readingOrder(rules.size), [&](Cell odd) {
        Board board(rules.size, Orb::Red);
        board[odd] = Orb::Blue;
        return countSwaps(board, rules) > 0;
    });
}

} // namespace combosheet
