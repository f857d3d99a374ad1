#pragma once

#include "core/games/common/masks.h"
#include "core/games/pad/pad.h"

namespace combosheet {

constexpr int ShortestRun = 3;

/// Combo_Wide and Combo_Height are one search for runs of three, turned two ways. This is all
/// that tells them apart: the mask, which has the direction, and the words.
struct RunScan
{
    const Layer *mask;

    Line copy;
    // The methods `all` and `trimmed`.
    Line visitAll;
    Line visitTrimmed;
    Line extend;
    Line isLongEnough;
    Line mark;
    // The method `stack`.
    Line visitLine;
    Line read;
    Line differs;
    Line flush;
    Line push;
    Line lastFlush;

    Cell ahead(Cell cell, int distance) const
    {
        const Cell step = mask->patterns.front()[1];
        return {cell.row + step.row * distance, cell.column + step.column * distance};
    }
};

/// The methods of either phase. This is in combo_wide.cpp.
std::vector<Method> scanMethods(const RunScan &scan);
Method stackMethod(const RunScan &scan);

} // namespace combosheet
