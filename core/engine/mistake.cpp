#include "core/engine/faults.h"

namespace combosheet {

std::optional<Mistake> mistakeIn(const Run &run, const Segment &segment)
{
    const Phase *phase = segment.phase;
    const Methods &methods = run.setup().methods;
    if (!canBeWrong(phase, run.setup()) || run.isUserCode(phase))
        return std::nullopt;
    const bool isDeal = phase->role == Role::Deal;
    const std::vector<Cell> cells =
        isDeal ? vanishingCells(run.result().start, run.rules())
               : misgroupedCells(segment.checkpoint.sheet.board(), run.rules(), methods);
    if (cells.empty())
        return std::nullopt;
    const Text sentence = isDeal
                              ? Text::tr("The `%1` method left a combo on the board, at %2.")
                              : Text::tr("The `%1` method cut %2 off from the rest of its group.");
    return Mistake{phase, sentence(methods.*phase->choice, nameOf(cells.front())), cells};
}

std::optional<Mistake> mistakeAt(const Run &run, StepNumber number)
{
    const Segment &here = run.segmentOf(number);
    if (here.phase->role == Role::Deal)
        return number == here.end() ? mistakeIn(run, here) : std::nullopt;
    const Segment *grouping = run.find(groupingPhaseOf(run.game()), here.wave);
    const Segment *count = run.find(Role::Count, here.wave);
    if (!grouping || !count || number < grouping->end() || number > count->end())
        return std::nullopt;
    return mistakeIn(run, *grouping);
}

} // namespace combosheet
