#pragma once

#include "core/document/workbook.h"

namespace combosheet {

/// The boards of a workbook that was written as a suite, as it has been edited since. None if it
/// is another kind of workbook, or no board's sheet is left. Throws Error, naming sheet and cell.
std::vector<NamedBoard> readXlsxSuite(const QByteArray &workbook, QStringList &notes);

/// One board's sheet in the workbook of a suite.
struct BoardSheet
{
    NamedBoard board;  ///< Without the expected numbers, which are on the summary.
    QString number;    ///< That of its row on the summary. A copy has the same.
    QString firstName; ///< The board's name when the workbook was written.
    QString note;      ///< On cells that were passed over.
};

/// Nothing if this is not a board's sheet. Throws Error, naming the cell.
std::optional<BoardSheet> readBoardSheet(const QString &tab, const QList<QStringList> &rows);

/// The first cell that holds just this text.
std::optional<Cell> cellHolding(const QString &text, const QList<QStringList> &rows);

} // namespace combosheet
