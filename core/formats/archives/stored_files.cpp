#include "core/formats/archives/stored_files.h"

#include "core/io/file_reading.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <filesystem>
#include <fstream>

namespace combosheet {

namespace {

// Qt passes over a name that is not UTF-8, as those of a Japanese zip are once `unzip` has been at
// it. The standard library does not.
namespace fs = std::filesystem;

QByteArray contentsAt(const fs::path &path, qint64 size)
{
    QByteArray bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), size))
        fail(QString::fromLocal8Bit(std::generic_category().message(errno)));
    return bytes;
}

void listFolder(const fs::path &folder, const QString &prefix, int levels,
                std::vector<StoredFile> &files)
{
    std::error_code error;
    for (const fs::directory_entry &entry : fs::directory_iterator(folder, error)) {
        const std::u8string name = entry.path().filename().u8string();
        const QString path = storedPathOf(reinterpret_cast<const char *>(name.c_str()));
        if (path.isEmpty() || std::ssize(files) > MaxStoredFiles)
            continue;
        const fs::file_status status =
            prefix.isEmpty() ? entry.status(error) : entry.symlink_status(error);
        if (fs::is_directory(status)) {
            files.push_back({prefix + path + '/'});
            if (levels > 0)
                listFolder(entry.path(), prefix + path + '/', levels - 1, files);
        } else if (fs::is_regular_file(status)) {
            const auto size = std::max<qint64>(0, static_cast<qint64>(entry.file_size(error)));
            files.push_back({prefix + path, size, std::bind_front(contentsAt, entry.path(), size)});
        } else {
            files.push_back({prefix + path, 0, []() -> QByteArray {
                                 fail(Tr::tr("It is a link or a device, and not a file."));
                             }});
        }
    }
}

} // namespace

std::vector<StoredFile> filesInFolder(const QString &folder, int levels)
{
    const fs::path path = folder.toStdU16String();
    std::error_code error;
    if (fs::directory_iterator(path, error); error)
        failToRead(folder, QString::fromLocal8Bit(error.message()));
    std::vector<StoredFile> files;
    listFolder(path, {}, levels, files);
    if (std::ssize(files) > MaxStoredFiles)
        failToRead(folder, Tr::tr("It holds more than 100,000 files."));
    return files;
}

QString storedPathOf(const QByteArray &name)
{
    static const QRegularExpression separator(R"([/\\])");
    static const QRegularExpression litter(
        R"(^(\._.*|~\$.*|\.(?!.*(\.py$|\.bas$|\.zip$|_assignsubmission_)).*)"
        R"(|__MACOSX|__pycache__|site-packages|Thumbs\.db|desktop\.ini)$)");
    QString text = QString::fromUtf8(name);
    try {
        text = decodeText(name);
    } catch (const Error &) {
        // One odd name must not cost the others. It keeps what can be read of it.
    }
    // A Mac stores the marks on "é" and "が" apart from their letters.
    const QStringList all = text.normalized(QString::NormalizationForm_C).split(separator);
    QStringList parts = all;
    parts.removeIf(
        [](const QString &part) { return part.isEmpty() || part == "." || part == ".."; });
    if (parts.isEmpty() || !parts.filter(litter).isEmpty())
        return {};
    return parts.join('/') + (all.last().isEmpty() ? "/" : "");
}

QString portableName(QString name)
{
    static const QRegularExpression forbidden(
        R"((?i)[\x00-\x1f<>:"/\\|?*]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$)))");
    return name.replace(forbidden, "_");
}

} // namespace combosheet
