#pragma once

#include "core/document/workbook.h"

// A suite's workbook as the file of an open document.
namespace combosheet {

bool isWorkbookPath(const QString &path);
/// What the document holds and a workbook does not, such as "your code".
QStringList droppedByWorkbook(const Workbook &document);

} // namespace combosheet
