// Group gives each connected patch of one colour a number, by any method, then notes its size.
#include "core/games/puyo/puyo.h"

namespace combosheet {
namespace {

constexpr Line WriteMembers{
    "group.members", 0, Text::tr("write each group's size in Members"),
    Text::tr("Group %1 is %2, and its size is %3. Each of its cells gets that size in Members.")};

void writeMembers(State &state, Tracer &trace)
{
    leaveGrouping(trace);
    for (const std::vector<Cell> &cells : groupsOn(state.sheet[&GroupLayer])) {
        const int members = static_cast<int>(cells.size());
        for (const Cell cell : cells)
            trace.write({&MembersLayer, cell}, members);
        trace.set(Variable::Members, members);
        trace.step(WriteMembers, trace.read({&GroupLayer, cells.front()}),
                   state.sheet.orbAt(cells.front()), members);
    }
}

std::string summary(const Run &run, const Segment &segment)
{
    const Sheet &sheet = run.sheetAfter(segment);
    std::vector<int> numbers = sheet[&GroupLayer].values();
    std::erase(numbers, 0);
    if (numbers.empty())
        return Text::tr("Group found no coloured puyo in the visible rows.")();
    std::ranges::sort(numbers);
    const auto groups = std::unique(numbers.begin(), numbers.end()) - numbers.begin();
    return Text::tr("Group numbered the connected puyos of each colour. The number of groups is "
                    "%1, and the size of the largest is %2.")(
        groups, std::ranges::max(sheet[&MembersLayer].values()));
}

} // namespace

const Phase Group{
    .key = "Group",
    .purpose = Text::tr("find groups"),
    .writes = &GroupLayer,
    .choice = &Methods::grouping,
    .methods = &groupings(),
    .run = writeMembers,
    .script = [](const Setup &) { return Script{&WriteMembers}; },
    .summary = summary,
    .task = Task::GroupCells,
    .instruction = Text::tr("Give the cells of each group one number. Any numbers will do."),
    .judge = judgeGroups,
};

} // namespace combosheet
