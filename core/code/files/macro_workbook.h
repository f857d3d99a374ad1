#pragma once

#include "core/model/source.h"

#include <QByteArray>

namespace combosheet {

/// Every VBA module of an .xlsm workbook, under its own name, with its lines as the VBA editor
/// numbers them. Throws Error if there are no macros, or the workbook is damaged or too large.
std::vector<SourceFile> readMacroWorkbook(const QByteArray &bytes);

} // namespace combosheet
