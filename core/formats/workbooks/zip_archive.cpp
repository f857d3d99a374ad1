#include "core/formats/workbooks/zip_archive.h"

#include "core/io/input_limits.h"
#include "core/io/tr.h"

#include <QCryptographicHash>

#include <cstring>

#include <zip.h>

namespace combosheet {

namespace {

class ZipEntry : public QIODevice
{
public:
    ZipEntry(zip_file_t *file, qint64 size) : m_file(file, zip_fclose), m_left(size)
    {
        open(ReadOnly);
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char *data, qint64 most) override
    {
        // The stated size passed the limit, so a file that unpacks to more is cut off there.
        const qint64 count = zip_fread(m_file.get(), data, static_cast<zip_uint64_t>(most));
        m_left -= count;
        return m_left < 0 ? -1 : count;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> m_file;
    qint64 m_left;
};

} // namespace

ZipArchive::ZipArchive(const QByteArray &bytes) : m_bytes(bytes), m_zip(nullptr, zip_discard)
{
    zip_source_t *source = zip_source_buffer_create(
        m_bytes.constData(), static_cast<zip_uint64_t>(m_bytes.size()), 0, nullptr);
    m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_zip) {
        zip_source_free(source);
        fail(Tr::tr("The workbook is damaged: it is not a whole zip file."));
    }
    zip_uint64_t room = MaxUnpackedBytes;
    zip_stat_t entry;
    for (zip_uint64_t index = 0; zip_stat_index(m_zip.get(), index, 0, &entry) == 0; ++index) {
        if (entry.size > room)
            fail(Tr::tr("The workbook is over 100 MiB when unpacked."));
        room -= entry.size;
    }
}

std::unique_ptr<QIODevice> ZipArchive::open(const QString &name) const
{
    zip_stat_t entry;
    if (zip_stat(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0)
        return nullptr;
    zip_file_t *file = zip_fopen_index(m_zip.get(), entry.index, 0);
    if (!file)
        fail(Tr::tr("The workbook is damaged at %1: %2").arg(name, zip_strerror(m_zip.get())));
    return std::make_unique<ZipEntry>(file, static_cast<qint64>(entry.size));
}

QByteArray ZipArchive::digestWithout(const QString &name) const
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    zip_stat_t entry;
    for (zip_uint64_t index = 0; zip_stat_index(m_zip.get(), index, 0, &entry) == 0; ++index) {
        if (name != entry.name)
            hash.addData(
                QString("%1 %2 %3\n").arg(entry.crc).arg(entry.size).arg(entry.name).toUtf8());
    }
    return hash.result().toHex();
}

QByteArray ZipArchive::withFile(const QString &name, const QByteArray &contents) const
{
    // Each source owns a copy, because libzip 1.7 frees a buffer that it rewrites, even a borrowed
    // one.
    const auto sourceOf = [](const QByteArray &bytes) {
        const auto size = static_cast<std::size_t>(bytes.size());
        return zip_source_buffer_create(std::memcpy(std::malloc(size), bytes.constData(), size),
                                        size, 1, nullptr);
    };
    // Closing the copy writes it back into its source, which is kept to be read afterwards.
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t *)> whole(sourceOf(m_bytes),
                                                                        zip_source_free);
    zip_t *copy = zip_open_from_source(whole.get(), 0, nullptr);
    zip_source_keep(whole.get());
    zip_stat_t written;
    if (!copy
        || zip_file_add(copy, name.toUtf8().constData(), sourceOf(contents), ZIP_FL_OVERWRITE) < 0
        || zip_close(copy) != 0 || zip_source_stat(whole.get(), &written) != 0
        || zip_source_open(whole.get()) != 0)
        throw std::bad_alloc(); // Nothing else can go wrong with a sound archive in memory.
    QByteArray bytes(static_cast<qsizetype>(written.size), '\0');
    zip_source_read(whole.get(), bytes.data(), written.size);
    return bytes;
}

} // namespace combosheet
