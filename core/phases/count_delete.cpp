// Count_Delete clears what Count numbered: combo by combo, or, in a chain, all at once.
#include "core/grouping/grouping.h"
#include "core/phases/phases.h"

#include <algorithm>

namespace combosheet {
namespace {

constexpr Line VisitCombo{"delete.visit", 0, Text::tr("for each combo, in order:"),
                          Text::tr("Combo %1 is next. Count shows which cells it has.")};
constexpr Line ClearCell{"delete.clear", 1, Text::tr("empty each of its cells"),
                         Text::tr("%1 has the number %2 in %3, so it is emptied.")};
constexpr Line Tally{"delete.tally", 1, Text::tr("tally its colour and size"),
                     Text::tr("Combo %1 is gone, and is tallied as %2 × %3.")};

constexpr Line ClearAll{"delete.all", 0, Text::tr("empty every counted cell"),
                        Text::tr("All %1 counted cells vanish together.")};
constexpr Line VisitGarbage{
    "delete.garbage", 0, Text::tr("for each garbage in sight:"),
    Text::tr("%1 is garbage, which vanishes only beside a group that does.")};
constexpr Line ClearGarbage{
    "delete.beside", 1, Text::tr("if beside a counted cell: empty it"),
    Text::tr("%1 touches a cleared cell, so it goes too. It scores nothing."),
    Text::tr("%1 touches no cleared cell, so it stays.")};

bool clearsAtOnce(const Rules &rules)
{
    return gameOf(rules).scoring == Scoring::Chain;
}

void clearComboByCombo(const Sheet &sheet, Tracer &trace)
{
    int combo = 0;
    for (const std::vector<Cell> &cells : groupsOn(sheet[Layer::Count])) {
        const Orb color = sheet.orbAt(cells.front());
        int members = 0;
        trace.set(Variable::Count, ++combo);
        trace.set(Variable::Members, members);
        trace.step(VisitCombo, combo);
        for (const Cell cell : cells) {
            const Address inCount{Layer::Count, cell};
            trace.writeOrb(cell, Orb::Empty);
            trace.set(Variable::Members, ++members);
            trace.step(ClearCell, cell, trace.read(inCount), inCount);
        }
        trace.endGroup().step(Tally, combo, color, members);
    }
}

void clearAllAtOnce(const Sheet &sheet, int hiddenRows, Tracer &trace)
{
    const std::vector<Cell> cells = readingOrder(sheet.size());
    int cleared = 0;
    for (const Cell cell : cells) {
        if (sheet[{Layer::Count, cell}] != 0) {
            trace.read({Layer::Count, cell});
            trace.writeOrb(cell, Orb::Empty);
            ++cleared;
        }
    }
    trace.endGroup().step(ClearAll, cleared);

    const auto wasCleared = [&](Cell cell) {
        return sheet.size().contains(cell) && trace.read({Layer::Count, cell}) != 0;
    };
    for (const Cell cell : cells) {
        if (cell.row < hiddenRows || sheet.orbAt(cell) != Orb::Garbage)
            continue;
        trace.set(Variable::Cell, cell);
        trace.readOrb(cell);
        trace.step(VisitGarbage, cell);
        const bool isBeside = std::ranges::any_of(cell.neighbours(), wasCleared);
        if (isBeside)
            trace.writeOrb(cell, Orb::Empty);
        trace.test(ClearGarbage, isBeside, cell);
    }
}

} // namespace

void countDelete(State &state, Tracer &trace)
{
    if (clearsAtOnce(state.rules()))
        clearAllAtOnce(state.sheet, state.rules().hiddenRows, trace);
    else
        clearComboByCombo(state.sheet, trace);
}

Script countDeleteScript(const Setup &setup)
{
    if (clearsAtOnce(setup.rules))
        return {&ClearAll, &VisitGarbage, &ClearGarbage};
    return {&VisitCombo, &ClearCell, &Tally};
}

} // namespace combosheet
