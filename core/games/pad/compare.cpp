// Compare lays the two masks over each other.
#include "core/games/common/masks.h"
#include "core/games/pad/pad.h"

namespace combosheet {
namespace {

constexpr MergingLines Lines{
    .visit = {"compare.visit", 0, Text::tr("for each cell in reading order:"),
              Text::tr("Look up %1 in both masks: %2 and %3.")},
    .isMarked = {"compare.marked", 1, Text::tr("if either mask marks it:"),
                 Text::tr("%1 has %2 in Horizontal and %3 in Vertical. One mark is enough."),
                 Text::tr("%1 has %2 in Horizontal and %3 in Vertical: neither is marked.")},
};

void compare(State &state, Tracer &trace)
{
    mergeMasks(Lines, state, trace, &HorizontalLayer, &VerticalLayer);
}

std::string summary(const Run &run, const Segment &segment)
{
    const long long matched = matchedCellsAfter(run, segment);
    return matched == 0
               ? Text::tr("Compare merged the two masks. Neither marks anything.")()
               : Text::tr(
                   "Compare merged the two masks. %1 pieces are marked in one or both of them.")(
                   matched);
}

} // namespace

const Phase Compare{
    .key = "Compare",
    .purpose = Text::tr("merge masks"),
    .reads = {&HorizontalLayer, &VerticalLayer},
    .writes = &MergedLayer,
    .run = compare,
    .script = [](const Setup &) { return Lines.script(); },
    .summary = summary,
    .task = Task::MarkCells,
    .instruction = Text::tr("Mark every cell that will be matched in Merged."),
    .judge = judgeMask,
};

} // namespace combosheet
