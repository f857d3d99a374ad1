// Group gives each connected patch of one colour a number, then notes every patch's size.
#include "core/grouping/grouping.h"
#include "core/phases/phases.h"

namespace combosheet {

static constexpr Line WriteMembers{
    "group.members", 0, Text::tr("write each group's size in Members"),
    Text::tr("Group %1 is %2 and its size is %3, which goes into Members for each of its cells.")};

void group(State &state, Tracer &trace)
{
    groupCells(state.rules(), state.methods(), state.sheet, trace);

    for (const std::vector<Cell> &cells : groupsOn(state.sheet[Layer::Group])) {
        const int members = static_cast<int>(cells.size());
        for (const Cell cell : cells)
            trace.write({Layer::Members, cell}, members);
        trace.set(Variable::Members, members);
        trace.step(WriteMembers, trace.read({Layer::Group, cells.front()}),
                   state.sheet.orbAt(cells.front()), members);
    }
}

Script groupScript(const Setup &setup)
{
    Script script = groupingScript(setup.methods);
    script.push_back(&WriteMembers);
    return script;
}

} // namespace combosheet
