// The workbook's own method. Numbers travel up and sideways but never down, so it cannot see
// that the two legs of an arch are one group. It runs as written: that flaw is its lesson.
#include "core/grouping/grouping.h"

namespace combosheet {
namespace {

struct PassLines
{
    Line begin;
    Line visit;
    Line isAlikeBelow;
    Line takeBelow;
    Line isAlikeBeside;
    Line takeBeside;
    Line neither;
};

constexpr PassLines First{
    {"two-pass.first", 0, Text::tr("pass 1, from the bottom left:"),
     Text::tr("Pass 1 goes up from the floor, each row from left to right.")},
    {"two-pass.first.visit", 1, Text::tr("for each cell to be grouped:"),
     Text::tr("%1 is %2, and needs a number.")},
    {"two-pass.first.below", 2, Text::tr("if the one below is equal:"),
     Text::tr("%1, below %3, is %2 too.")},
    {"two-pass.first.take-below", 3, Text::tr("take its number"),
     Text::tr("%1 takes the number %2 from %3.")},
    {"two-pass.first.left", 2, Text::tr("else if the left one is equal:"),
     Text::tr("%1, left of %3, is %2 too.")},
    {"two-pass.first.take-left", 3, Text::tr("take its number"),
     Text::tr("%1 takes the number %2 from %3.")},
    {"two-pass.first.new", 2, Text::tr("else: take a new number"),
     Text::tr("%1 joins nothing below it or on its left, so it takes the new number %2.")},
};

constexpr PassLines Second{
    {"two-pass.second", 0, Text::tr("pass 2, from the bottom right:"),
     Text::tr("Pass 2 goes up again, but from right to left, to join what pass 1 split.")},
    {"two-pass.second.visit", 1, Text::tr("for each cell to be grouped:"),
     Text::tr("%1 is %2. Should its number change?")},
    {"two-pass.second.below", 2, Text::tr("if the one below is equal:"),
     Text::tr("%1, below %3, is %2 too.")},
    {"two-pass.second.take-below", 3, Text::tr("take its number"),
     Text::tr("%1 takes the number %2 from %3.")},
    {"two-pass.second.right", 2, Text::tr("else if the right one is equal:"),
     Text::tr("%1, right of %3, is %2 too.")},
    {"two-pass.second.take-right", 3, Text::tr("take its number"),
     Text::tr("%1 takes the number %2 from %3.")},
    {"two-pass.second.keep", 2, Text::tr("else: keep its number"),
     Text::tr("%1 joins nothing below it or on its right, so it keeps the number %2.")},
};

/// Whether the cell found a number to copy.
bool copyNumber(Cell cell, Cell beside, const PassLines &lines, Field &field, Tracer &trace)
{
    trace.set(Variable::Cell, cell);
    trace.unset(Variable::Neighbour);
    trace.step(lines.visit, cell, trace.readOrb(cell));

    const bool isBelow = field.testAlike(lines.isAlikeBelow, cell.below(), cell);
    if (!isBelow && !field.testAlike(lines.isAlikeBeside, beside, cell))
        return false;
    const Cell giver = isBelow ? cell.below() : beside;
    const int number = field.readNumber(giver);
    field.writeNumber(cell, number);
    trace.step(isBelow ? lines.takeBelow : lines.takeBeside, cell, number, giver);
    return true;
}

void groupInTwoPasses(State &state, Tracer &trace)
{
    Field field(state, trace);
    int count = 0;
    trace.set(Variable::Pass, 1);
    trace.step(First.begin);
    for (const Cell cell : field.inPlay(floorOrder(field.size()))) {
        if (!copyNumber(cell, cell.left(), First, field, trace)) {
            field.writeNumber(cell, ++count);
            trace.set(Variable::Count, count);
            trace.step(First.neither, cell, count);
        }
    }

    trace.set(Variable::Pass, 2);
    trace.endGroup().step(Second.begin);
    std::vector<Cell> backwards = field.inPlay(readingOrder(field.size()));
    std::ranges::reverse(backwards);
    for (const Cell cell : backwards) {
        if (!copyNumber(cell, cell.right(), Second, field, trace))
            trace.step(Second.neither, cell, field.readNumber(cell));
    }
}

Script twoPassScript(const Setup &)
{
    Script script;
    for (const PassLines *pass : {&First, &Second}) {
        script.insert(script.end(),
                      {&pass->begin, &pass->visit, &pass->isAlikeBelow, &pass->takeBelow,
                       &pass->isAlikeBeside, &pass->takeBeside, &pass->neither});
    }
    return script;
}

} // namespace

Method twoPassMethod()
{
    return {.key = "two-pass",
            .summary = Text::tr("copy numbers upwards twice, which can split a group"),
            .run = groupInTwoPasses,
            .script = twoPassScript,
            .canBeWrong = true,
            .heading = Text::tr("%1, in two passes")};
}

} // namespace combosheet
