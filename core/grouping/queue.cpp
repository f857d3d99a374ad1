// Breadth-first search. A cell is numbered as it enters the queue, so it can enter only once.
#include "core/grouping/grouping.h"

namespace combosheet {
namespace {

constexpr List Queue{"queue", Meaning::Cell, Text::tr("queue, front first")};

constexpr Line Visit{"queue.visit", 0, Text::tr("for each cell from the bottom left:"),
                     Text::tr("Could a new group start at %1?")};
constexpr Line IsUnvisited{
    "queue.unvisited", 1, Text::tr("if it still needs a number:"),
    Text::tr("%1 is %2 and still needs a number, so a new group starts here.")};
constexpr Line Start{"queue.start", 2, Text::tr("count += 1; number it; queue it"),
                     Text::tr("%1 gets the new number %2 (in %3), and joins the empty queue.")};
constexpr Line HasWaiting{"queue.while", 2, Text::tr("while the queue is not empty:"),
                          Text::tr("The length of the queue is %1, so group %2 may still grow."),
                          Text::tr("The queue is empty, so group %2 is complete. Its size is %3.")};
constexpr Line Dequeue{"queue.dequeue", 3, Text::tr("cell = take the queue's front"),
                       Text::tr("%1 has waited longest, so its neighbours are looked at next.")};
constexpr Line IsAlike{"queue.alike", 3, Text::tr("for unnumbered equal neighbours:"),
                       Text::tr("%1 is %2 like %3, and still needs a number.")};
constexpr Line Join{"queue.join", 4, Text::tr("number it; queue it at the back"),
                    Text::tr("%1 is %2 like %3 and has no number yet, so it joins group %4 (%5) "
                             "and waits in the queue.")};

void growGroup(Cell start, int number, Field &field, Tracer &trace)
{
    int members = 1;
    field.writeNumber(start, number);
    trace.set(Variable::Count, number);
    trace.push(Queue, start);
    trace.step(Start, start, number, field.numberAddress(start));

    while (!trace.items(Queue).empty()) {
        trace.step(HasWaiting, static_cast<int>(trace.items(Queue).size()), number);
        const Cell cell = unpacked(trace.popFront(Queue));
        trace.set(Variable::Cell, cell);
        trace.readOrb(cell);
        trace.step(Dequeue, cell);

        for (const Cell way : field.ways()) {
            const Cell neighbour = cell + way;
            if (field.testUnvisitedAlike(IsAlike, neighbour, cell)) {
                ++members;
                field.writeNumber(neighbour, number);
                trace.push(Queue, neighbour);
                trace.step(Join, neighbour, field.colorAt(cell), cell, number,
                           field.numberAddress(neighbour));
            }
        }
        trace.unset(Variable::Neighbour);
    }
    trace.endGroup().test(HasWaiting, false, 0, number, members);
}

void groupByQueue(State &state, Tracer &trace)
{
    Field field(state, trace);
    int count = 0;
    trace.set(Variable::Count, count);
    for (const Cell cell : floorOrder(field.size())) {
        trace.set(Variable::Cell, cell);
        trace.step(Visit, cell);
        if (field.testUnvisited(IsUnvisited, cell))
            growGroup(cell, ++count, field, trace);
    }
}

Script queueScript(const Setup &)
{
    return {&Visit, &IsUnvisited, &Start, &HasWaiting, &Dequeue, &IsAlike, &Join};
}

} // namespace

Method queueMethod()
{
    return {.key = "queue",
            .summary = Text::tr("breadth-first search"),
            .run = groupByQueue,
            .script = queueScript,
            .list = &Queue,
            .followsCorners = true,
            .heading = Text::tr("%1, with a queue")};
}

} // namespace combosheet
