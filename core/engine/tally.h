#pragma once

#include "core/engine/cursor.h"
#include "core/engine/scorer.h"

namespace combosheet {

/// What a run has cleared and scored by some step.
struct Tally
{
    struct Row
    {
        std::string title;
        std::vector<Combo> combos;
        std::string aside; ///< The wave's formula, or how far it has got.

        std::string text(const Game &game) const;
    };

    ScoreReport report;
    int combos = 0; ///< Of the waves whose Count is over. Until then, groups may still be joined.
    std::vector<Row> rows; ///< One for each wave of the run, also those still to come.

    /// The waves that have anything to say, the total, and the score's items.
    std::vector<std::string> lines(const Game &game) const;
};

Tally tallyAt(const Cursor &cursor);

} // namespace combosheet
