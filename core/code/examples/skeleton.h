#pragma once

#include "core/code/language.h"

namespace combosheet {

/// New code, named "mine.bas" or "mine.py": an empty procedure for each phase of the game, under a
/// comment that says what it must do on a sheet of this size. No phase counts as written yet.
SourceFile skeletonOf(const Rules &rules, const CodeLanguage &language);

} // namespace combosheet
