// Combo_Wide marks the runs of three or more in each row. Combo_Height borrows its search.
#include "core/games/pad/run_scan.h"

namespace combosheet {
namespace {

constexpr RunScan Wide{
    .mask = &HorizontalLayer,
    .copy = {"wide.copy", 0, Text::tr("copy the board to Horizontal"),
             Text::tr("The board's values are copied to the Horizontal mask, from %1 on. Nothing "
                      "is marked yet.")},
    .visitAll = {"wide.visit", 0, Text::tr("for each cell, with length = 1:"),
                 Text::tr("%1 is %2. Count the equal cells to its right."),
                 Text::tr("%1 is empty, so no row starts there.")},
    .visitTrimmed =
        {"wide.visit-trimmed", 0, Text::tr("for all but the last 2 columns:"),
         Text::tr("%1 is %2, and has room for a row of three. Count the equal cells to its right."),
         Text::tr("%1 is empty, so no row starts there.")},
    .extend = {"wide.extend", 1, Text::tr("while right is equal: length += 1"),
               Text::tr("%1 is %2 too, so the row is %3 long."),
               Text::tr("%1 is %2, not %4, so the row ends at length %3.")},
    .isLongEnough = {"wide.long", 1, Text::tr("if length >= 3:"),
                     Text::tr("The row from %1 is %2 long: that is a match."),
                     Text::tr("The row from %1 is only %2 long, so nothing is marked.")},
    .mark = {"wide.mark", 2, Text::tr("mark the row: value × 10"),
             Text::tr("%1 to %2 are marked in Horizontal: %3 becomes %4.")},
    .visitLine = {"wide.line", 0, Text::tr("for each row:"),
                  Text::tr("The row that begins at %1 starts with an empty stack.")},
    .read = {"wide.read", 1, Text::tr("for each cell, left to right:"),
             Text::tr("Read %1: it is %2.")},
    .differs = {"wide.differs", 2, Text::tr("if not the stack's colour:"),
                Text::tr("%1 is %2, but the stack is %3: its run is over."),
                Text::tr("%1 is %2 like the stack, so the run goes on.")},
    .flush =
        {"wide.flush", 3, Text::tr("mark stack if 3+; empty it"),
         Text::tr("The stack held %1 %2 cells, so they are marked as they come off."),
         Text::tr(
             "The stack held fewer than three pieces, so it is emptied and nothing is marked.")},
    .push = {"wide.push", 2, Text::tr("put it on the stack"),
             Text::tr("%1 goes on the stack, which now holds %2.")},
    .lastFlush = {"wide.last-flush", 1, Text::tr("mark stack if 3+; empty it"),
                  Text::tr("The row ends with %1 %2 cells on the stack, so they are marked too."),
                  Text::tr("The row ends with fewer than three pieces on the stack.")},
};

void countFromEachCell(const RunScan &scan, Size size, bool isTrimmed, Tracer &trace)
{
    copyBoardToMask(scan.mask, scan.copy, size, trace);
    for (const Cell start : readingOrder(size)) {
        if (isTrimmed && !size.contains(scan.ahead(start, ShortestRun - 1)))
            continue;
        const Orb color = trace.readOrb(start);
        int length = 1;
        trace.set(Variable::Cell, start);
        trace.set(Variable::Length, length);
        if (!trace.test(isTrimmed ? scan.visitTrimmed : scan.visitAll, color != Orb::Empty, start,
                        color))
            continue;

        for (Cell next = scan.ahead(start, 1); size.contains(next); next = scan.ahead(next, 1)) {
            const Orb nextColor = trace.readOrb(next);
            if (nextColor == color)
                trace.set(Variable::Length, ++length);
            if (!trace.test(scan.extend, nextColor == color, next, nextColor, length, color))
                break;
        }

        if (trace.test(scan.isLongEnough, length >= ShortestRun, start, length)) {
            for (int distance = 0; distance < length; ++distance)
                trace.write({scan.mask, scan.ahead(start, distance)}, valueOf(color) * MatchFactor);
            trace.endGroup().step(scan.mark, Address{scan.mask, start},
                                  Address{scan.mask, scan.ahead(start, length - 1)}, valueOf(color),
                                  valueOf(color) * MatchFactor);
        }
    }
}

Method countingMethod(std::string_view key, Text summary, const RunScan &scan, bool isTrimmed)
{
    const Line *visit = isTrimmed ? &scan.visitTrimmed : &scan.visitAll;
    return {key, summary,
            [=, &scan](State &state, Tracer &trace) {
                countFromEachCell(scan, state.rules().size, isTrimmed, trace);
            },
            [=, &scan](const Setup &) {
                return Script{&scan.copy, visit, &scan.extend, &scan.isLongEnough, &scan.mark};
            }};
}

std::string summary(const Run &run, const Segment &segment)
{
    const long long matched = matchedCellsAfter(run, segment);
    return matched == 0
               ? Text::tr("Combo_Wide found no row of three, so nothing in Horizontal is marked.")()
               : Text::tr("Combo_Wide found %1 pieces in rows of three or more. It marked them in "
                          "Horizontal by multiplying them by 10.")(matched);
}

const std::vector<Method> Scans = scanMethods(Wide);

} // namespace

const Phase ComboWide{
    .key = "Combo_Wide",
    .purpose = Text::tr("find rows"),
    .writes = Wide.mask,
    .choice = &Methods::scan,
    .methods = &Scans,
    .summary = summary,
    .task = Task::MarkCells,
    .instruction = Text::tr("Mark every cell that is in a row of three or more."),
    .judge = judgeMask,
};

std::vector<Method> scanMethods(const RunScan &scan)
{
    Method all = countingMethod("all", Text::tr("scan from every cell"), scan, false);
    all.title = Text::tr("every cell");
    all.heading = Text::tr("%1, every cell");
    Method trimmed =
        countingMethod("trimmed", Text::tr("skip the last two cells of each line"), scan, true);
    trimmed.heading = Text::tr("%1, fewer cells");
    return {all, trimmed, stackMethod(scan)};
}

} // namespace combosheet
