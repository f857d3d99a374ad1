#pragma once

#include "core/code/language.h"
#include "core/engine/run.h"

#include <QStringList>

// From source text in any language to a run.
namespace combosheet {

/// Python is imported, and so runs. Throws Error, naming the file and the line, if the program as
/// a whole cannot be parsed.
std::shared_ptr<Program> readProgram(const std::vector<SourceFile> &files, const Rules &rules,
                                     Progress &progress = Progress::unwatched(),
                                     Rights rights = Rights::Full, const PhaseKeys &leftOut = {});

/// Why a procedure that is named like the phase, or nearly so, is passed over. May be empty.
QString noteOnPhase(const Program &program, std::string_view phase, const Game &game);
/// All those notes, and that no phase is written. The window has buttons in place of commands.
QStringList notesOn(const Program &program, const Game &game, bool isForWindow = false);

/// Beside the game: "game_adapter.py".
QString adapterPathFor(const QString &gamePath);
/// Python is tried, confined. The game's main file comes first. Throws Error.
Draft draftAdapter(const std::vector<SourceFile> &game, const QString &path, Progress &progress);

/// All that came of running some code on a board. Any thread may use it.
struct CodeOutcome
{
    std::vector<SourceFile> files;
    std::shared_ptr<const Run> run; ///< Null if the code cannot be read.
    QStringList remarks;            ///< Why not, or else the notes on it.
    std::vector<CodeError> errors;  ///< Lines that cannot be parsed, or that failed.
    QStringList imported;           ///< The paths of the files that the code has imported.
    std::vector<std::string> notesOnLoading;
};

CodeOutcome runCode(const std::vector<SourceFile> &files, const Setup &setup, Progress &progress,
                    Rights rights, const PhaseKeys &leftOut = {});

} // namespace combosheet
