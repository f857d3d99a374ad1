#pragma once

#include "core/model/source.h"

#include <QByteArray>

#include <vector>

namespace combosheet {

constexpr char VbaProjectPath[] = "xl/vbaProject.bin";

/// The modules in that file of a workbook (MS-OVBA). Throws Error.
std::vector<SourceFile> readVbaProject(const QByteArray &bytes);

} // namespace combosheet
