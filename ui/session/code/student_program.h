#pragma once

#include "core/code/language.h"
#include "core/io/data_folder.h"
#include "core/io/versioned_file.h"

#include <map>

namespace combosheet {

/// A text of a module that its author may want back.
struct EarlierVersion
{
    QDateTime time;
    SourceFile file;
    bool isAgreed = false;
};

/// What a student has written for one course: a file for each language, such as
/// programs/pad-6x5/mine.py. Beside them, course.json says which was used last.
class StudentProgram
{
public:
    explicit StudentProgram(const QString &course) : m_folder(dataFolder("programs/" + course)) {}

    std::vector<SourceFile> given; ///< The code that a lesson brings with it, if any.

    /// The language that was written last. Throws Error.
    const CodeLanguage &lastLanguage();
    /// As this window or another has left them. Empty if there are none. Throws Error.
    std::vector<SourceFile> filesIn(const CodeLanguage &language);
    /// Of the files in the language that was written last.
    QStringList paths();
    bool isAgreed(const CodeLanguage &language) const;
    std::vector<EarlierVersion> earlierVersions(const CodeLanguage &language);

    void take(const std::vector<SourceFile> &files, bool isAgreed);
    /// The same, but if there is a program already they become an earlier version. Throws Error.
    void adopt(const std::vector<SourceFile> &files, bool isAgreed);
    void markAsVersion();
    /// Throws Error.
    void save();
    /// Of each language, under a path that starts so. Throws Error.
    void saveCopies(const QString &start) const;

private:
    QJsonObject state() const;
    QStringList namesIn(const CodeLanguage &language) const;
    QString pathOf(const CodeLanguage &language, qsizetype module) const;
    VersionedFile &fileOf(const CodeLanguage &language, qsizetype module);

    QDir m_folder;
    std::map<QString, VersionedFile> m_files;
    QJsonObject m_unsavedState; ///< The keys of course.json that have changed here.
};

} // namespace combosheet
