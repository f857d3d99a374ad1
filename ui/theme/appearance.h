#pragma once

#include "ui/theme/theme.h"

// The look in force for widgets. They read it when they are made, so rebuild them after a change.
namespace combosheet {

void applyAppearance(ThemeId theme, int zoomPercent);

const Theme &currentTheme();
/// A length in pixels at 100%, at the current zoom.
int zoomed(double pixels);

} // namespace combosheet
