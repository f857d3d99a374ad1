#pragma once

#include "core/formats/format.h"

namespace combosheet {

constexpr int LongestExcelText = 32'767; ///< In one cell.

/// The library takes its scratch folder in the system's code page, but its output path in UTF-8.
inline std::pair<QByteArray, QByteArray> pathsForXlsxwriter(const QString &folder,
                                                            QByteArray (*narrow)(const QString &))
{
    return {narrow(folder), (folder + "/book.xlsx").toUtf8()};
}

/// Three sheets. Live: masks as formulas over the board. Snapshot: the moment, as values.
/// Run: the state after every phase.
QByteArray writeXlsx(const ExportJob &job, Progress &progress);
/// A summary, and a sheet for each board, as suite_layout.h describes.
QByteArray writeXlsxSuite(std::span<const NamedBoard> boards, Progress &progress);
/// One sheet, whose first row holds the headings. All but one column are text, whatever they look
/// like.
QByteArray writeXlsxTable(const QList<QStringList> &rows, qsizetype columnOfNumbers);

/// Empty if workbooks can be written.
QString xlsxWriterMissingPackage();

} // namespace combosheet
