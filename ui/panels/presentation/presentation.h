#pragma once

#include "ui/session/stepping/display.h"

namespace combosheet {

/// The board, the layer at work and the sentence, full screen and large enough for the back row.
/// The window deletes itself when it is closed.
void startPresentation(Playhead &playhead, Display &display, QWidget *owner);

} // namespace combosheet
