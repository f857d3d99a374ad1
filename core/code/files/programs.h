#pragma once

#include "core/code/program.h"
#include "core/engine/run.h"

#include <QStringList>

// From source text in any language to a run.
namespace combosheet {

/// Python is imported, and so runs. Throws Error, naming the file and the line, if the program as
/// a whole cannot be parsed.
std::shared_ptr<Program> readProgram(const std::vector<SourceFile> &files, const Rules &rules,
                                     Progress &progress = Progress::unwatched(),
                                     Rights rights = Rights::Full);

/// Why a procedure that is named like the phase, or nearly so, is passed over. May be empty.
QString noteOnPhase(const Program &program, std::string_view phase, const Game &game);
/// All those notes, and that no phase is written.
QStringList notesOn(const Program &program, const Game &game);

/// All that came of running some code on a board. Any thread may use it.
struct CodeOutcome
{
    std::vector<SourceFile> files;
    std::shared_ptr<const Run> run; ///< Null if the code cannot be read.
    QStringList remarks;            ///< Why not, or else the notes on it.
    std::vector<CodeError> errors;  ///< Lines that cannot be parsed, or that failed.
};

CodeOutcome runCode(const std::vector<SourceFile> &files, const Setup &setup, Progress &progress,
                    Rights rights);

} // namespace combosheet
