// Combo_Height marks the runs of three or more in each column: Combo_Wide, turned downwards.
#include "core/games/pad/run_scan.h"

namespace combosheet {
namespace {

constexpr RunScan Height{
    .mask = &VerticalLayer,
    .copy = {"height.copy", 0, Text::tr("copy the board to Vertical"),
             Text::tr("The board's values are copied to the Vertical mask, from %1 on. Nothing is "
                      "marked yet.")},
    .visitAll = {"height.visit", 0, Text::tr("for each cell, with length = 1:"),
                 Text::tr("%1 is %2. Count the equal cells below it."),
                 Text::tr("%1 is empty, so no column starts there.")},
    .visitTrimmed =
        {"height.visit-trimmed", 0, Text::tr("for all but the last 2 rows:"),
         Text::tr("%1 is %2, and has room for a column of three. Count the equal cells below it."),
         Text::tr("%1 is empty, so no column starts there.")},
    .extend = {"height.extend", 1, Text::tr("while below is equal: length += 1"),
               Text::tr("%1 is %2 too, so the column is %3 long."),
               Text::tr("%1 is %2, not %4, so the column ends at length %3.")},
    .isLongEnough = {"height.long", 1, Text::tr("if length >= 3:"),
                     Text::tr("The column from %1 is %2 long: that is a match."),
                     Text::tr("The column from %1 is only %2 long, so nothing is marked.")},
    .mark = {"height.mark", 2, Text::tr("mark the column: value × 10"),
             Text::tr("%1 to %2 are marked in Vertical: %3 becomes %4.")},
    .visitLine = {"height.line", 0, Text::tr("for each column:"),
                  Text::tr("The column that begins at %1 starts with an empty stack.")},
    .read = {"height.read", 1, Text::tr("for each cell, top to bottom:"),
             Text::tr("Read %1: it is %2.")},
    .differs = {"height.differs", 2, Text::tr("if not the stack's colour:"),
                Text::tr("%1 is %2, but the stack is %3: its run is over."),
                Text::tr("%1 is %2 like the stack, so the run goes on.")},
    .flush =
        {"height.flush", 3, Text::tr("mark stack if 3+; empty it"),
         Text::tr("The stack held %1 %2 cells, so they are marked as they come off."),
         Text::tr(
             "The stack held fewer than three pieces, so it is emptied and nothing is marked.")},
    .push = {"height.push", 2, Text::tr("put it on the stack"),
             Text::tr("%1 goes on the stack, which now holds %2.")},
    .lastFlush = {"height.last-flush", 1, Text::tr("mark stack if 3+; empty it"),
                  Text::tr(
                      "The column ends with %1 %2 cells on the stack, so they are marked too."),
                  Text::tr("The column ends with fewer than three pieces on the stack.")},
};

std::string summary(const Run &run, const Segment &segment)
{
    const long long matched = matchedCellsAfter(run, segment);
    return matched == 0 ? Text::tr(
               "Combo_Height found no column of three, so nothing in Vertical is marked.")()
                        : Text::tr("Combo_Height found %1 pieces in columns of three or more. It "
                                   "marked them in Vertical by multiplying them by 10.")(matched);
}

const std::vector<Method> Scans = scanMethods(Height);

} // namespace

const Phase ComboHeight{
    .key = "Combo_Height",
    .purpose = Text::tr("find columns"),
    .writes = Height.mask,
    .choice = &Methods::scan,
    .methods = &Scans,
    .summary = summary,
    .task = Task::MarkCells,
    .instruction = Text::tr("Mark every cell that is in a column of three or more."),
    .judge = judgeMask,
};

} // namespace combosheet
