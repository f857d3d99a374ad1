// From a class as it arrives to a list of students. A folder and a zip both become one flat list of
// files, which is shared out by the first part of each path, or by the name that Moodle has put
// there. Each student's share is then copied to a temporary folder, so nothing that comes later
// depends on how the class was packed, or can change it.
#include "core/grading/submissions.h"

#include "core/code/files/code_files.h"
#include "core/formats/archives/stored_files.h"
#include "core/grading/student_folder.h"
#include "core/io/file_reading.h"
#include "core/io/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <filesystem>

namespace combosheet {

namespace {

/// A student, and their files under the paths that they gave them.
struct Student
{
    Submission submission;
    std::vector<StoredFile> files;
    QString prefix; ///< What stood before those paths.
};

/// "Ann Lee_123_assignsubmission_file", which goes on with "/" or "_/" if the teacher has asked
/// for folders, and else with "_". Other kinds of submission, such as "onlinetext", take the place
/// of "file". The default group has no number.
QRegularExpressionMatch moodleNameIn(const QString &path)
{
    static const QRegularExpression pattern(
        R"((?:^|/)(?<key>(?<name>[^/]*?)(?:_(?<id>\d+))?)_assignsubmission_[a-z\d]+(?:_?/|_|$))");
    return pattern.match(path);
}

QString withoutSuffix(const QString &name)
{
    return QFileInfo(withoutTextSuffix(name)).completeBaseName();
}

Student studentOf(const QString &path)
{
    if (const QRegularExpressionMatch moodle = moodleNameIn(path); moodle.hasMatch())
        return {{.student = moodle.captured("name").replace('_', ' '),
                 .key = moodle.captured("key"),
                 .moodleId = moodle.captured("id")},
                {},
                path.left(moodle.capturedEnd())};
    const QString folder = path.left(path.indexOf('/') + 1);
    if (!folder.isEmpty())
        return {{.student = folder.chopped(1), .key = folder.chopped(1)}, {}, folder};
    return {{.student = withoutSuffix(path), .key = path}};
}

/// Returns the folders that were passed through, as in "week 7/".
QString passThroughLoneFolders(std::vector<StoredFile> &files)
{
    QString passed;
    while (!files.empty()) {
        const QString top = files.front().path.left(files.front().path.indexOf('/') + 1);
        const auto isInside = [&](const StoredFile &file) { return file.path.startsWith(top); };
        if (top.isEmpty() || moodleNameIn(top).hasMatch() || !std::ranges::all_of(files, isInside))
            break;
        std::erase_if(files, [&](const StoredFile &file) { return file.path == top; });
        for (StoredFile &file : files)
            file.path.remove(0, top.size());
        passed += top;
    }
    return passed;
}

std::vector<Student> studentsAmong(const std::vector<StoredFile> &files)
{
    std::vector<Student> students;
    QHash<QString, std::size_t> byKey;
    for (StoredFile file : files) {
        const Student found = studentOf(file.path);
        // A zip can hold two files of one name.
        const bool isKnown = !found.prefix.isEmpty() && byKey.contains(found.submission.key);
        if (!isKnown) {
            if (!found.prefix.isEmpty())
                byKey[found.submission.key] = students.size();
            students.push_back(found);
        }
        Student &student = isKnown ? students[byKey[found.submission.key]] : students.back();
        if (student.files.empty())
            student.prefix = found.prefix;
        file.path.remove(0, found.prefix.size());
        if (!file.path.isEmpty() && !file.path.endsWith('/'))
            student.files.push_back(file);
    }
    // A folder that only holds students, as a group's might, is not one more.
    std::erase_if(students, [&](const Student &student) {
        return student.files.empty() && std::ranges::any_of(students, [&](const Student &other) {
                   return other.prefix != student.prefix && other.prefix.startsWith(student.prefix);
               });
    });
    return students;
}

class ClassReader
{
public:
    ClassReader(Audience audience, Progress &progress) : m_audience(audience), m_progress(progress)
    {
        if (!m_copies->isValid())
            fail(Tr::tr("The submissions cannot be given a temporary folder: %1")
                     .arg(m_copies->errorString()));
    }

    void readClass(const QString &path, const QStringList &ownPaths)
    {
        const bool isFolder = QFileInfo(path).isDir();
        std::vector<StoredFile> files = isFolder ? filesInFolder(path) : filesInClassZip(path);
        for (const QString &own : ownPaths) {
            const QString within = QDir(QFileInfo(path).absoluteFilePath())
                                       .relativeFilePath(QFileInfo(own).absoluteFilePath());
            std::erase_if(files, [&](const StoredFile &file) { return file.path == within; });
        }
        std::ranges::stable_sort(files, {}, &StoredFile::path);
        const QString passed = passThroughLoneFolders(files);
        const QString place =
            isFolder ? QDir(path).filePath(passed + ".").chopped(1) : path.chopped(4) + '/';
        const std::vector<Student> students = studentsAmong(files);
        if (students.empty())
            fail(Tr::tr("%1 is empty.").arg(path));
        for (const Student &student : students) {
            add(student, place, files, isFolder);
            submissions.back().origin = path;
        }
    }

    void readLoneFile(const QString &path)
    {
        const QFileInfo info(path);
        const QString name = info.fileName();
        const StoredFile file{name, info.size(), [=] { return readFileUpTo(info.size(), path); }};
        const bool needsNeighbours = m_audience == Audience::Students && info.exists();
        add(studentsAmong({file}).at(0), path.chopped(name.size()),
            needsNeighbours ? filesInFolder(info.path(), 0) : std::vector<StoredFile>(), true);
        try {
            readFileUpTo(0, path);
        } catch (const Error &error) {
            if (!isCodeFile(path))
                throw; // It may have been meant for a whole class.
            submissions.back().problem = error.what();
        }
    }

    /// Any loose file may be a student's. Only one with no phase, which several of them import, is
    /// taken for the teacher's.
    void findWhoBorrows()
    {
        for (const Import &one : m_imports) {
            Submission &submission = submissions[one.student];
            const bool isTeachers =
                !one.hasPhases && std::ranges::count(m_imports, one.path, &Import::path) > 1;
            if (!isTeachers && !std::exchange(submission.borrows, true))
                submission.notes
                    << Tr::tr("This code imports %1, which may be another student's work, so its "
                              "feedback page shows no board and no code. If the files belong "
                              "together, put them in one folder.")
                           .arg(QFileInfo(one.path).fileName());
        }
    }

    std::vector<Submission> submissions;

private:
    /// Of a file that lies beside a student's loose file.
    struct Import
    {
        std::size_t student;
        QString path;
        bool hasPhases;
    };

    static std::vector<StoredFile> filesInClassZip(const QString &path)
    {
        readFileUpTo(0, path); // For the system's own words, if it is not there.
        try {
            return filesInZip(path);
        } catch (const Error &error) {
            failToRead(path, error.what());
        }
    }

    void add(const Student &student, const QString &place, const std::vector<StoredFile> &others,
             bool isOnDisk)
    {
        m_progress.check();
        Submission submission = student.submission;
        for (int number = 2; m_keys.contains(submission.key); ++number)
            submission.key = student.submission.key + QString(" (%1)").arg(number);
        m_keys << submission.key;

        StudentFolder folder(m_copies->filePath(QString::number(submissions.size())), m_room);
        folder.add(student.files);
        const QString start = folder.readInto(submission);
        submission.file = place + student.prefix + start;
        submission.copies = m_copies;
        if (!submission.code.empty()) {
            SourceFile &first = submission.code.front();
            const bool isLoose = student.prefix.isEmpty() && start == student.submission.key;
            // A loose file may import what lies beside it, such as the teacher's helpers.
            if (m_audience == Audience::Teacher && isOnDisk && isLoose
                && first.shortName() == start.toStdString() && QFileInfo::exists(submission.file)) {
                first.name = submission.file.toStdString();
            } else if (isLoose) {
                for (const auto &[path, code] : folder.addImportedAmong(others, first))
                    m_imports.push_back(
                        {submissions.size(), place + path, !phasesWrittenIn(code).isEmpty()});
            }
            if (m_audience == Audience::Students)
                first.home = folder.path().toStdString();
        }
        submissions.push_back(submission);
    }

    Audience m_audience;
    Progress &m_progress;
    std::shared_ptr<QTemporaryDir> m_copies = std::make_shared<QTemporaryDir>();
    qint64 m_room = StudentFolder::RoomForAll;
    QSet<QString> m_keys;
    std::vector<Import> m_imports;
};

} // namespace

bool isClass(const QString &path)
{
    return QFileInfo(path).isDir() || isZip(path);
}

std::vector<Submission> readSubmissions(const QStringList &paths, Audience audience,
                                        const QStringList &ownPaths, Progress &progress)
{
    ClassReader reader(audience, progress);
    for (const QString &path : paths) {
        if (isClass(path))
            reader.readClass(path, ownPaths);
        else
            reader.readLoneFile(path);
    }
    if (audience == Audience::Students)
        reader.findWhoBorrows();
    return reader.submissions;
}

void refuseToWriteInto(const QStringList &classes, const QString &output)
{
    // The output may not be there yet, and neither may its folder.
    const auto realPathOf = [](const QString &path) {
        std::error_code ignored;
        const auto whole = QFileInfo(path).absoluteFilePath().toStdU16String();
        const auto real = std::filesystem::weakly_canonical(whole, ignored);
        return QDir::cleanPath(QString::fromStdU16String(real.u16string())) + '/';
    };
    for (const QString &path : classes) {
        if (realPathOf(output).startsWith(realPathOf(path)))
            fail(Tr::tr("%1 is inside the folder of submissions, which ComboSheet never changes. "
                        "Choose a place outside it.")
                     .arg(QDir::toNativeSeparators(output)));
    }
}

} // namespace combosheet
