#pragma once

#include "core/games/common/common.h"

#include <algorithm>

// What the games share that find their matches by marking patterns in masks.

namespace combosheet {

/// Whether the cell is part of a pattern of any of the game's masks.
bool isInPattern(Cell cell, Orb color, const Game &game, const auto &orbAt)
{
    for (const Layer *layer : game.layers) {
        for (const Pattern pattern : layer->patterns) {
            // The cell may have any place in the pattern.
            for (const Cell place : pattern) {
                const auto isAlike = [&](Cell step) { return orbAt(cell - place + step) == color; };
                if (std::ranges::all_of(pattern, isAlike))
                    return true;
            }
        }
    }
    return false;
}

/// The same, as a game's makesCombo.
bool isInPattern(const Board &board, Cell cell, const Rules &rules);
/// A game's whyLeftOut.
Text whyUnmatched(const Sheet &sheet, Cell cell, const Rules &rules);

/// One step, of a line whose %1 is the mask's first cell.
void copyBoardToMask(const Layer *mask, const Line &line, Size size, Tracer &trace);

/// Reads on from the first cell for as long as the orbs are alike. Returns the cell that breaks the
/// pattern, or nothing if it is whole.
std::optional<Cell> findOddOneOut(Pattern pattern, Cell first, Tracer &trace);
void markPattern(const Layer *mask, Pattern pattern, Cell first, Orb color, Tracer &trace);

/// The lines of a Compare. The first two have the cell as %1, and then an argument for each mask.
struct MergingLines
{
    Line visit;
    Line isMarked;
    Line mark{"compare.mark", 2, Text::tr("Merged = value × 10"),
              Text::tr("%1 is matched, so %2 gets %3.")};
    Line keep{"compare.keep", 1, Text::tr("else: Merged = value"),
              Text::tr("%1 is not matched, so %2 keeps the value %3.")};

    Script script() const { return {&visit, &isMarked, &mark, &keep}; }
};

/// A cell is matched if any of the masks marks it.
void mergeMasks(const MergingLines &lines, State &state, Tracer &trace, const auto *...masks)
{
    const Size size = state.rules().size;
    for (const Cell cell : readingOrder(size)) {
        const Address inMerged{state.rules().game->matchLayer, cell};
        trace.set(Variable::Cell, cell);
        const int value = valueOf(trace.readOrb(cell));
        trace.step(lines.visit, cell, Address{masks, cell}...);

        const std::array values{trace.read({masks, cell})...};
        const bool isMarked = trace.test(lines.isMarked, std::ranges::any_of(values, isMatched),
                                         cell, state.sheet[{masks, cell}]...);
        const int merged = isMarked ? value * MatchFactor : value;
        trace.write(inMerged, merged);
        if (cell.column == size.columns - 1)
            trace.endGroup();
        trace.step(isMarked ? lines.mark : lines.keep, cell, inMerged, merged);
    }
}

} // namespace combosheet
