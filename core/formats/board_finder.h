#pragma once

#include "core/formats/text_rows.h"

// Which of a text's rows are the board. Whatever is passed over gets a note.
namespace combosheet {

/// Takes away a header of column letters, and the row numbers under it.
void stripHeaders(TextRows &rows, const Settings &settings, QStringList &notes);

/// The board at D9, if these rows are a whole sheet.
std::optional<TextRows> boardOfSheet(const TextRows &rows, const Settings &settings,
                                     QStringList &notes);

/// The first block of rows, with any broken row that belongs to it. Throws Error if there is none.
TextRows boardOfText(const TextRows &rows, const Settings &settings, QStringList &notes);

} // namespace combosheet
