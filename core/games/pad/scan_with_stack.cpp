// The article's hint for reading each cell only once: push while equal, and flush on a change.
#include "core/games/pad/run_scan.h"

namespace combosheet {
namespace {

constexpr List Stack{"stack", Meaning::Cell, Text::tr("stack, top last")};

void flushStack(const RunScan &scan, const Line &line, Orb color, Tracer &trace)
{
    const int length = static_cast<int>(trace.items(Stack).size());
    const bool isRun = length >= ShortestRun && color != Orb::Empty;
    while (!trace.items(Stack).empty()) {
        const Cell cell = unpacked(trace.popBack(Stack));
        if (isRun)
            trace.write({scan.mask, cell}, valueOf(color) * MatchFactor);
    }
    if (isRun)
        trace.endGroup();
    trace.test(line, isRun, length, color);
}

void stackEachLine(const RunScan &scan, Size size, Tracer &trace)
{
    copyBoardToMask(scan.mask, scan.copy, size, trace);
    for (const Cell start : readingOrder(size)) {
        if (size.contains(scan.ahead(start, -1)))
            continue;
        trace.step(scan.visitLine, start);

        Orb stacked = Orb::Empty;
        for (Cell cell = start; size.contains(cell); cell = scan.ahead(cell, 1)) {
            const Orb color = trace.readOrb(cell);
            trace.set(Variable::Cell, cell);
            trace.step(scan.read, cell, color);
            if (cell != start && trace.test(scan.differs, color != stacked, cell, color, stacked))
                flushStack(scan, scan.flush, stacked, trace);
            stacked = color;
            trace.push(Stack, cell);
            trace.step(scan.push, cell, static_cast<int>(trace.items(Stack).size()));
        }
        flushStack(scan, scan.lastFlush, stacked, trace);
    }
}

} // namespace

Method stackMethod(const RunScan &scan)
{
    return {
        .key = "stack",
        .summary = Text::tr("read each line once, with a stack"),
        .run = [&](State &state, Tracer &trace) { stackEachLine(scan, state.rules().size, trace); },
        .script =
            [&](const Setup &) {
                return Script{&scan.copy,  &scan.visitLine, &scan.read,     &scan.differs,
                              &scan.flush, &scan.push,      &scan.lastFlush};
            },
        .list = &Stack,
        .heading = Text::tr("%1, with a stack")};
}

} // namespace combosheet
