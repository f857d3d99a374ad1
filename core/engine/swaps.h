#pragma once

#include "core/model/game.h"

// For games whose move is a swap. It stands if the two orbs differ, and one of them then matches.

namespace combosheet {

inline constexpr Text SwapOfAlike =
    Text::tr("%1 and %2 are both %3, so swapping them changes nothing. The swap is taken back.");
inline constexpr Text SwapWithoutMatch =
    Text::tr("After the swap, neither %1 nor %2 is in a match, so the swap is taken back.");

bool hasSwaps(const Game &game);
/// Of two cells that have just been swapped, the first that lets the swap stand.
std::optional<Cell> matchMadeBySwap(const Board &swapped, Cell one, Cell other, const Rules &rules);
/// One of the sentences above. Nothing if the move stands, as any but a swap does.
std::string whyTakenBack(const Board &before, std::span<const Cell> move, const Rules &rules);
/// The swaps of two neighbours that would not be taken back, in reading order.
std::vector<std::pair<Cell, Cell>> swapsOn(Board board, const Rules &rules);
int countSwaps(const Board &board, const Rules &rules);
/// False if the game has swaps, but none could stand on any board of this size.
bool hasRoomToSwap(const Rules &rules);

} // namespace combosheet
