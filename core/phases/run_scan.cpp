#include "core/phases/run_scan.h"

namespace combosheet {
namespace {

constexpr int ShortestRun = 3;

Cell ahead(Cell cell, Cell direction, int distance)
{
    return {cell.row + direction.row * distance, cell.column + direction.column * distance};
}

void countFromEachCell(const RunScan &scan, Size size, bool isTrimmed, Tracer &trace)
{
    for (const Cell start : readingOrder(size)) {
        if (isTrimmed && !size.contains(ahead(start, scan.direction, ShortestRun - 1)))
            continue;
        const Orb color = trace.readOrb(start);
        int length = 1;
        trace.set(Variable::Cell, start);
        trace.set(Variable::Length, length);
        if (!trace.test(isTrimmed ? scan.visitTrimmed : scan.visitAll, color != Orb::Empty, start,
                        color))
            continue;

        for (Cell next = ahead(start, scan.direction, 1); size.contains(next);
             next = ahead(next, scan.direction, 1)) {
            const Orb nextColor = trace.readOrb(next);
            if (nextColor == color)
                trace.set(Variable::Length, ++length);
            if (!trace.test(scan.extend, nextColor == color, next, nextColor, length, color))
                break;
        }

        if (trace.test(scan.isLongEnough, length >= ShortestRun, start, length)) {
            for (int distance = 0; distance < length; ++distance)
                trace.write({scan.mask, ahead(start, scan.direction, distance)},
                            valueOf(color) * MatchFactor);
            trace.endGroup().step(scan.mark, Address{scan.mask, start},
                                  Address{scan.mask, ahead(start, scan.direction, length - 1)},
                                  valueOf(color), valueOf(color) * MatchFactor);
        }
    }
}

void flushStack(const RunScan &scan, const Line &line, Orb color, Tracer &trace)
{
    const int length = static_cast<int>(trace.items(List::Stack).size());
    const bool isRun = length >= ShortestRun && color != Orb::Empty;
    while (!trace.items(List::Stack).empty()) {
        const Cell cell = unpacked(trace.popBack(List::Stack));
        if (isRun)
            trace.write({scan.mask, cell}, valueOf(color) * MatchFactor);
    }
    if (isRun)
        trace.endGroup();
    trace.test(line, isRun, length, color);
}

void stackEachLine(const RunScan &scan, Size size, Tracer &trace)
{
    for (const Cell start : readingOrder(size)) {
        if (size.contains(ahead(start, scan.direction, -1)))
            continue;
        trace.step(scan.visitLine, start);

        Orb stacked = Orb::Empty;
        for (Cell cell = start; size.contains(cell); cell = ahead(cell, scan.direction, 1)) {
            const Orb color = trace.readOrb(cell);
            trace.set(Variable::Cell, cell);
            trace.step(scan.read, cell, color);
            if (cell != start && trace.test(scan.differs, color != stacked, cell, color, stacked))
                flushStack(scan, scan.flush, stacked, trace);
            stacked = color;
            trace.push(List::Stack, cell);
            trace.step(scan.push, cell, static_cast<int>(trace.items(List::Stack).size()));
        }
        flushStack(scan, scan.lastFlush, stacked, trace);
    }
}

} // namespace

void RunScan::run(State &state, Tracer &trace) const
{
    const Size size = state.rules().size;
    for (const Cell cell : readingOrder(size))
        trace.write({mask, cell}, valueOf(trace.readOrb(cell)));
    trace.step(copy, Address{mask, {}});

    if (state.methods().scan == Scan::Stack)
        stackEachLine(*this, size, trace);
    else
        countFromEachCell(*this, size, state.methods().scan == Scan::Trimmed, trace);
}

Script RunScan::script(Scan method) const
{
    if (method == Scan::Stack)
        return {&copy, &visitLine, &read, &differs, &flush, &push, &lastFlush};
    return {&copy, method == Scan::Trimmed ? &visitTrimmed : &visitAll, &extend, &isLongEnough,
            &mark};
}

} // namespace combosheet
