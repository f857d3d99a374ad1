#pragma once

#include "core/formats/text_rows.h"

namespace combosheet {

/// The rows and the settings line of the sheet that was on top when a workbook was saved.
/// Throws Error.
SplitText readActiveSheet(const QByteArray &workbook);

/// Empty if workbooks can be read.
QString xlsxReaderMissingPackage();

} // namespace combosheet
