#pragma once

#include "core/model/letters.h"
#include "core/model/setup.h"

namespace combosheet::test {

inline Setup padSetup(std::string_view letters = gameOf(GameId::Pad).exampleBoard)
{
    return Setup::typed(GameId::Pad, fromLetters(letters, gameOf(GameId::Pad)));
}

/// The rows stand on the floor of a 6x13 field.
inline Setup puyoSetup(std::string_view letters = gameOf(GameId::Puyo).exampleBoard)
{
    const Game &game = gameOf(GameId::Puyo);
    return Setup::typed(game.id, resized(fromLetters(letters, game), game.defaultRules.size));
}

constexpr std::string_view ArchBoard = "BGLDHB/GLDHBG/RRRBGL/RBRGLD/RGRLDH";

} // namespace combosheet::test
