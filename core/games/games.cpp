#include "core/games/pad/pad.h"
#include "core/games/puyo/puyo.h"
#include "core/games/swaps/swap_games.h"

namespace combosheet {

std::vector<const Game *> &games()
{
    static std::vector<const Game *> all{&Pad, &Puyo, &Match3, &Diagonals, &Squares};
    return all;
}

} // namespace combosheet
