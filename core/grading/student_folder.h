#pragma once

#include "core/formats/archives/stored_files.h"
#include "core/grading/starting_files.h"
#include "core/grading/submissions.h"
#include "core/io/input_limits.h"

#include <QCryptographicHash>

namespace combosheet {

bool isZip(const QString &path);
/// "mine.py" for "mine.py.txt", which is how Notepad saves it.
QString withoutTextSuffix(const QString &path);

/// A copy of one student's files, with their zips unpacked. What cannot be copied is noted, and
/// the rest go on.
class StudentFolder
{
public:
    static constexpr qint64 RoomForOne = 50 * Mebibyte;
    static constexpr qint64 RoomForAll = 2048 * Mebibyte;

    /// `roomForAll` is what the class has left.
    StudentFolder(const QString &path, qint64 &roomForAll) : m_path(path), m_roomForAll(roomForAll)
    {
    }

    QString path() const { return m_path; }
    void add(std::vector<StoredFile> files, const QString &within = {}, int depth = 0);
    /// Adds those that this code imports, directly or not. Returns all but an adapter's own game.
    std::vector<CodeFile> addImportedAmong(const std::vector<StoredFile> &others,
                                           const SourceFile &code);
    /// Fills in the code, or the problem. Returns the path of the file that it starts from.
    QString readInto(Submission &submission);

private:
    /// QDir would take a name that begins with a colon for one of Qt's resources.
    QString placeOf(const QString &path) const { return m_path + '/' + path; }
    /// Returns where it is. Throws Error.
    QString copy(const StoredFile &file, const QString &path);

    QString m_path;
    qint64 &m_roomForAll;
    qint64 m_room = RoomForOne;
    QStringList m_paths;             ///< Of all that was handed in.
    QMap<QString, QString> m_copies; ///< Of the files that may hold code, by those paths.
    QStringList m_problems;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

} // namespace combosheet
