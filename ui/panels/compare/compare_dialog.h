#pragma once

#include "ui/session/stepping/playhead.h"

namespace combosheet {

/// Shows two methods side by side, until the user closes the dialog. It opens on this phase if that
/// has methods, else on the grouping.
void compareMethods(Playhead &playhead, const Phase *phase, QWidget *window);

} // namespace combosheet
