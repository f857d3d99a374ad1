#pragma once

#include "core/engine/setup.h"

// Boards that a game could really start from: full, or under gravity with nothing afloat.
namespace combosheet {

/// The shapes that break programs, in every corner and mirror image that fits these rules.
std::vector<TrickyBoard> trickyBoards(const Rules &rules);

/// The nth random board of a check. They take turns at few colours, which make large tangled
/// groups, and many; under gravity also at uneven columns and garbage.
Board randomTestBoard(const Rules &rules, Seed seed, long long number);
/// The same with holes in it, few or many. It is the one kind that no game starts from.
Board holedTestBoard(const Rules &rules, Seed seed, long long number);

/// Fills the empty cells (under gravity, those that hold something up) with colours chosen to
/// vanish as little as possible.
Board filledQuietly(const Board &board, const Rules &rules, Random &random);

// The parts of trickyBoards(), which are yet to be filled quietly.

/// Those that are worked out from the size and the rules: hard_shapes.cpp.
std::vector<TrickyBoard> hardShapes(const Rules &rules);
/// The shape in each corner, both ways round, and mirrored so as to face that corner. Leaves out
/// what does not fit.
std::vector<Board> posesOf(const Board &shape, Size size);
/// The colour that these cells touch least. Of several, the first from `preferred` on.
Orb quietColorFor(std::span<const Cell> cells, const Board &board, const Rules &rules,
                  int preferred);

} // namespace combosheet
