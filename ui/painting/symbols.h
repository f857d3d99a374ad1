#pragma once

#include "core/model/game.h"

#include <QPainterPath>

namespace combosheet {

/// An orb's own shape, so that colour is never the only cue. It fits a circle of radius 1.
QPainterPath shapeOf(Symbol symbol);

} // namespace combosheet
