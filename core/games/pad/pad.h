#pragma once

#include "core/engine/scorer.h"
#include "core/games/common/common.h"

// The Puzzle & Dragons remake. Each name here has a file of its own.
namespace combosheet {

extern const Game Pad;

constexpr Orb Heal = orbOf(6);
constexpr Orb Jammer = orbOf(7);
constexpr Orb Poison = orbOf(8);
constexpr Orb Mortal = orbOf(9);

inline constexpr Cell ThreeAcross[] = {{0, 0}, {0, 1}, {0, 2}};
inline constexpr Cell ThreeDown[] = {{0, 0}, {1, 0}, {2, 0}};
inline constexpr Pattern RowPatterns[] = {ThreeAcross};
inline constexpr Pattern ColumnPatterns[] = {ThreeDown};

inline constexpr Layer HorizontalLayer{
    .slot = 2,
    .key = "horizontal",
    .title = Text::tr("Horizontal"),
    .holds = Layer::Holds::Mask,
    .remark = Text::tr("in a horizontal run"),
    .patterns = RowPatterns,
    .whyUnmarked = Text::tr("%1 is marked, but %2 is not in a row of three."),
};
inline constexpr Layer VerticalLayer{
    .slot = 3,
    .key = "vertical",
    .title = Text::tr("Vertical"),
    .holds = Layer::Holds::Mask,
    .remark = Text::tr("in a vertical run"),
    .patterns = ColumnPatterns,
    .whyUnmarked = Text::tr("%1 is marked, but %2 is not in a column of three."),
};
inline constexpr Layer MergedLayer{4, "merged", Text::tr("Merged"), Layer::Holds::Mask};

extern const Phase PadColorFirst, MoveOrb, ComboWide, ComboHeight, Compare, PadCount,
    PadCountDelete;
extern const MoveKind Drag;
extern const Scorer AttackScorer;

/// Count, for a game whose matched cells are marked in this mask.
Phase countPhase(const Layer &matched);

} // namespace combosheet
