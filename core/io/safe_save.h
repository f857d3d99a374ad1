#pragma once

#include <QSaveFile>
#include <QVariant>

namespace combosheet {

/// Writes a file piece by piece. Until commit() succeeds, whatever was there stays whole.
/// Every failure throws an Error that names the file and the cause.
class SafeFile
{
public:
    explicit SafeFile(const QString &path);

    void write(const QByteArray &bytes);
    void commit();

private:
    [[noreturn]] void failWith(const QString &cause) const;

    QSaveFile m_file;
};

/// Writes a whole SafeFile at once.
void saveFile(const QString &path, const QByteArray &bytes);

/// Sets a value of QSettings, unless the disk is too full: QSettings would then lose all the
/// others.
void storeSetting(const QString &key, const QVariant &value);

} // namespace combosheet
