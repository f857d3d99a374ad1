// What Excel does with whole areas of cells.
#pragma once

#include "core/code/vba/environment.h"

namespace combosheet::vba {

enum class Pasted { All, Values, Formats };

/// One cell's value, or an array of rows and columns from 1.
Value readArea(CellStore &cells, Area area);
/// One value goes to every cell, and an array item by item.
void writeArea(CellStore &cells, Area area, const Value &value);
void paste(Environment &environment, CellStore &cells, Area destination, Pasted what);
/// Delete or Insert: the values beyond the area close up, or make room. Formats stay.
void shiftCells(CellStore &cells, Area area, bool isSideways, bool makesRoom);
/// Where Ctrl and an arrow key would go. The direction is xlUp or one of its kin.
Cell edgeFrom(CellStore &cells, Cell start, long long direction);
/// Grows the area until only blank cells surround it.
Area regionAround(const CellStore &cells, Area area);

/// Whether this member of a range, such as "interior", only changes how it looks.
bool isFormatName(std::string_view key);
/// An object that keeps any property given to it, so that the code can read it back.
Value formatting(CellStore &cells, std::vector<Area> areas, std::string path = {});

} // namespace combosheet::vba
