#pragma once

#include "core/model/source.h"

#include <QByteArray>

namespace combosheet {

constexpr char VbaProjectPath[] = "xl/vbaProject.bin";

/// The modules in that file of a workbook (MS-OVBA). Throws Error.
std::vector<SourceFile> readVbaProject(const QByteArray &bytes);

/// Undoes the compression of MS-OVBA 2.4.1. Nothing if the bytes are damaged. It stops soon after
/// `most` bytes, so a longer result means that there was too much.
std::optional<QByteArray> decompressVba(QByteArrayView packed, qsizetype most);

/// What the `dir` stream of a VBA project says about its modules (MS-OVBA 2.3.4.2).
struct VbaDirectory
{
    struct Module
    {
        QByteArray name;              ///< In the code page.
        QByteArray unicodeName;       ///< UTF-16. Old projects have none.
        QByteArray unicodeStreamName; ///< UTF-16.
        qint64 sourceOffset = 0;      ///< In the stream, compiled code comes before the source.
    };

    int codePage = 0;
    std::vector<Module> modules;
    std::vector<QByteArray> references; ///< The names of the libraries that it uses.
};

/// Takes the stream once it is decompressed. Nothing if it is damaged.
std::optional<VbaDirectory> parseVbaDirectory(QByteArrayView records);

} // namespace combosheet
