#include "core/games/common/masks.h"

namespace combosheet {

bool isInPattern(const Board &board, Cell cell, const Rules &rules)
{
    return isInPattern(cell, board[cell], *rules.game, [&](Cell at) { return board.value(at); });
}

Text whyUnmatched(const Sheet &sheet, Cell cell, const Rules &rules)
{
    return isMatched(sheet[{rules.game->matchLayer, cell}])
               ? Text()
               : Text::tr("%1 is %2 but is not matched, so it joins no group.");
}

void copyBoardToMask(const Layer *mask, const Line &line, Size size, Tracer &trace)
{
    for (const Cell cell : readingOrder(size))
        trace.write({mask, cell}, valueOf(trace.readOrb(cell)));
    trace.step(line, Address{mask, {}});
}

std::optional<Cell> findOddOneOut(Pattern pattern, Cell first, Tracer &trace)
{
    const Orb color = trace.readOrb(first);
    for (const Cell step : pattern.subspan(1)) {
        if (trace.readOrb(first + step) != color)
            return first + step;
    }
    return std::nullopt;
}

void markPattern(const Layer *mask, Pattern pattern, Cell first, Orb color, Tracer &trace)
{
    for (const Cell step : pattern)
        trace.write({mask, first + step}, valueOf(color) * MatchFactor);
}

} // namespace combosheet
