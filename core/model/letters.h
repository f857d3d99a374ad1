#pragma once

#include "core/model/game.h"

// The plain spelling of a board: a letter a cell, top row first. core/formats reads all the rest.
namespace combosheet {

std::vector<std::string> letterRows(const Board &board, const Game &game);
/// "RRR/BGL"
std::string toLetters(const Board &board, const Game &game);
/// The reverse of toLetters(). Throws Error.
Board fromLetters(std::string_view letters, const Game &game);
/// "6x5"
std::string nameOf(Size size);
/// Throws Error unless a board can be of this size.
void requireBoardSize(Size size);

} // namespace combosheet
