#pragma once

#include "core/model/grid.h"

#include <QStringList>

#include <functional>

namespace combosheet {

struct Worksheet
{
    QString name;
    /// Rows of one width, from A1 on. Throws Error.
    std::function<QList<QStringList>()> readCells;
};

/// At least one: the sheet that was on top when the workbook was saved, then the others
/// that are not hidden.
/// Throws Error.
std::vector<Worksheet> worksheetsOf(const QByteArray &workbook);

/// A sheet whose text is wanted just as it was typed.
struct VerbatimSheet
{
    QString name;
    /// Rows of one width, from A1 on, as far as they lie in the area. Throws Error.
    std::function<QList<QStringList>(Size area)> readCells;
    std::function<QString()> readCodeName; ///< What VBA calls it.
    bool isOnTop = false;
};

/// Every sheet, in the order of the tabs. Throws Error.
std::vector<VerbatimSheet> verbatimSheetsOf(const QByteArray &workbook);

/// Each name with what it refers to, such as Sheet1!$A$1:$H$8. Throws Error.
QList<std::pair<QString, QString>> definedNamesOf(const QByteArray &workbook);

/// Empty if workbooks can be read.
QString xlsxReaderMissingPackage();

} // namespace combosheet
