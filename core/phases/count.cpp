// Count decides which groups vanish, and numbers them 1, 2, 3... from the floor up.
#include "core/grouping/grouping.h"
#include "core/phases/phases.h"

namespace combosheet {
namespace {

constexpr Line Visit{
    "count.visit", 0, Text::tr("for each group, from the floor:"),
    Text::tr("Going up from the floor, the next group is number %1, first met at %2.")};
constexpr Line IsTooSmall{
    "count.small", 1, Text::tr("if it is too small: drop it"),
    Text::tr("The %1 group's size is %2, and it takes %3 to vanish, so it stays."),
    Text::tr("The %1 group's size is %2, and it takes %3 to vanish, so it goes.")};
constexpr Line Number{"count.number", 1, Text::tr("give it the next combo number"),
                      Text::tr("These %2 %1 cells are combo %3.")};

bool groupsFirst(const Rules &rules)
{
    return gameOf(rules).groupingPhase == Phase::Count;
}

/// Whatever a mask marks came from a run of three, so only a larger minimum needs a check.
bool checksSize(const Rules &rules)
{
    return !groupsFirst(rules) || rules.minGroup > 3;
}

} // namespace

void count(State &state, Tracer &trace)
{
    const Rules &rules = state.rules();
    if (groupsFirst(rules))
        groupCells(rules, state.methods(), state.sheet, trace);

    const Game &game = gameOf(rules);
    int combos = 0;
    for (const std::vector<Cell> &cells : groupsOn(state.sheet[game.groupingLayer])) {
        const Cell first = cells.front();
        const Orb color = state.sheet.orbAt(first);
        trace.set(Variable::Cell, first);
        trace.set(Variable::Count, combos);
        trace.step(Visit, trace.read({game.groupingLayer, first}), first);

        const int members = game.has(Layer::Members) ? trace.read({Layer::Members, first})
                                                     : static_cast<int>(cells.size());
        trace.set(Variable::Members, members);
        if (checksSize(rules)) {
            const bool isTooSmall = members < rules.minGroup;
            for (const Cell cell : cells) {
                if (isTooSmall && groupsFirst(rules))
                    trace.write({Layer::Count, cell}, 0);
            }
            if (trace.test(IsTooSmall, isTooSmall, color, members, rules.minGroup))
                continue;
        }

        trace.set(Variable::Count, ++combos);
        for (const Cell cell : cells)
            trace.write({Layer::Count, cell}, combos);
        trace.endGroup().step(Number, color, members, combos);
    }
}

Script countScript(const Setup &setup)
{
    Script script = groupsFirst(setup.rules) ? groupingScript(setup.methods) : Script();
    script.push_back(&Visit);
    if (checksSize(setup.rules))
        script.push_back(&IsTooSmall);
    script.push_back(&Number);
    return script;
}

} // namespace combosheet
