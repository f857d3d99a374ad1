#include "core/code/files/vba_project.h"

#include "core/code/files/compound_file.h"
#include "core/io/code_pages.h"
#include "core/io/input_limits.h"
#include "core/io/tr.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringList>

namespace combosheet {

namespace {

constexpr int MaxVbaModules = 1000;
constexpr qint64 MaxVbaStreamBytes = SourceFile::MaxBytes;

QString damageInVbaStream(const QString &stream, const QString &cause)
{
    const QString place = QString("%1/VBA/%2").arg(VbaProjectPath, stream);
    return Tr::tr("The workbook is damaged at %1: %2").arg(place, cause);
}

/// Cut off soon after the limit, so that the caller can tell that it was passed.
QByteArray unpackVbaStream(const CompoundFile &file, const QString &stream, qint64 offset)
{
    // Compression can add an eighth at worst, so twice the limit is enough to read.
    const auto packed = file.read("VBA", stream, offset, 2 * MaxVbaStreamBytes);
    if (!packed)
        fail(damageInVbaStream(stream, Tr::tr("it is missing or cut short.")));
    const auto bytes = decompressVba(*packed, MaxVbaStreamBytes);
    if (!bytes)
        fail(damageInVbaStream(stream, Tr::tr("it cannot be unpacked.")));
    return *bytes;
}

QString decodeCodePage(const QByteArray &bytes, int codePage)
{
    const std::optional<QString> text = fromCodePage(bytes, codePage);
    if (!text)
        fail(Tr::tr("The macros are in code page %1, which cannot be read here.").arg(codePage));
    return *text;
}

QString decodeVbaName(const QByteArray &utf16)
{
    return QStringDecoder(QStringDecoder::Utf16LE).decode(utf16);
}

/// The editor hides the Attribute lines, and leaves them out when it numbers the rest.
SourceFile asVbaEditorShows(const QString &name, QString source)
{
    source.remove(u'\0'); // A last chunk that is not compressed is padded with these.
    QStringList lines = source.replace("\r\n", "\n").replace('\r', '\n').split('\n');
    const QStringList attributes = lines.filter(QRegularExpression("^Attribute VB_(Name|Base) "));
    lines.removeIf([](const QString &line) { return line.startsWith("Attribute "); });
    return {name.toStdString(), lines.join('\n').toStdString(),
            attributes.join('\n').toStdString()};
}

SourceFile readVbaModule(const CompoundFile &file, const VbaDirectory::Module &entry, int codePage)
{
    const QString name = entry.unicodeName.isEmpty() ? decodeCodePage(entry.name, codePage)
                                                     : decodeVbaName(entry.unicodeName);
    const QString stream =
        entry.unicodeStreamName.isEmpty() ? name : decodeVbaName(entry.unicodeStreamName);
    const QByteArray source = unpackVbaStream(file, stream, entry.sourceOffset);
    const QString tooLong = Tr::tr("The module %1 is over 256 KiB.").arg(name);
    if (source.size() > MaxVbaStreamBytes)
        fail(tooLong); // It may have been cut off in the middle of a character.
    const SourceFile shown = asVbaEditorShows(name, decodeCodePage(source, codePage));
    if (shown.text.size() > SourceFile::MaxBytes)
        fail(tooLong);
    return shown;
}

} // namespace

std::vector<SourceFile> readVbaProject(const QByteArray &bytes)
{
    const CompoundFile file(bytes);
    if (!file.isValid())
        fail(Tr::tr("The workbook is damaged at %1: %2")
                 .arg(VbaProjectPath, Tr::tr("it is not a VBA project that can be opened.")));
    const auto directory = parseVbaDirectory(unpackVbaStream(file, "dir", 0));
    if (!directory || directory->modules.empty())
        fail(damageInVbaStream("dir", Tr::tr("the list of modules cannot be read.")));
    if (std::ssize(directory->modules) > MaxVbaModules)
        fail(Tr::tr("The workbook has over 1,000 modules."));

    std::vector<SourceFile> modules;
    qint64 room = MaxUnpackedBytes;
    for (const VbaDirectory::Module &entry : directory->modules) {
        modules.push_back(readVbaModule(file, entry, directory->codePage));
        room -= std::ssize(modules.back().text);
        if (room < 0)
            fail(Tr::tr("The workbook is over 100 MiB when unpacked."));
    }
    // An attribute of our own, since the project has no module to say this in.
    for (const QByteArray &reference : directory->references)
        modules.front().attributes +=
            "\nAttribute Reference = \"" + reference.toPercentEncoding().toStdString() + '"';
    return modules;
}

} // namespace combosheet
