#pragma once

#include "core/code/language.h"

// What the editor reads out of code without running it. Comments and strings are passed over.
namespace combosheet {

/// Each name once.
QStringList namesIn(const QString &code, const CodeLanguage &language);
/// Those of the other files, of the game's phases, and of its layers where the language names them.
QStringList namesBeside(const SourceFile &shown, const std::vector<SourceFile> &files,
                        const Game &game);
/// The part of a name that stands before this position. Nothing in a comment or a string.
std::optional<QString> nameBefore(int position, const QString &code, const CodeLanguage &language);

struct BracketPair
{
    int here;
    std::optional<int> partner; ///< Nothing if it has none, or one of another kind.
};

/// Of the bracket just before the position, or else of the one just after it.
std::optional<BracketPair> bracketsAt(int position, const QString &code,
                                      const CodeLanguage &language);

} // namespace combosheet
