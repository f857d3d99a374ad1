#include "core/grading/student_folder.h"

#include "core/code/files/code_files.h"
#include "core/code/files/programs.h"
#include "core/io/tr.h"

#include <QDir>

namespace combosheet {

static bool mayHoldCode(const QString &path)
{
    return isCodeFile(withoutTextSuffix(path)) || path.endsWith(".json", Qt::CaseInsensitive);
}

bool isZip(const QString &path)
{
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

QString withoutTextSuffix(const QString &path)
{
    const bool isDisguised =
        path.endsWith(".txt", Qt::CaseInsensitive) && isCodeFile(path.chopped(4));
    return isDisguised ? path.chopped(4) : path;
}

QString StudentFolder::copy(const StoredFile &file, const QString &path)
{
    constexpr int MostFiles = 2000;
    if (file.size > m_room || m_paths.size() > MostFiles)
        fail(Tr::tr("One submission may have 2,000 files, and 50 MiB when it is unpacked."));
    if (file.size > m_roomForAll)
        fail(Tr::tr("The class is over 2 GiB when it is unpacked. Grade it in parts."));
    m_room -= file.size;
    m_roomForAll -= file.size;
    const QByteArray bytes = file.read();
    m_hash.addData(bytes);

    // On Windows, "C:" or "nul" would lead out of the folder.
    QStringList parts = path.split('/');
    if (QSysInfo::kernelType() == "winnt")
        std::ranges::transform(parts, parts.begin(), portableName);
    QFile copy(placeOf(parts.join('/')));
    QFileInfo(copy).dir().mkpath(".");
    if (!copy.open(QIODevice::WriteOnly | QIODevice::NewOnly) || copy.write(bytes) != bytes.size()
        || !copy.flush())
        fail(copy.errorString());
    return copy.fileName();
}

void StudentFolder::add(std::vector<StoredFile> files, const QString &within, int depth)
{
    constexpr int MostZipsInZips = 3;
    const auto isNeeded = [](const StoredFile &file) {
        return mayHoldCode(file.path) || isZip(file.path);
    };
    // Code comes first, so that pictures do not take its room.
    std::ranges::stable_sort(files, {}, [&](const StoredFile &file) {
        return std::tuple(!isCodeFile(withoutTextSuffix(file.path)), !isNeeded(file), file.path);
    });
    for (const StoredFile &file : files) {
        const QString path = within + file.path;
        if (path.endsWith('/'))
            continue;
        m_paths << path;
        try {
            if (isZip(path) && depth == MostZipsInZips)
                fail(Tr::tr("It is inside too many other zips."));
            if (isZip(path))
                add(filesInZip(copy(file, path + ".packed")), path + '/', depth + 1);
            else if (isNeeded(file))
                m_copies[path] = copy(file, withoutTextSuffix(path));
            else if (file.size <= MaxTextBytes) // A game may read its levels from it.
                copy(file, path);
        } catch (const Error &error) {
            if (isNeeded(file))
                m_problems
                    << Tr::tr("Cannot read %1: %2.").arg(path, withoutFullStop(error.what()));
        }
    }
}

std::vector<CodeFile> StudentFolder::addImportedAmong(const std::vector<StoredFile> &others,
                                                      const SourceFile &code)
{
    std::vector<CodeFile> imported;
    for (const StoredFile &file : others) {
        if (file.path.contains('/') || QFile::exists(placeOf(file.path))
            || !imports(code, file.path))
            continue;
        try {
            const QString copied = copy(file, file.path);
            const std::vector<SourceFile> module = readSources(copied);
            // Anybody can name their file as the adapter of a classmate's homework.
            const bool isItsGame =
                code.shortName() == QFileInfo(adapterPathFor(copied)).fileName().toStdString()
                && phasesWrittenIn(module).isEmpty();
            if (!isItsGame)
                imported.push_back({file.path, module});
            std::ranges::copy(addImportedAmong(others, module.front()),
                              std::back_inserter(imported));
        } catch (const Error &) {
            QFile::remove(placeOf(file.path)); // The import will fail, and say so.
        }
    }
    return imported;
}

QString StudentFolder::readInto(Submission &submission)
{
    m_hash.addData(submission.key.toUtf8());
    submission.fingerprint = m_hash.result().toHex().left(16);
    const auto withoutFolder = [this](QString text) {
        return text.remove(path() + '/').remove(QDir::toNativeSeparators(path() + '/'));
    };
    std::vector<CodeFile> files;
    for (const QString &path : m_copies.keys()) {
        try {
            std::vector<SourceFile> code = readSources(m_copies[path], &submission.notes);
            // Python looks for modules beside its file, which a document's code has none of.
            if (!isCodeFile(m_copies[path])) {
                for (SourceFile &file : code)
                    file.name = placeOf(toQString(file.shortName())).toStdString();
            }
            files.push_back({path, code});
        } catch (const Error &error) {
            if (isCodeFile(m_copies[path]) || m_paths.size() == 1)
                m_problems << withoutFolder(error.what());
        }
    }
    submission.hasCode = !files.empty() || !m_problems.isEmpty();
    if (!files.empty()) {
        submission.notes << m_problems.mid(0, 3);
        const CodeFile start = startAmong(files, submission.notes);
        submission.code = start.code;
        return start.path;
    }
    const QString names = m_paths.mid(0, 5).join(", ") + (m_paths.size() > 5 ? ", …" : "");
    submission.problem = submission.hasCode ? m_problems.first()
                         : m_paths.isEmpty()
                             ? Tr::tr("No code was found, because the folder is empty.")
                             : Tr::tr("No code was found in what was handed in: %1. The name of a "
                                      "file of code ends in one of these: %2.")
                                   .arg(names, codeFilePatterns().remove('*'));
    return m_paths.value(0);
}

} // namespace combosheet
