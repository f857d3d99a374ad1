#pragma once

#include "ui/painting/snapshot.h"
#include "ui/theme/theme.h"

class QPainter;

namespace combosheet {

/// Draws what runs across cells: a move's path, the robot and its trail, a sweep's direction.
/// The grid's first cell is at the painter's origin.
void paintGuides(QPainter &painter, const Snapshot &snapshot, Layer layer, double side,
                 const Theme &theme);

} // namespace combosheet
