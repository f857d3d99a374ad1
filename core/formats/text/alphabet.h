#pragma once

#include "core/model/game.h"

#include <QStringList>

namespace combosheet {

/// The ways in which people spell one cell.
struct Alphabet
{
    QString letters; ///< Another program's symbols for 1, 2, 3... They replace ours.
    const Game *namedGame = nullptr;

    /// Reads a letter, a number, an English or Japanese name, an emoji, or a blank.
    std::optional<Orb> orbFor(const QString &cell, const Game &game) const;
    /// Whether the named game could read this cell, or one that need not be named.
    bool knows(const QString &cell) const;
    bool knowsAll(const QStringList &cells) const;
    /// Of the cells that are not blank.
    bool knowsHalf(QStringList cells) const;
    /// Also a slip of one key, or a failed formula: anything but a label.
    bool isMeantAsCell(const QString &cell) const;
};

/// Reads "3", "3.0" or a mask's "30".
std::optional<int> numberSpelled(const QString &cell);
/// Cuts cells that are run together. A name such as 回復 stays whole.
QStringList charactersOf(const QString &word);
/// What a spreadsheet shows for a failed formula, in any language: #REF!, #SPILL!, #N/A...
bool isErrorValue(const QString &cell);

} // namespace combosheet
