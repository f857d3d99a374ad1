#pragma once

#include "core/formats/text/page.h"

// The reader's four stages, a file each: text to lines, lines to cells, cells to the block that is
// the board, and that block to orbs. What one passes over or assumes goes into the page's notes,
// and what it cannot read throws Error.
namespace combosheet {

/// 1. Takes off comments, code and tables' borders, and cuts at slashes. The text is in
/// plainForm().
Page pageOfText(const QString &text, const Settings &overrides);
/// A worksheet's cells are cut already, unless each row is a line of text in one cell.
Page pageOfWorksheet(const QList<QStringList> &cells, const Settings &overrides);
/// The rows of the first board in source code. Empty if the text is not code.
TextRows rowsInCode(const QString &text, Page &page);

/// 2. Cuts each row into cells, and takes away the headers of spreadsheets and judges.
void cutIntoCells(Page &page);
/// Cuts one line at its tabs, semicolons, commas or bars, or else at its spaces.
TextRow withFields(TextRow row);
/// One line, cut as if it stood alone.
TextRow cutLine(TextRow row, const Alphabet &alphabet);

/// 3. The first block of rows, with any broken row that belongs to it.
TextRows findBlock(Page &page);
/// The board at D9, if the page is a whole sheet.
std::optional<TextRows> blockAtOrigin(Page &page);
/// The blocks, if each line is a board of its own.
QList<TextRows> blocksByLine(const Page &page);

/// 4. Cuts a single row, minds other tools' habits, and asks where the meaning is open.
Setup setupOfBlock(TextRows rows, Page &page);
/// Reads the rows just as they stand.
Board boardOfBlock(const TextRows &rows, const Page &page);

} // namespace combosheet
