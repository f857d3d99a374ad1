#pragma once

#include "core/document/workbook.h"
#include "core/formats/text/ambiguity.h"

// The one reader behind Open, Paste, drag and drop, and the command line. It goes by content,
// and throws an Error that names place and cause rather than guess.
namespace combosheet {

struct Reading
{
    Workbook workbook;       ///< The overrides are applied to its current board.
    QStringList notes;       ///< What was passed over or assumed.
    bool isDocument = false; ///< Our own JSON.
    bool hasRemarks = false; ///< The input held more than its boards and their settings.
    bool isSuite = false;    ///< A workbook with a sheet for each board.

    const Setup &setup() const { return workbook.boards[workbook.current].setup; }
};

Reading readBytes(const QByteArray &bytes, const Settings &overrides = {});
Reading readText(const QString &text, const Settings &overrides = {});
Reading readFile(const QString &path, const Settings &overrides = {});
/// The command line's BOARD: a file, "-" for standard input, a link, or the board itself.
Reading readArgument(const QString &argument, const Settings &overrides = {});

/// A range pasted into the grid. It follows the open game unasked; blank cells and rows are empty
/// cells, and a single row is neither cut nor padded.
Board readRange(const QString &text, const Game &game);

/// True for a link, a document, a board a line, or text with a settings line: pasting opens it.
bool isWholeBoard(const QString &text);

} // namespace combosheet
