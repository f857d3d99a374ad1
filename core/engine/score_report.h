#pragma once

#include "core/engine/result.h"

namespace combosheet {

/// A game's scoring in words, so that a panel can show it without knowing the game.
struct ScoreReport
{
    struct Item
    {
        Orb orb; ///< Empty if the item belongs to no colour.
        std::string text;
        std::string explanation;
    };

    std::string total;
    std::vector<std::string> formulas; ///< One a wave, or none.
    std::vector<Item> items;
};

/// `last` is the board after the last wave, if the run has got that far.
ScoreReport scoreReportOf(const Setup &setup, std::span<const Wave> waves,
                          const std::optional<Board> &last);

} // namespace combosheet
