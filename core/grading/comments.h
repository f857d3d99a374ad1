#pragma once

#include "core/grading/submissions.h"
#include "core/io/versioned_file.h"

#include <QDir>
#include <QJsonObject>

#include <map>

namespace combosheet {

/// The teacher's comments on one class: a file for each student, with its earlier versions.
///
/// A class is known by the work in it, and not by its name. So the comments are found again in
/// "class (1).zip", which has one more student, and not in next week's "class.zip".
class Comments
{
public:
    /// Of those submissions that came from `origin`.
    Comments(const std::vector<Submission> &submissions, const QString &origin);

    /// As this window or another has left it. Throws Error.
    QString on(const Submission &submission);
    void set(const Submission &submission, const QString &comment);
    /// Newest first. Throws Error.
    QList<VersionedFile::Version> earlierVersions(const Submission &submission);
    /// What cannot be written waits for the next call. Throws Error.
    void save();

private:
    VersionedFile &fileOf(const Submission &submission);

    QDir m_folder;
    QJsonObject m_record; ///< What class.json is to hold, until it has been written.
    std::map<QString, VersionedFile> m_files;
};

} // namespace combosheet
