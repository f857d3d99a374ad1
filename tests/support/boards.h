#pragma once

#include "core/games/pad/pad.h"
#include "core/games/puyo/puyo.h"
#include "core/games/swaps/swap_games.h"
#include "core/model/letters.h"

namespace combosheet::test {

inline Setup padSetup(std::string_view letters = Pad.exampleBoard)
{
    return Setup::typed(Pad, fromLetters(letters, Pad));
}

/// The rows stand on the floor of a 6x13 field.
inline Setup puyoSetup(std::string_view letters = Puyo.exampleBoard)
{
    return Setup::typed(Puyo, resized(fromLetters(letters, Puyo), Puyo.defaultRules.size));
}

constexpr std::string_view ArchBoard = "BGLDHB/GLDHBG/RRRBGL/RBRGLD/RGRLDH";

} // namespace combosheet::test
