#include "core/code/files/vba_project.h"

#include <QtEndian>

#include <utility>

namespace combosheet {

namespace {

enum class VbaRecord : quint16 {
    CodePage = 0x03,
    Version = 0x09,
    End = 0x10,
    ReferenceName = 0x16,
    ModuleName = 0x19,
    ModuleEnd = 0x2b,
    SourceOffset = 0x31,
    UnicodeStreamName = 0x32,
    UnicodeModuleName = 0x47,
};

} // namespace

std::optional<VbaDirectory> parseVbaDirectory(QByteArrayView records)
{
    constexpr qsizetype HeaderBytes = 6; // Two for the kind of record, and four for its size.
    VbaDirectory directory;
    VbaDirectory::Module entry;
    while (records.size() >= HeaderBytes) {
        const auto kind = static_cast<VbaRecord>(qFromLittleEndian<quint16>(records.data()));
        // The version is the one record that is longer than it says.
        const qint64 size =
            kind == VbaRecord::Version ? 6 : qFromLittleEndian<quint32>(records.data() + 2);
        if (size > records.size() - HeaderBytes)
            return std::nullopt;
        const QByteArray value = records.sliced(HeaderBytes, size).toByteArray();
        records = records.sliced(HeaderBytes + size);

        if (kind == VbaRecord::CodePage && size == 2)
            directory.codePage = qFromLittleEndian<quint16>(value.data());
        else if (kind == VbaRecord::ReferenceName)
            directory.references.push_back(value);
        else if (kind == VbaRecord::ModuleName)
            entry.name = value;
        else if (kind == VbaRecord::UnicodeModuleName)
            entry.unicodeName = value;
        else if (kind == VbaRecord::UnicodeStreamName)
            entry.unicodeStreamName = value;
        else if (kind == VbaRecord::SourceOffset && size == 4)
            entry.sourceOffset = qFromLittleEndian<quint32>(value.data());
        else if (kind == VbaRecord::ModuleEnd)
            directory.modules.push_back(std::exchange(entry, {}));
        else if (kind == VbaRecord::End)
            return directory;
    }
    return std::nullopt;
}

} // namespace combosheet
