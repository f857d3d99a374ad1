#include "core/io/safe_save.h"

#include "core/io/tr.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryFile>

namespace combosheet {

SafeFile::SafeFile(const QString &path) : m_file(path)
{
    // Saving renames a new file over the old one, which must never happen to a device or a pipe.
    const QFileInfo target(path);
    if (target.exists() && !target.isFile())
        failWith(Tr::tr("it is not an ordinary file"));
    if (!m_file.open(QIODevice::WriteOnly))
        failWith(m_file.errorString());
}

void SafeFile::write(const QByteArray &bytes)
{
    if (m_file.write(bytes) != bytes.size())
        failWith(m_file.errorString());
}

void SafeFile::commit()
{
    // On a full disk, commit() alone can report success and leave an empty file.
    if (!m_file.flush() || !m_file.commit())
        failWith(m_file.errorString());
}

void SafeFile::failWith(const QString &cause) const
{
    fail(Tr::tr("Cannot write %1: %2.")
             .arg(QDir::toNativeSeparators(m_file.fileName()), withoutFullStop(cause)));
}

void saveFile(const QString &path, const QByteArray &bytes)
{
    SafeFile file(path);
    file.write(bytes);
    file.commit();
}

void storeSetting(const QString &key, const QVariant &value)
{
    constexpr qint64 RoomToGrow = 65'536;
    QSettings settings;
    if (settings.value(key) == value)
        return;
    if (const QFileInfo file(settings.fileName()); file.isFile()) {
        QTemporaryFile trial(file.filePath());
        const QByteArray bytes(file.size() + RoomToGrow, ' ');
        if (!trial.open() || trial.write(bytes) != bytes.size() || !trial.flush())
            return;
    }
    settings.setValue(key, value);
}

} // namespace combosheet
