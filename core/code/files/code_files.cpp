#include "core/code/files/code_files.h"

#include "core/code/files/macro_workbook.h"
#include "core/document/json_document.h"
#include "core/io/file_reading.h"
#include "core/io/input_limits.h"
#include "core/io/safe_save.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"

#include <QFileInfo>

namespace combosheet {
namespace {

bool endsIn(const QString &path, const QStringList &suffixes)
{
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::vector<SourceFile> codeOfDocument(const QByteArray &saved)
{
    std::vector<SourceFile> code = readDocument(documentInUtf8(saved)).code;
    if (code.empty())
        fail(Tr::tr("This document holds no code."));
    return code;
}

} // namespace

bool isCodeFile(const QString &path)
{
    return endsIn(path, {"py", "bas", "xlsm"});
}

bool isMacroWorkbook(const QString &path)
{
    return endsIn(path, {"xlsm"});
}

std::vector<SourceFile> readSources(const QString &path)
{
    const bool isDocument = endsIn(path, {"json"});
    if (!isCodeFile(path) && !isDocument)
        fail(Tr::tr("%1 is not a .bas, .xlsm or .py file.").arg(path));
    const bool isText = !isDocument && !isMacroWorkbook(path);
    const qint64 limit = isText       ? qint64{SourceFile::MaxBytes}
                         : isDocument ? MaxDocumentBytes
                                      : MaxWorkbookBytes;
    const QByteArray bytes = readFileUpTo(limit, path);
    if (isText && bytes.size() > limit)
        fail(Tr::tr("%1 is larger than 256 KiB, the limit for code.").arg(path));
    try {
        if (!isText)
            return isDocument ? codeOfDocument(bytes) : readMacroWorkbook(bytes);
        return {{path.toStdString(),
                 decodeText(bytes).replace("\r\n", "\n").replace('\r', '\n').toStdString()}};
    } catch (const Error &error) {
        fail(path + ": " + error.what());
    }
}

std::vector<SourceFile> readSources(const QStringList &paths)
{
    std::vector<SourceFile> files;
    for (const QString &path : paths)
        std::ranges::move(readSources(path), std::back_inserter(files));
    return files;
}

QByteArray saveSource(const SourceFile &source, const QString &path)
{
    QFile old(path);
    const QByteArray before =
        old.open(QIODevice::ReadOnly) ? old.read(SourceFile::MaxBytes) : QByteArray();
    old.close();
    QString text = toQString(source.text);
    if (before.contains('\n') ? before.contains('\r') : !source.isPython())
        text.replace('\n', "\r\n");

    // The VBA editor knows no UTF-8, and a Japanese one reads CP932.
    QByteArray bytes = encodeLike(text, before, !source.isPython());
    saveFile(path, bytes);
    return bytes;
}

} // namespace combosheet
