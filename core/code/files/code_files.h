#pragma once

#include "core/io/text_decoding.h"
#include "core/model/source.h"

// Somebody's code on disk.
namespace combosheet {

/// Whether the name ends as that of a file of code does.
bool isCodeFile(const QString &path);
bool isMacroWorkbook(const QString &path);

/// A workbook or a document may hold several modules. Throws Error.
std::vector<SourceFile> readSources(const QString &path, QStringList *notes = nullptr);
std::vector<SourceFile> readSources(const QStringList &paths, QStringList *notes = nullptr);

/// How a file of code is turned into bytes.
struct FileStyle
{
    Encoding encoding;
    bool hasCarriageReturns = false;

    /// That of the file. What the file does not tell is as its language's editor expects.
    static FileStyle at(const QString &path);
};

/// Returns the bytes. Throws Unencodable, or another Error.
QByteArray saveSource(const std::string &text, const QString &path, const FileStyle &style);

} // namespace combosheet
