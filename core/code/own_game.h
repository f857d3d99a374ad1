#pragma once

#include "core/code/clues.h"
#include "core/code/program.h"
#include "core/document/settings.h"

namespace combosheet {

// Somebody's whole program, which keeps a board of its own: a game behind an adapter, or a script.

/// What the settings line of an adapter says.
struct Adapter
{
    SourcePlace place;
    Settings settings;
    bool allowsGarbage = true;

    /// Its settings, where these give none.
    Settings under(const Settings &stronger) const;
    bool alwaysRefills() const { return settings.text("skyfall").toLower() == "on"; }
};

CodeKind kindOf(const std::vector<SourceFile> &code);
/// Nothing unless the code is an adapter. Throws CodeError if its settings line is faulty.
std::optional<Adapter> adapterIn(const std::vector<SourceFile> &code);
/// Whether put_board and get_board are there, with or without a settings line.
bool hasHooks(const std::vector<SourceFile> &code);

// These are told from the text, because to import such a program would be to play it.
/// Python that has no phase and no adapter, and is not yet taken for a script.
bool mayBeGame(const std::vector<SourceFile> &code);
bool opensWindow(const std::vector<SourceFile> &code);
bool readsInput(const std::vector<SourceFile> &code);

/// As a script in that dialect, if it is Python that has no phase and no adapter.
std::vector<SourceFile> asScript(std::vector<SourceFile> code,
                                 std::shared_ptr<const Dialect> dialect);
/// Without folders, and without a workbook's cells unless an adapter needs them.
std::vector<SourceFile> asDocumentHolds(std::vector<SourceFile> code);

/// Says which rules the code is judged by, and what they mean.
std::string rulesInWords(const Rules &rules);

/// An error about a missing name, with the note on the statement that may have been to make it.
std::string withLikelyCause(const std::string &error,
                            const std::vector<std::string> &notesOnLoading);

// The two faults of an adapter. `place` is that of its get_board.
CodeError misshapenBoardAt(SourcePlace place, Size size);
CodeError changedBoardAt(SourcePlace place, Cell cell, const CellValue &given,
                         const CellValue &returned);

/// One call of a game's phase on a board of our choosing, which is no part of any run.
struct Rehearsal
{
    Sheet after;
    Clues clues;
};

/// With no procedure, the board is only put in and read out. Throws CodeError.
Rehearsal rehearse(const Program &program, Execution &execution, std::string_view procedure,
                   const Board &board, const Rules &rules, bool isRecording,
                   const Progress &progress);

/// Throws CodeError unless the adapter gives back the boards that it is given.
void proveAdapter(Program &program, const Rules &rules, bool withGarbage, Progress &progress);
/// Sees which of its phases refill the board.
void learnHabits(Program &program, const Rules &rules, Progress &progress);

} // namespace combosheet
