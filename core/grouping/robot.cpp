// Depth-first search, as the sweep's author imagined it: a robot that numbers each cell it
// enters, and follows its own trail back out of dead ends.
#include "core/grouping/grouping.h"

namespace combosheet {
namespace {

constexpr Line Visit{"robot.visit", 0, Text::tr("for each cell from the bottom left:"),
                     Text::tr("Should the robot set out from %1?")};
constexpr Line IsUnvisited{
    "robot.unvisited", 1, Text::tr("if it still needs a number:"),
    Text::tr("%1 is %2 and still needs a number, so a new group starts here.")};
constexpr Line SetOut{"robot.start", 2, Text::tr("set out, with a new number"),
                      Text::tr("The robot makes %1 its home, and numbers it %2.")};
constexpr Line IsOpen{
    "robot.look", 3, Text::tr("look up, right, down, left"),
    Text::tr("%1 is %2 like %3 and has no number yet, so the robot can go there.")};
constexpr Line IsOpenAround{IsOpen.id, 3, Text::tr("look all around, clockwise"), IsOpen.sentence};
constexpr Line Walk{"robot.walk", 3, Text::tr("if one fits: go and number it"),
                    Text::tr("The robot walks to %1 and numbers it %2. That makes %3 members.")};
constexpr Line BackOut{"robot.back", 3, Text::tr("else: back up one cell"),
                       Text::tr("%1 is a dead end, so the robot backs out to %2.")};
constexpr Line Home{
    "robot.home", 2, Text::tr("until home with nowhere to go"),
    Text::tr("The robot is home at %1 with nowhere left to go. The size of group %2 is %3.")};

std::optional<Cell> findOpenWay(Cell robot, Field &field)
{
    const Line &look = field.joinsAtCorners() ? IsOpenAround : IsOpen;
    for (const Cell way : field.ways()) {
        if (field.testUnvisitedAlike(look, robot + way, robot))
            return robot + way;
    }
    return std::nullopt;
}

void walkGroup(Cell home, int number, Field &field, Tracer &trace)
{
    Cell robot = home;
    int members = 0;
    const auto enter = [&](Cell cell) {
        robot = cell;
        field.writeNumber(cell, number);
        trace.set(Variable::Robot, cell);
        trace.set(Variable::Members, ++members);
        trace.push(Trail, cell);
    };
    trace.set(Variable::Count, number);
    enter(home);
    trace.step(SetOut, home, number);

    while (true) {
        const std::optional<Cell> way = findOpenWay(robot, field);
        trace.unset(Variable::Neighbour);
        if (way) {
            enter(*way);
            trace.step(Walk, robot, number, members);
            continue;
        }
        const Cell deadEnd = unpacked(trace.popBack(Trail));
        if (deadEnd == home)
            break;
        robot = unpacked(trace.items(Trail).back());
        trace.set(Variable::Robot, robot);
        trace.step(BackOut, deadEnd, robot);
    }
    trace.endGroup().step(Home, home, number, members);
    trace.unset(Variable::Robot);
}

void groupByRobot(State &state, Tracer &trace)
{
    Field field(state, trace);
    int count = 0;
    for (const Cell cell : floorOrder(field.size())) {
        trace.set(Variable::Cell, cell);
        trace.step(Visit, cell);
        if (field.testUnvisited(IsUnvisited, cell))
            walkGroup(cell, ++count, field, trace);
    }
}

Script robotScript(const Setup &setup)
{
    const Line *look = setup.rules.game->joinsAtCorners ? &IsOpenAround : &IsOpen;
    return {&Visit, &IsUnvisited, &SetOut, look, &Walk, &BackOut, &Home};
}

} // namespace

Method robotMethod()
{
    return {.key = "robot",
            .summary = Text::tr("a robot that backs out of dead ends"),
            .run = groupByRobot,
            .script = robotScript,
            .list = &Trail,
            .followsCorners = true,
            .heading = Text::tr("%1, with a robot")};
}

} // namespace combosheet
