#include "core/io/file_reading.h"

#include "core/io/tr.h"

#include <QDir>
#include <QFile>

namespace combosheet {

static QByteArray readChunks(QFile &file, qint64 limit, const QString &name)
{
    constexpr qint64 ChunkBytes = 65'536;
    QByteArray bytes;
    while (file.isOpen() && bytes.size() <= limit) {
        const QByteArray chunk = file.read(ChunkBytes);
        if (chunk.isEmpty())
            break;
        bytes += chunk;
    }
    if (file.error() != QFile::NoError)
        failToRead(name, file.errorString());
    return bytes;
}

QByteArray readFileUpTo(qint64 limit, const QString &path)
{
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    return readChunks(file, limit, path);
}

QByteArray readStandardInputUpTo(qint64 limit)
{
    QFile input;
    // By its number: through a FILE, Qt on Windows takes the end of a pipe for an error.
    input.open(fileno(stdin), QIODevice::ReadOnly);
    return readChunks(input, limit, Tr::tr("standard input"));
}

void failToRead(const QString &path, const QString &cause)
{
    fail(Tr::tr("Cannot read %1: %2.").arg(QDir::toNativeSeparators(path), withoutFullStop(cause)));
}

} // namespace combosheet
