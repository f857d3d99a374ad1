#pragma once

#include "core/formats/text_rows.h"

// From the rows that are the board to its orbs. Everything here throws Error.
namespace combosheet {

struct CellContext
{
    Settings settings;  ///< The text's own, with the overrides in their place.
    Settings overrides; ///< What an Ambiguity's answers add to.
    bool hasSettingsLine = false;
};

/// Cuts a single row, minds other tools' habits, and asks where the meaning is open.
Setup setupOfRows(TextRows rows, const CellContext &context, QStringList &notes);

/// Reads the rows just as they stand.
Board boardOfRows(const TextRows &rows, const Game &game, Digits digits = Digits::FromOne);

} // namespace combosheet
