#pragma once

#include "core/engine/result.h"
#include "core/model/progress.h"

// Answers with no steps kept. For a run to step through, see run.h.
namespace combosheet {

/// Random skyfall can go on for ever, so such a run stops here.
constexpr int SkyfallWaveLimit = 200;

/// Runs a valid setup to its end, or through at most `maxWaves` waves.
Result resolve(const Setup &setup, std::optional<int> maxWaves = {},
               Progress &progress = Progress::unwatched());

/// The typed cells, or what Color_First deals. Throws Error if the deal gives up.
Board startingBoard(const Setup &setup);

/// The sheet just after the first wave's Count, even if nothing matches.
Sheet firstWaveSheet(const Setup &setup);

/// The cells that the first wave would clear from this board as it stands, grouped correctly.
std::vector<Cell> vanishingCells(const Board &board, const Rules &rules);

/// The cells of this board that the grouping method cuts off from the rest of their group.
/// Empty when it agrees with the queue.
std::vector<Cell> misgroupedCells(const Board &board, const Rules &rules, const Methods &methods);

/// Whether the grouping method splits the first wave's cells differently from the queue.
bool groupsWrongly(const Setup &setup);

} // namespace combosheet
