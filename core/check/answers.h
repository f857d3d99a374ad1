#pragma once

#include "core/engine/setup.h"
#include "core/formats/text/printed_grid.h"

// What somebody's own program is asked about a board, and how its reply is read and compared.
namespace combosheet {

/// One of those named here, or else the first wave's layer of that key.
struct Question
{
    std::string_view key;
    Text summary; ///< Of a layer, it has the title as %1.

    static const Question Combos, Chains, Score, Final, Phases;

    bool operator==(const Question &other) const { return key == other.key; }
};

inline constexpr Question Question::Combos{"combos", Text::tr("The number of combos")};
inline constexpr Question Question::Chains{"chains", Text::tr("The number of waves")};
inline constexpr Question Question::Score{"score", Text::tr("The score")};
inline constexpr Question Question::Final{"final", Text::tr("The final board")};
inline constexpr Question Question::Phases{"phases", Text::tr("Each phase's name and grid")};

/// Those of every game.
std::vector<const Question *> allQuestions();

enum class Spelling { Digits, Letters, PackedDigits, PackedLetters };

template<>
std::span<const Choice<Spelling>> choices();

using Answer = std::variant<long long, Grid<int>>;

/// With no spaces between the cells.
constexpr bool isPacked(Spelling spelling)
{
    return spelling == Spelling::PackedDigits || spelling == Spelling::PackedLetters;
}

/// False for a score or a layer that this game lacks.
bool canAsk(Question question, const Rules &rules);
/// The layer that a grid in reply stands for. Null for a number, or one that the game lacks.
const Layer *layerAskedBy(Question question, const Game &game);

/// The engine's answer. For Question::Phases, see phase_answers.h.
Answer expectedAnswer(Question question, const Setup &setup, std::optional<int> maxWaves);
/// The last integer, or the last grid of the board's size, in a program's output. "1,100" is one
/// number or two, so it has two readings. `letters` are the program's own for 1, 2, 3...
std::vector<Answer> readingsOf(Question question, std::string_view output, const Rules &rules,
                               const Letters &letters = {});
bool agree(Question question, const Game &game, const Answer &expected, const Answer &actual);

/// Without the codes that colour a terminal or move its cursor.
std::string withoutTerminalCodes(std::string_view text);

/// Our mask as 0 and 1, unless theirs holds values.
Grid<int> maskInStyleOf(const Grid<int> &theirs, Grid<int> ours);
/// Where somebody's own grid differs from ours, which is of the same size. Their mask may be 0 and
/// 1, or exactly the value times ten where matched, and the value or 0 elsewhere. Groups may be
/// numbered in any order.
std::vector<Cell> differingCells(const Game &game, const Layer *layer, const Grid<int> &ours,
                                 const Grid<int> &theirs);

/// A line a row, each line ended.
std::string spelt(const Grid<int> &grid, Spelling spelling, const Game &game,
                  const Letters &letters = {});

} // namespace combosheet
