#pragma once

#include <QIODevice>

#include <memory>

struct zip;

namespace combosheet {

/// A zip file in memory, as a workbook is. Everything here throws Error.
class ZipArchive
{
public:
    /// Refuses an archive that would unpack to more than the limit.
    explicit ZipArchive(const QByteArray &bytes);

    /// Unpacks as it is read, and must not outlive the archive. Null if there is no such file.
    std::unique_ptr<QIODevice> open(const QString &name) const;
    /// Changes whenever a file is added, removed or changed, other than this one.
    QByteArray digestWithout(const QString &name) const;
    /// The archive's bytes, with other contents in one of its files.
    QByteArray withFile(const QString &name, const QByteArray &contents) const;

private:
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip *)> m_zip;
};

} // namespace combosheet
