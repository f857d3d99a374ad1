#include "core/check/grading.h"

#include "core/code/files/code_files.h"
#include "core/code/files/programs.h"
#include "core/formats/text/clipboard_text.h"
#include "core/formats/workbooks/xlsx_writer.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"

#include <QDir>

namespace combosheet {

QStringList codeFilesIn(const QString &folder)
{
    QStringList paths;
    for (const QString &name : QDir(folder).entryList(QDir::Files, QDir::Name)) {
        if (isCodeFile(name))
            paths << QDir(folder).filePath(name);
    }
    if (paths.isEmpty())
        fail(Tr::tr("%1 holds no file of code.").arg(folder));
    return paths;
}

QStringList gradeHeadings(const Game &game)
{
    QStringList headings{"file"};
    for (const Phase *phase : replaceablePhases(game))
        headings << toQString(phase->key);
    return headings + QStringList{"right", "first fault"};
}

Grade gradeFile(const QString &path, CodeCheckRequest request, Progress &progress)
{
    const Game &game = *request.setup.rules.game;
    const qsizetype phases = std::ssize(replaceablePhases(game));
    QStringList notes;
    try {
        request.program =
            readProgram(readSources(path, &notes), request.setup.rules, progress, Rights::Confined);
        const CodeCheckResult result = checkCode(request, progress);
        QStringList row{path};
        for (const PhaseVerdict &verdict : std::span(result.phases).first(phases))
            row << toQString(keyOf(verdict.kind));
        const PhaseVerdict *failure = result.firstFailure();
        row << QString::number(result.count(PhaseVerdict::Kind::Right))
            << (failure ? faultWithBoard(*failure).replace('\n', ' ')
                        : notesOn(*request.program, game).join(' '));
        return {row, result, notes};
    } catch (const MissingInterpreter &) {
        throw;
    } catch (const Error &error) {
        return {QStringList(path) << QStringList(phases, "error") << "0" << error.what()};
    }
}

void saveGrades(const QList<QStringList> &table, const QString &path)
{
    // Excel reads a CSV file as UTF-8 only after a byte order mark.
    saveFile(path, path.endsWith(".xlsx", Qt::CaseInsensitive)
                       ? writeXlsxTable(table)
                       : (QChar(QChar::ByteOrderMark) + rangeAsCsv(table)).toUtf8());
}

} // namespace combosheet
