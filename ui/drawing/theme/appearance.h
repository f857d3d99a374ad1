#pragma once

#include "ui/drawing/theme/theme.h"

class QScreen;

// The look in force for widgets. They read it when they are made, so rebuild them after a change.
namespace combosheet {

void applyAppearance(ThemeId theme, int zoomPercent);

/// Beyond this the window's bars would push it off the screen.
int largestZoomOn(const QScreen &screen);

const Theme &currentTheme();
/// A length in pixels at 100%, at the current zoom.
int zoomed(double pixels);

} // namespace combosheet
