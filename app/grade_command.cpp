#include "app/commands.h"
#include "app/console.h"
#include "app/user_code.h"
#include "core/check/grading.h"
#include "core/formats/text/clipboard_text.h"
#include "core/formats/workbooks/xlsx_writer.h"
#include "core/io/text_width.h"
#include "core/io/tr.h"

#include <QFileInfo>

namespace combosheet {
namespace {

using GradeTable = QList<QStringList>;

QStringList filesToGrade(const QStringList &paths)
{
    if (paths.isEmpty())
        fail(Tr::tr("Name the files or folders to grade, as in: %1").arg(gradeCommand().example));
    QStringList files;
    for (const QString &path : paths)
        files << (QFileInfo(path).isDir() ? codeFilesIn(path) : QStringList(path));
    return files;
}

void printTable(const GradeTable &table)
{
    for (QStringList row : table) {
        for (int column = 0; column + 1 < row.size(); ++column) {
            const auto widthIn = [&](const QStringList &any) {
                return columnsTakenBy(any[column]);
            };
            row[column] +=
                QString(widthIn(std::ranges::max(table, {}, widthIn)) - widthIn(row), ' ');
        }
        printLine(row.join(' ').trimmed());
    }
}

ExitCode gradeFiles(const Invocation &invocation)
{
    const QString output = invocation.value("output");
    const bool isWorkbook = output.endsWith(".xlsx", Qt::CaseInsensitive);
    if (invocation.has("output") && !isWorkbook && output != "-"
        && !output.endsWith(".csv", Qt::CaseInsensitive))
        fail(Tr::tr("%1 must end in .csv or .xlsx.").arg(output));
    if (isWorkbook && !xlsxWriterMissingPackage().isEmpty())
        fail(missingPackageMessage(xlsxWriterMissingPackage()));
    const QStringList files = filesToGrade(invocation.arguments());
    refuseToReplace(invocation.value("cases"), output);
    const CodeCheckRequest request = codeCheckRequestOf(invocation);

    GradeTable table{gradeHeadings(*request.setup.rules.game)};
    ProgressMeter meter;
    for (const QString &file : files) {
        const Grade grade = gradeFile(file, request, meter.progress());
        std::ranges::for_each(grade.notes, printNote);
        table << grade.row;
    }

    if (!invocation.has("output"))
        printTable(table);
    else if (output == "-")
        printBytes(rangeAsCsv(table).toUtf8());
    else
        saveGrades(table, output);
    return ExitCode::Done;
}

} // namespace

Command gradeCommand()
{
    return {"grade",
            "PATH... [-o FILE]",
            Tr::tr("Checks each file of code, or each in a folder, and makes a table of verdicts. "
                   "Python may read your files, but not change them."),
            "combosheet grade homework -o marks.csv",
            QList<Option>{{"output", "FILE", Tr::tr("Write the table as .csv or .xlsx."), "o"}}
                + boardOptions(),
            gradeFiles};
}

} // namespace combosheet
