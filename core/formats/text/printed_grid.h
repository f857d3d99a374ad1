#pragma once

#include "core/model/game.h"

// Finds a layer among whatever else a program has printed.
namespace combosheet {

/// A program's own spelling of each colour, from the first on.
using Letters = std::vector<std::string>;

/// The last grid of the board's size in a text. Cells may stand apart or together, and brackets
/// and commas are passed over. A board may be in letters, and under gravity lack its top rows.
std::optional<Grid<int>> readGrid(std::string_view text, const Layer *layer, const Rules &rules,
                                  const Letters &letters = {});
/// The same, but the first.
std::optional<Grid<int>> readFirstGrid(std::string_view text, const Layer *layer,
                                       const Rules &rules, const Letters &letters = {});

} // namespace combosheet
