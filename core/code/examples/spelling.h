#pragma once

#include "core/code/source.h"

#include <QStringList>

// What differs between the languages in any file that we write.
namespace combosheet {

/// ".bas" or ".py"
QString suffixOf(CodeLanguage language);
/// A sentence as lines of comment, short enough for the Code view.
QStringList commentOf(const QString &sentence, CodeLanguage language);

} // namespace combosheet
