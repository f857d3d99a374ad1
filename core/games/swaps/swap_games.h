#pragma once

#include "core/games/common/masks.h"
#include "core/games/pad/pad.h"

// Three games in which the player swaps two neighbours. They differ only in what makes a match.
// Each has a file of its own, and so has each name that they share.

namespace combosheet {

extern const Game Match3, Diagonals, Squares;

extern const Phase SwapColorFirst, SwapOrbs;
extern const MoveKind Swap;
extern const Scorer WaveScorer;

/// What sets one of these games apart.
struct SwapRules
{
    std::string_view key;
    Text title;
    Text rule;
    int colors = 7;
    int minGroup = 3;
    std::vector<const Layer *> masks;   ///< The last one marks all that is matched.
    std::vector<const Phase *> finding; ///< From the first phase of a wave up to Count.
    bool joinsAtCorners = false;
    std::string_view exampleBoard;
    std::vector<std::string_view> borrowsExamplesFrom;
    std::vector<TrickyBoard> (*trickyShapes)(const Rules &) = nullptr;
    Pattern smallestMatch;
};

/// `self` is where the game will be kept, since its default rules point to it.
Game swapGame(const Game *self, const SwapRules &own);

} // namespace combosheet
