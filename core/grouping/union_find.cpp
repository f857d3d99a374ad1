// The textbook method. Where two numbers meet, it does not renumber cells: it notes in a table
// that one number now points to the other, and looks the answers up at the end.
#include "core/grouping/grouping.h"

namespace combosheet {
namespace {

constexpr List Parent{"parent", Meaning::Number};

constexpr Line Visit{"union.visit", 0, Text::tr("for each cell to group: number it"),
                     Text::tr("%1 gets the new number %2, which is its own parent for now.")};
constexpr Line IsAlike{"union.alike", 1, Text::tr("for each equal cell below or left:"),
                       Text::tr("%1 is %2 like %3, so they belong together.")};
constexpr Line Unite{
    "union.unite", 2, Text::tr("parent[larger root] = smaller"),
    Text::tr("Their roots are %1 and %2, so `parent[%2]` becomes %1. No cell has to change."),
    Text::tr("Both already lead to the root %1.")};
constexpr Line LookUp{"union.look-up", 0, Text::tr("then, for each numbered cell:"),
                      Text::tr("The table is complete. Now each cell can look up its group.")};
constexpr Line TakeRoot{"union.root", 1, Text::tr("number = its root"),
                        Text::tr("From %2 the parents lead to %3, so that is the number of %1.")};

int rootOf(int number, const Tracer &trace)
{
    while (trace.entry(Parent, number) != number)
        number = trace.entry(Parent, number);
    return number;
}

void unite(Cell cell, Cell neighbour, Field &field, Tracer &trace)
{
    const int ownRoot = rootOf(field.readNumber(cell), trace);
    const int otherRoot = rootOf(field.readNumber(neighbour), trace);
    const auto [smaller, larger] = std::minmax(ownRoot, otherRoot);
    if (smaller != larger)
        trace.setEntry(Parent, larger, smaller);
    trace.test(Unite, smaller != larger, smaller, larger);
}

void groupByUnionFind(State &state, Tracer &trace)
{
    Field field(state, trace);
    const std::vector<Cell> cells = field.inPlay(floorOrder(field.size()));
    int count = 0;
    for (const Cell cell : cells) {
        field.writeNumber(cell, ++count);
        trace.set(Variable::Cell, cell);
        trace.push(Parent, count);
        trace.step(Visit, cell, count);
        for (const Cell way : field.ways()) {
            const bool hasHadItsTurn = way.row > 0 || way == Cell().left();
            if (hasHadItsTurn && field.testAlike(IsAlike, cell + way, cell))
                unite(cell, cell + way, field, trace);
        }
        trace.unset(Variable::Neighbour);
    }

    trace.endGroup().step(LookUp);
    for (const Cell cell : cells) {
        const int number = field.readNumber(cell);
        const int root = rootOf(number, trace);
        field.writeNumber(cell, root);
        trace.set(Variable::Cell, cell);
        trace.step(TakeRoot, cell, number, root);
    }
}

Script unionFindScript(const Setup &)
{
    return {&Visit, &IsAlike, &Unite, &LookUp, &TakeRoot};
}

} // namespace

Method unionFindMethod()
{
    return {.key = "union-find",
            .summary = Text::tr("one pass and a table of parents"),
            .run = groupByUnionFind,
            .script = unionFindScript,
            .list = &Parent,
            .followsCorners = true,
            .heading = Text::tr("%1, by union-find")};
}

} // namespace combosheet
