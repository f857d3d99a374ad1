#include "core/code/files/macro_workbook.h"

#include "core/code/files/compound_file.h"
#include "core/code/files/vba_project.h"
#include "core/formats/workbooks/xlsx_reader.h"
#include "core/formats/workbooks/zip_archive.h"
#include "core/io/input_limits.h"
#include "core/io/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace combosheet {

/// Only a game behind an adapter needs these, so a fault in them is kept for then.
static QJsonObject sheetsOf(const QByteArray &bytes)
try {
    constexpr Size KeptArea{256, 1000};
    QJsonArray sheets;
    for (const VerbatimSheet &sheet : verbatimSheetsOf(bytes)) {
        const QList<QStringList> rows = sheet.readCells(KeptArea);
        QJsonArray cells;
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < rows[row].size(); ++column) {
                if (!rows[row][column].isEmpty())
                    cells.append(QJsonArray{row + 1, column + 1, rows[row][column]});
            }
        }
        sheets << QJsonObject{{"name", sheet.name},
                              {"code_name", sheet.readCodeName()},
                              {"active", sheet.isOnTop},
                              {"cells", cells}};
    }
    QJsonObject names;
    for (const auto &[name, reference] : definedNamesOf(bytes))
        names[name] = reference;
    return {{"sheets", sheets}, {"names", names}};
} catch (const Error &error) {
    return {{"error", error.what()}};
}

std::vector<SourceFile> readMacroWorkbook(const QByteArray &bytes)
{
    if (bytes.size() > MaxWorkbookBytes)
        fail(Tr::tr("The workbook is over 20 MiB."));
    if (bytes.startsWith(CompoundFile::Signature))
        fail(Tr::tr("This is an .xls workbook, or one with a password. Save it as a plain .xlsm."));

    const ZipArchive archive(bytes);
    const std::unique_ptr<QIODevice> file = archive.open(VbaProjectPath);
    if (!file)
        fail(Tr::tr("The workbook has no macros. Excel keeps them only if it is saved as .xlsm."));

    // Not by readAll(), which hides a wrong checksum.
    QByteArray project;
    char block[4096];
    while (const qint64 count = file->read(block, sizeof block)) {
        if (count < 0)
            fail(Tr::tr("The workbook is damaged at %1: %2")
                     .arg(VbaProjectPath, Tr::tr("it cannot be unpacked.")));
        project.append(block, count);
    }
    std::vector<SourceFile> modules = readVbaProject(project);
    modules.front().sheets =
        QJsonDocument(sheetsOf(bytes)).toJson(QJsonDocument::Compact).toStdString();
    return modules;
}

} // namespace combosheet
