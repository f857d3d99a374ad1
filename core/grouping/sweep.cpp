// The second article's method. Every cell starts as a group of its own; then passes go back and
// forth, and the smallest number of each patch spreads through it. Too few passes split a group.
#include "core/grouping/grouping.h"

namespace combosheet {
namespace {

constexpr List Member{"Member", Meaning::Number}; // How many cells carry each number.

constexpr Line Index{"sweep.index", 0, Text::tr("give each cell its own number"),
                     Text::tr("%1 gets the serial number %2.")};
constexpr Line Alone{
    "sweep.alone", 0, Text::tr("Member[each number] = 1"),
    Text::tr("Each of these %1 cells is now a group of its own, so its entry in `Member` is 1.")};
constexpr Line Pass{
    "sweep.pass", 0, Text::tr("repeat, forwards then backwards:"),
    Text::tr("Pass %1 goes forwards from the top left. Each cell looks right, and then down."),
    Text::tr("Pass %1 goes backwards from the bottom right. Each cell looks left, and then up.")};
constexpr Line Visit{"sweep.visit", 1, Text::tr("for each cell to be grouped:"),
                     Text::tr("%1 is %2 and has the number %3.")};
constexpr Line IsAlike{"sweep.alike", 2, Text::tr("for each equal cell ahead:"),
                       Text::tr("%1 is %2 like %3, so they belong together.")};
constexpr Line Merge{"sweep.merge", 3, Text::tr("use smaller number; Member ±1"),
                     Text::tr("%1 changes from %2 to the smaller number %3. So `Member[%3]` rises "
                              "to %4, and `Member[%2]` falls to %5."),
                     Text::tr("%1 and %2 both have the number %3 already.")};
constexpr Line IsStable{"sweep.stable", 0, Text::tr("until a pass changes nothing"),
                        Text::tr("Pass %1 changed nothing, so every group has one number."),
                        Text::tr("Pass %1 changed %2 of the numbers, so another pass follows.")};
constexpr Line IsLastPass{"sweep.limit", 0, Text::tr("until the pass limit is reached"),
                          Text::tr("Pass %1 changed %2 of the numbers. It was the last pass, even "
                                   "if a group still has two numbers."),
                          Text::tr("Pass %1 of %3 changed %2 of the numbers.")};

/// Whether a number changed. Only one cell changes: the rest of its group must wait their turn.
bool merge(Cell cell, Cell neighbour, Field &field, Tracer &trace)
{
    const int own = field.readNumber(cell);
    const int other = field.readNumber(neighbour);
    if (own == other)
        return trace.test(Merge, false, cell, neighbour, own);

    const auto [smaller, larger] = std::minmax(own, other);
    const Cell taker = own == larger ? cell : neighbour;
    field.writeNumber(taker, smaller);
    trace.setEntry(Member, smaller, trace.entry(Member, smaller) + 1);
    trace.setEntry(Member, larger, trace.entry(Member, larger) - 1);
    return trace.test(Merge, true, taker, larger, smaller, trace.entry(Member, smaller),
                      trace.entry(Member, larger));
}

/// Returns how many numbers changed.
int sweepOnce(int pass, const std::vector<Cell> &cells, Field &field, Tracer &trace)
{
    const bool isAscending = pass % 2 == 1;
    int changed = 0;
    trace.set(Variable::Pass, pass);
    trace.set(Variable::Direction, isAscending ? 1 : -1);
    trace.set(Variable::Changed, changed);
    trace.test(Pass, isAscending, pass);

    for (const Cell cell : cells) {
        trace.set(Variable::Cell, cell);
        trace.unset(Variable::Neighbour);
        trace.step(Visit, cell, field.colorAt(cell), field.readNumber(cell));
        const auto ahead = isAscending ? std::array{cell.right(), cell.below()}
                                       : std::array{cell.left(), cell.above()};
        for (const Cell neighbour : ahead) {
            if (field.testAlike(IsAlike, neighbour, cell) && merge(cell, neighbour, field, trace))
                trace.set(Variable::Changed, ++changed);
        }
    }
    trace.unset(Variable::Cell);
    trace.unset(Variable::Neighbour);
    return changed;
}

void groupBySweep(State &state, Tracer &trace)
{
    Field field(state, trace);
    const std::optional<int> passes = state.methods().passes;
    std::vector<Cell> cells = field.inPlay(readingOrder(field.size()));
    int count = 0;
    for (const Cell cell : cells) {
        trace.readOrb(cell);
        field.writeNumber(cell, ++count);
        trace.step(Index, cell, count);
    }
    for (int number = 1; number <= count; ++number)
        trace.push(Member, 1);
    trace.endGroup().step(Alone, count);

    for (int pass = 1;; ++pass) {
        const int changed = sweepOnce(pass, cells, field, trace);
        trace.endGroup();
        if (passes ? trace.test(IsLastPass, pass == *passes, pass, changed, *passes)
                   : trace.test(IsStable, changed == 0, pass, changed))
            return;
        std::ranges::reverse(cells);
    }
}

Script sweepScript(const Setup &setup)
{
    return {&Index,
            &Alone,
            &Pass,
            &Visit,
            &IsAlike,
            &Merge,
            setup.methods.passes ? &IsLastPass : &IsStable};
}

} // namespace

Method sweepMethod()
{
    return {.key = "sweep",
            .summary = Text::tr("spread the smallest number, in passes back and forth"),
            .run = groupBySweep,
            .script = sweepScript,
            .list = &Member,
            .takesPasses = true,
            .heading = Text::tr("%1, back and forth")};
}

} // namespace combosheet
