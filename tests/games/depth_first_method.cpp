// A sixth grouping method, in one file: recursion, with a variable of its own.
#include "core/grouping/field.h"
#include "tests/games/additions.h"

namespace combosheet::test {
namespace {

constexpr Variable Depth{Variable::FirstExtraSlot, "depth"};

constexpr Line IsNew{"depth.new", 0, Text::verbatim("for each new cell: fill(cell)"),
                     Text::verbatim("A new group starts at %1.")};
constexpr Line Number{"depth.number", 1, Text::verbatim("number the cell"),
                      Text::verbatim("%1 gets the number %2.")};
constexpr Line IsAlike{"depth.alike", 1, Text::verbatim("fill(each like, new neighbour)"),
                       Text::verbatim("%1 is %2 like %3, so the search goes deeper.")};

void fill(Cell cell, int number, int depth, Field &field, Tracer &trace)
{
    trace.set(Depth, depth);
    field.writeNumber(cell, number);
    trace.step(Number, cell, number);
    for (const Cell neighbour : cell.neighbours()) {
        trace.set(Depth, depth);
        if (field.testUnvisitedAlike(IsAlike, neighbour, cell))
            fill(neighbour, number, depth + 1, field, trace);
    }
}

void groupDepthFirst(State &state, Tracer &trace)
{
    Field field(state, trace);
    int count = 0;
    for (const Cell cell : floorOrder(field.size())) {
        if (field.testUnvisited(IsNew, cell))
            fill(cell, ++count, 1, field, trace);
    }
    trace.unset(Depth);
}

} // namespace

Method depthFirstMethod()
{
    return {.key = "depth-first",
            .summary = Text::verbatim("recursion"),
            .run = groupDepthFirst,
            .script =
                [](const Setup &) {
                    return Script{&IsNew, &Number, &IsAlike};
                },
            .userVariables = {&Depth}};
}

} // namespace combosheet::test
