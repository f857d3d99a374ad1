#pragma once

#include "core/grouping/field.h"

// One job, five ways: give the connected cells of one colour one number. A file a method.
namespace combosheet {

/// Runs the chosen method, which writes the game's grouping layer.
void groupCells(const Rules &rules, const Methods &methods, const Sheet &sheet, Tracer &trace);
Script groupingScript(const Methods &methods);

/// The cells that share each number. Groups and their cells come in floor order.
std::vector<std::vector<Cell>> groupsOn(const Grid<int> &numbers);

void groupByQueue(Field &field, Tracer &trace);
Script queueScript();

void groupInTwoPasses(Field &field, Tracer &trace);
Script twoPassScript();

void groupBySweep(Field &field, std::optional<int> passes, Tracer &trace);
Script sweepScript(std::optional<int> passes);

void groupByRobot(Field &field, Tracer &trace);
Script robotScript();

void groupByUnionFind(Field &field, Tracer &trace);
Script unionFindScript();

} // namespace combosheet
