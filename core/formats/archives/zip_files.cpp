#include "core/formats/archives/stored_files.h"
#include "core/io/file_reading.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"

#include <QTemporaryDir>

#include <memory>

#include <zip.h>

namespace combosheet {

static std::unique_ptr<zip_t, void (*)(zip_t *)> openZip(const QString &path, int flags)
{
    return {zip_open(path.toUtf8().constData(), flags, nullptr), zip_discard};
}

static QByteArray unzip(const std::shared_ptr<zip_t> &archive, const zip_stat_t &entry)
{
    if (entry.encryption_method != ZIP_EM_NONE)
        fail(Tr::tr("It is locked with a password."));
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        zip_fopen_index(archive.get(), entry.index, 0), zip_fclose);
    if (!file)
        fail(zip_strerror(archive.get()));
    // A zip may lie about a size. Asking for one byte more shows that, and has the checksum tested.
    const auto size = static_cast<qsizetype>(entry.size);
    QByteArray bytes(size, '\0');
    char more = 0;
    if (zip_fread(file.get(), bytes.data(), entry.size) != size
        || zip_fread(file.get(), &more, 1) != 0)
        fail(Tr::tr("The zip is damaged there."));
    return bytes;
}

std::vector<StoredFile> filesInZip(const QString &path)
{
    const std::shared_ptr<zip_t> archive = openZip(path, ZIP_RDONLY);
    if (!archive)
        fail(Tr::tr("It is not a whole zip file."));
    std::vector<StoredFile> files;
    zip_stat_t entry;
    // Raw, because libzip would take a name that is not UTF-8 for one from an American DOS.
    for (zip_uint64_t index = 0; zip_stat_index(archive.get(), index, ZIP_FL_ENC_RAW, &entry) == 0;
         ++index) {
        if (index == MaxStoredFiles)
            fail(Tr::tr("It holds more than 100,000 files."));
        const auto size = static_cast<qint64>(std::min<zip_uint64_t>(entry.size, INT64_MAX));
        if (const QString stored = storedPathOf(entry.name); !stored.isEmpty())
            files.push_back({stored, size, std::bind_front(unzip, archive, entry)});
    }
    return files;
}

void saveZip(const QString &path, const QMap<QString, QByteArray> &files)
{
    const QTemporaryDir folder;
    const QString draft = folder.filePath("draft.zip");
    auto archive = openZip(draft, ZIP_CREATE);
    bool isWhole = archive != nullptr;
    for (auto file = files.begin(); isWhole && file != files.end(); ++file) {
        zip_source_t *source = zip_source_buffer(archive.get(), file->constData(),
                                                 static_cast<zip_uint64_t>(file->size()), 0);
        isWhole =
            zip_file_add(archive.get(), file.key().toUtf8().constData(), source, ZIP_FL_ENC_UTF_8)
            >= 0;
    }
    if (!isWhole || zip_close(archive.get()) != 0)
        fail(Tr::tr("Cannot write %1: %2.")
                 .arg(path, archive ? zip_strerror(archive.get()) : folder.errorString()));
    std::ignore = archive.release(); // Closing it has freed it.
    saveFile(path, readFileUpTo(INT_MAX, draft));
}

QString zipMissingPackage()
{
    return {};
}

} // namespace combosheet
