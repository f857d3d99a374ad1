#pragma once

#include "core/code/language.h"
#include "core/engine/phase.h"

namespace combosheet {

/// New code, named "mine.bas" or "mine.py": an empty procedure for each phase of the game, under a
/// comment that says what it must do on a sheet of this size. No phase counts as written yet.
SourceFile skeletonOf(const Rules &rules, const CodeLanguage &language);

/// What a phase must do, told to somebody who is about to write it.
struct Assignment
{
    std::vector<const Layer *> reads;
    std::vector<const Layer *> writes;
    QStringList settings; ///< Those that matter to it, named as Python's parameters.
    QString task;         ///< What to write, and when that is right.
};

Assignment assignmentOf(const Phase *phase, const Rules &rules);

} // namespace combosheet
