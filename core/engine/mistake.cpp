#include "core/engine/mistake.h"

namespace combosheet {

std::optional<Mistake> mistakeIn(const Run &run, const Segment &segment)
{
    const Methods &methods = run.setup().methods;
    Mistake mistake{.phase = segment.phase};
    Text sentence;
    std::string method;
    if (segment.phase == Phase::ColorFirst && methods.deal != Deal::Flag) {
        mistake.cells = vanishingCells(run.result().start, run.rules());
        sentence = Text::tr(
            "The method %1 went wrong: it dealt a board that already holds a combo, at %2.");
        method = keyOf(methods.deal);
    } else if (segment.phase == run.game().groupingPhase && canMisgroup(methods)) {
        mistake.cells = misgroupedCells(segment.checkpoint.sheet.board(), run.rules(), methods);
        sentence = Text::tr("The method %1 went wrong: it cut %2 off from the rest of its group.");
        method = keyOf(methods.grouping);
    }
    if (mistake.cells.empty())
        return std::nullopt;
    mistake.sentence = sentence(method, nameOf(mistake.cells.front()));
    return mistake;
}

std::optional<Mistake> mistakeAt(const Run &run, StepNumber number)
{
    const Segment &here = run.segmentOf(number);
    if (here.phase == Phase::ColorFirst)
        return number == here.end() ? mistakeIn(run, here) : std::nullopt;
    const Segment *grouping = run.find(run.game().groupingPhase, here.wave);
    if (!grouping || number < grouping->end() || here.phase > Phase::Count)
        return std::nullopt;
    return mistakeIn(run, *grouping);
}

} // namespace combosheet
