// Combo_Wide marks the runs of three or more in each row. The search itself is in run_scan.cpp.
#include "core/phases/run_scan.h"

namespace combosheet {

static constexpr RunScan Wide{
    .direction = {0, 1},
    .mask = Layer::Horizontal,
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
    .differs = {"wide.differs", 2, Text::tr("if it differs from the top:"),
                Text::tr("%1 is %2, but the stack is %3: its run is over."),
                Text::tr("%1 is %2 like the stack, so the run goes on.")},
    .flush = {"wide.flush", 3, Text::tr("flush; mark 3 or more"),
              Text::tr("The stack held %1 %2 cells, so they are marked as they come off."),
              Text::tr("The stack held no three orbs, so it is emptied with nothing marked.")},
    .push = {"wide.push", 2, Text::tr("push it"),
             Text::tr("%1 goes on the stack, which now holds %2.")},
    .lastFlush = {"wide.last-flush", 1, Text::tr("flush; mark 3 or more"),
                  Text::tr("The row ends with %1 %2 cells on the stack, so they are marked too."),
                  Text::tr("The row ends with no three orbs on the stack.")},
};

void comboWide(State &state, Tracer &trace)
{
    Wide.run(state, trace);
}

Script comboWideScript(const Setup &setup)
{
    return Wide.script(setup.methods.scan);
}

} // namespace combosheet
