#pragma once

#include "ui/session/document/document.h"

#include <QWidget>

namespace combosheet {

/// A tab for each of the document's boards, like a workbook's sheets, and a button for another.
QWidget *makeBoardTabs(Document &document);

} // namespace combosheet
