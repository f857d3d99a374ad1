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

/// What one colour's groups add up to.
struct Attack
{
    Orb color;
    double multiplier;
    long long amount; ///< Damage, or healing.
    bool hitsAll;     ///< A group of five or more strikes every enemy.
};

/// How a game turns combos into numbers. It has points, or attacks.
struct Scorer
{
    long long (*points)(std::span<const Wave> waves) = nullptr;
    /// One for each colour that was cleared and has a stat.
    std::vector<Attack> (*attacks)(std::span<const Wave> waves, const Stats &stats) = nullptr;
    /// `last` is the board after the last wave, if the run has got that far.
    ScoreReport (*report)(const Setup &setup, std::span<const Wave> waves,
                          const std::optional<Board> &last);
    /// The lines with which `combosheet run` ends.
    std::vector<std::string> (*closingLines)(const Setup &setup, const Result &result);
};

inline bool hasScore(const Rules &rules)
{
    return rules.game->scorer->points != nullptr;
}

inline Totals totalsOf(std::span<const Wave> waves, const Rules &rules)
{
    Totals totals = countsOf(waves);
    totals.score = hasScore(rules) ? rules.game->scorer->points(waves) : 0;
    return totals;
}

} // namespace combosheet
