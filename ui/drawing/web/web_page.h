#pragma once

#include "core/formats/format.h"

namespace combosheet {

/// A run, or a lesson, as one HTML file: a recording, and the player of resources/web.
Format webPageFormat();

/// The window's colours, light and dark, and the orbs' shapes, as CSS variables.
QString pageStyle();
/// What the player itself says, in the current language. The keys are `Word` in recording.js.
QJsonObject pageWords();

} // namespace combosheet
