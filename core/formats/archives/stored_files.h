#pragma once

#include <QMap>

#include <functional>
#include <vector>

namespace combosheet {

/// A file in a folder or in a zip, so that the two can be read alike.
struct StoredFile
{
    /// Within them. It has "/" between its parts, none of which leads out, and ends in one for a
    /// folder.
    QString path;
    qint64 size = 0;
    std::function<QByteArray()> read; ///< Never more than `size`. Throws Error with the cause.
};

constexpr int MaxStoredFiles = 100'000;

// Both pass over what systems and tools leave lying about, such as __MACOSX, and throw Error.

/// Down to so many levels of folders. Only a link in the folder itself is followed.
std::vector<StoredFile> filesInFolder(const QString &folder, int levels = 12);
std::vector<StoredFile> filesInZip(const QString &path);

/// The contents, by name. Throws Error.
void saveZip(const QString &path, const QMap<QString, QByteArray> &files);
/// Empty when zips are built in.
QString zipMissingPackage();

/// A name as a zip or a disk holds it, as the path of a StoredFile. Empty if it is to be passed
/// over.
QString storedPathOf(const QByteArray &name);
/// The name, changed as little as need be for any system to take it as that of a plain file.
QString portableName(QString name);

} // namespace combosheet
