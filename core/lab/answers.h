#pragma once

#include "core/model/setup.h"

#include <variant>

// What somebody's own program is asked about a board, and how its reply is read and compared.
namespace combosheet {

enum class Question { Combos, Chains, Score, Final, Horizontal, Vertical, Merged, Count };
enum class Spelling { Digits, Letters };

template<>
std::span<const Choice<Question>> choices();
template<>
std::span<const Choice<Spelling>> choices();

using Answer = std::variant<long long, Grid<int>>;

/// False for a score or a layer that this game lacks.
bool canAsk(Question question, const Rules &rules);
/// The layer that a grid in reply stands for. Nothing where the reply is a number.
std::optional<Layer> layerAskedBy(Question question);

/// The engine's answer. Masks are 0 and 1.
Answer expectedAnswer(Question question, const Setup &setup, std::optional<int> maxWaves);
/// The last integer, or the last grid of the board's size, in a program's output.
std::optional<Answer> readAnswer(Question question, std::string_view output, const Rules &rules);
bool agree(Question question, const Answer &expected, const Answer &actual);

/// The last grid of the board's size in a text. Cells may stand apart or together, and brackets
/// and commas are passed over. A board may be in letters, and under gravity lack its top rows.
std::optional<Grid<int>> readGrid(std::string_view text, Layer layer, const Rules &rules);

/// Where somebody's own grid differs from ours, which is of the same size. Either mask may be
/// 0 and 1, or values times ten. Groups may be numbered in any order.
std::vector<Cell> differingCells(Layer layer, const Grid<int> &ours, const Grid<int> &theirs);

/// Lines of cells with spaces between, each line ended.
std::string spelt(const Grid<int> &grid, Spelling spelling, const Game &game);

} // namespace combosheet
