#pragma once

#include "ui/session/files/exports.h"

namespace combosheet {

/// Asks what a worksheet is to hold, and where it goes.
void exportWorksheet(const Document &document, Exports &exports, QWidget *window);

} // namespace combosheet
