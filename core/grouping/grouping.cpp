#include "core/grouping/grouping.h"

namespace combosheet {

void groupCells(const Rules &rules, const Methods &methods, const Sheet &sheet, Tracer &trace)
{
    Field field(rules, sheet, trace);
    switch (methods.grouping) {
    case Grouping::Queue:
        groupByQueue(field, trace);
        break;
    case Grouping::TwoPass:
        groupInTwoPasses(field, trace);
        break;
    case Grouping::Sweep:
        groupBySweep(field, methods.passes, trace);
        break;
    case Grouping::Robot:
        groupByRobot(field, trace);
        break;
    case Grouping::UnionFind:
        groupByUnionFind(field, trace);
        break;
    }
    for (const Variable variable :
         {Variable::Cell, Variable::Neighbour, Variable::Robot, Variable::Direction})
        trace.unset(variable);
}

Script groupingScript(const Methods &methods)
{
    switch (methods.grouping) {
    case Grouping::TwoPass:
        return twoPassScript();
    case Grouping::Sweep:
        return sweepScript(methods.passes);
    case Grouping::Robot:
        return robotScript();
    case Grouping::UnionFind:
        return unionFindScript();
    case Grouping::Queue:
        break;
    }
    return queueScript();
}

std::vector<std::vector<Cell>> groupsOn(const Grid<int> &numbers)
{
    constexpr int NotMet = -1;
    std::vector<std::vector<Cell>> groups;
    std::vector<int> groupOfNumber(numbers.size().area() + 1, NotMet);
    for (const Cell cell : floorOrder(numbers.size())) {
        if (numbers[cell] == 0)
            continue;
        int &group = groupOfNumber[numbers[cell]];
        if (group == NotMet) {
            group = static_cast<int>(groups.size());
            groups.emplace_back();
        }
        groups[group].push_back(cell);
    }
    return groups;
}

} // namespace combosheet
