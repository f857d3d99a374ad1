#include "ui/session/document/known_file.h"

#include "core/io/input_limits.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace combosheet {

KnownFile KnownFile::at(const QString &path)
{
    // Reading a pipe would empty it, and a file beyond the limit is no document of ours.
    QFile file(path);
    const bool isReadable =
        QFileInfo(path).isFile() && file.size() <= MaxInputBytes && file.open(QIODevice::ReadOnly);
    return holding(path, isReadable ? file.readAll() : QByteArray());
}

KnownFile KnownFile::holding(const QString &path, const QByteArray &bytes)
{
    return {QFileInfo(path).absoluteFilePath(),
            QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex()};
}

KnownFile::State KnownFile::state() const
{
    if (path.isEmpty())
        return State::Same;
    if (!QFileInfo::exists(path))
        return State::Gone;
    return at(path).fingerprint == fingerprint ? State::Same : State::Changed;
}

QString KnownFile::name() const
{
    return QFileInfo(path).fileName();
}

} // namespace combosheet
