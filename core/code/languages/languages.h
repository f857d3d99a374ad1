#pragma once

#include "core/code/language.h"

namespace combosheet {

const CodeLanguage &vbaLanguage();
const CodeLanguage &pythonLanguage();

Draft draftInPython(const std::vector<SourceFile> &game, const QString &path, Progress &progress);
Draft draftInVba(const std::vector<SourceFile> &game, const QString &path, Progress &progress);

} // namespace combosheet
