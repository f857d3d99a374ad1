#include "core/code/files/code_files.h"

#include "core/code/files/macro_workbook.h"
#include "core/code/language.h"
#include "core/document/json_document.h"
#include "core/io/file_reading.h"
#include "core/io/input_limits.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"

#include <QFileInfo>

namespace combosheet {
namespace {

bool endsIn(const QString &path, const QStringList &suffixes)
{
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::vector<SourceFile> codeOfDocument(const QByteArray &saved, QStringList *notes)
{
    std::vector<SourceFile> code = readDocument(documentInUtf8(saved, notes)).code;
    if (code.empty())
        fail(Tr::tr("This document holds no code."));
    return code;
}

} // namespace

bool isCodeFile(const QString &path)
{
    return languageOfPath(path) != nullptr;
}

bool isMacroWorkbook(const QString &path)
{
    return endsIn(path, {"xlsm"});
}

std::vector<SourceFile> readSources(const QString &path, QStringList *notes)
{
    const bool isDocument = endsIn(path, {"json"});
    if (!isCodeFile(path) && !isDocument)
        fail(Tr::tr("%1 is not a file of code, whose name ends in one of these: %2.")
                 .arg(path, codeFilePatterns().remove('*')));
    const bool isText = !isDocument && !isMacroWorkbook(path);
    const qint64 limit = isText       ? qint64{SourceFile::MaxBytes}
                         : isDocument ? MaxDocumentBytes
                                      : MaxWorkbookBytes;
    const QByteArray bytes = readFileUpTo(limit, path);
    if (isText && bytes.size() > limit)
        fail(Tr::tr("%1 is larger than 256 KiB, the limit for code.").arg(path));
    try {
        if (!isText)
            return isDocument ? codeOfDocument(bytes, notes) : readMacroWorkbook(bytes);
        QStringList onEncoding;
        const QString text =
            decodeText(bytes, &onEncoding).replace("\r\n", "\n").replace('\r', '\n');
        if (notes && !onEncoding.isEmpty())
            *notes << QFileInfo(path).fileName() + ": " + onEncoding.first();
        return {{path.toStdString(), text.toStdString()}};
    } catch (const Error &error) {
        fail(path + ": " + error.what());
    }
}

std::vector<SourceFile> readSources(const QStringList &paths, QStringList *notes)
{
    std::vector<SourceFile> files;
    for (const QString &path : paths)
        std::ranges::move(readSources(path, notes), std::back_inserter(files));
    return files;
}

FileStyle FileStyle::at(const QString &path)
{
    QFile file(path);
    const QByteArray bytes = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
                                 ? file.read(SourceFile::MaxBytes)
                                 : QByteArray();
    const bool isForExcel = languageOf(SourceFile{path.toStdString()}).isForExcel;
    const bool isAscii = std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0; });
    return {isAscii && isForExcel ? Encoding{.codePage = chosenCodePage()} : Encoding::of(bytes),
            bytes.contains('\n') ? bytes.contains('\r') : isForExcel};
}

QByteArray saveSource(const std::string &text, const QString &path, const FileStyle &style)
{
    QByteArray bytes = encodeText(
        toQString(text).replace('\n', style.hasCarriageReturns ? "\r\n" : "\n"), style.encoding);
    saveFile(path, bytes);
    return bytes;
}

} // namespace combosheet
