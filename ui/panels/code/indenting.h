#pragma once

#include "core/code/language.h"

#include <QTextCursor>

// What Enter, Tab, Backspace and Ctrl+/ do in code. Each is one step to undo.
namespace combosheet {

/// Starts the next line further in if this one opens a block. VBA's Next or End If moves out.
void breakLine(QTextCursor caret, const CodeLanguage &language);
/// Moves the selected lines in (1) or out (-1).
void shiftLines(QTextCursor caret, int direction);
/// Makes the selected lines comments, or code again if they all are.
void toggleComments(QTextCursor caret, const CodeLanguage &language);
/// Whether nothing but spaces stands before the caret.
bool isInIndent(const QTextCursor &caret);

} // namespace combosheet
