#pragma once

#include "core/model/progress.h"
#include "core/model/source.h"

#include <QStringList>

#include <memory>

class QTemporaryDir;

namespace combosheet {

/// What one student has handed in.
struct Submission
{
    QString student;
    /// Tells them from the others, whoever joins the class later: "ann.py", or "Ann Lee_123".
    QString key;
    QString moodleId; ///< The 123 of that.
    QString origin;   ///< The folder or zip of their class. Empty for a file that came alone.
    QString file; ///< Where their code starts. A zip is spelt as the folder that it would become.
    QByteArray fingerprint; ///< Of their key and all their files.

    std::vector<SourceFile> code;
    bool hasCode = false; ///< Even if it cannot be read.
    QString problem;      ///< Why `code` is empty.
    QStringList notes;
    /// The code imports what may be another student's, and a run of it could show that.
    bool borrows = false;
    std::shared_ptr<QTemporaryDir> copies; ///< Which the code runs from.
};

/// Code whose run will be shown to its author must be kept from reading anything of anybody else's.
enum class Audience { Teacher, Students };

/// Whether it names a folder or a zip.
bool isClass(const QString &path);
/// Of files, folders and zips. What lies at one of the `ownPaths` is the teacher's, and no student.
/// Throws Error if a class cannot be listed, or is empty.
std::vector<Submission> readSubmissions(const QStringList &paths, Audience audience,
                                        const QStringList &ownPaths, Progress &progress);
/// Throws Error if writing there would change a class.
void refuseToWriteInto(const QStringList &classes, const QString &output);

} // namespace combosheet
