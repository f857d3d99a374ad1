#pragma once

#include "core/model/game.h"

#include <QString>

// The ways in which people spell one cell.
namespace combosheet {

/// Reads "3", "3.0" or a mask's "30".
std::optional<int> numberSpelled(const QString &cell);
/// Reads a letter, a number, an English or Japanese name, or a blank.
std::optional<Orb> orbSpelled(const QString &cell, const Game &game);
/// Whether some game could read this cell.
bool spellsAnOrb(const QString &cell);

} // namespace combosheet
