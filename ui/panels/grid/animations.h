#pragma once

#include "ui/session/stepping/display.h"

namespace combosheet {

class GridView;

/// Plays the vanishing and falling orbs on a grid that shows its board.
void playAnimations(Playhead &playhead, Display &display, GridView &view);

} // namespace combosheet
