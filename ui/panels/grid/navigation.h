#pragma once

#include "ui/session/stepping/selection.h"

class QKeyEvent;

// Where Excel's keys take the selection.
namespace combosheet {

/// The active cell one further, and on to the next row or column at an end. It stays within a
/// selected range, or else within the grid.
Selection advanced(const Selection &selection, Size size, Qt::Orientation way, int by = 1);

/// Nothing if this is no key that moves or selects.
std::optional<Selection> selectionAfter(const QKeyEvent &key, const Selection &selection,
                                        const Grid<int> &values);

} // namespace combosheet
