#pragma once

#include <QString>

namespace combosheet {

/// The window's colours, light and dark, and the orbs' shapes, as CSS variables.
QString pageStyle();

} // namespace combosheet
