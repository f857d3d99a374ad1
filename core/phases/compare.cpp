// Compare lays the two masks over each other.
#include "core/phases/phases.h"

namespace combosheet {
namespace {

constexpr Line Visit{"compare.visit", 0, Text::tr("for each cell in reading order:"),
                     Text::tr("Look up %1 in both masks: %2 and %3.")};
constexpr Line IsMarked{"compare.marked", 1, Text::tr("if either mask marks it:"),
                        Text::tr("%1 has %2 in Horizontal and %3 in Vertical. One mark is enough."),
                        Text::tr("%1 has %2 in Horizontal and %3 in Vertical: neither is marked.")};
constexpr Line Mark{"compare.mark", 2, Text::tr("Merged = value × 10"),
                    Text::tr("%1 is matched, so %2 gets %3.")};
constexpr Line Keep{"compare.keep", 1, Text::tr("else: Merged = value"),
                    Text::tr("%1 is not matched, so %2 keeps the plain %3.")};

} // namespace

void compare(State &state, Tracer &trace)
{
    const Size size = state.rules().size;
    for (const Cell cell : readingOrder(size)) {
        const Address inHorizontal{Layer::Horizontal, cell};
        const Address inVertical{Layer::Vertical, cell};
        const Address inMerged{Layer::Merged, cell};
        trace.set(Variable::Cell, cell);
        const int value = valueOf(trace.readOrb(cell));
        trace.step(Visit, cell, inHorizontal, inVertical);

        const int horizontal = trace.read(inHorizontal);
        const int vertical = trace.read(inVertical);
        const bool isMarked = trace.test(IsMarked, isMatched(horizontal) || isMatched(vertical),
                                         cell, horizontal, vertical);

        const int merged = isMarked ? value * MatchFactor : value;
        trace.write(inMerged, merged);
        if (cell.column == size.columns - 1)
            trace.endGroup();
        trace.step(isMarked ? Mark : Keep, cell, inMerged, merged);
    }
}

Script compareScript(const Setup &)
{
    return {&Visit, &IsMarked, &Mark, &Keep};
}

} // namespace combosheet
