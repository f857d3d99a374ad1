#include "core/grading/comments.h"

#include "core/io/data_folder.h"
#include "core/io/safe_save.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace combosheet {

static constexpr char RecordFile[] = "class.json";

/// A person can tell whose it is, and no two are alike.
static QString readableName(QString name, const QString &identity)
{
    static const QRegularExpression notPlain(R"([^\p{L}\p{N}]+)");
    return name.replace(notPlain, "-").left(40) + '-'
           + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256)
                 .toHex()
                 .left(12);
}

Comments::Comments(const std::vector<Submission> &submissions, const QString &origin)
{
    QStringList works;
    for (const Submission &submission : submissions) {
        // An empty folder looks the same every week.
        if (submission.origin == origin && !submission.code.empty())
            works << submission.fingerprint;
    }
    const QString path = QDir::cleanPath(QFileInfo(origin + '/').absoluteFilePath());
    const QDir all = dataFolder("comments");
    m_folder =
        all.filePath(readableName(QFileInfo(path).completeBaseName(), path + works.join(' ')));
    m_record = {{"path", path}, {"works", QJsonArray::fromStringList(works)}};

    // It is the same class if half of its work is still there, or in the same place all but one.
    qsizetype mostKept = -1;
    for (const QString &name : all.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QJsonObject record = jsonObjectAt(all.filePath(name + '/' + RecordFile));
        const QStringList before = record["works"].toVariant().toStringList();
        const qsizetype kept = std::ranges::count_if(
            before, [&](const QString &work) { return works.contains(work); });
        const qsizetype changed = before.size() - kept;
        if (kept > mostKept
            && ((kept > 0 && changed <= kept) || (record["path"] == path && changed <= 1))) {
            mostKept = kept;
            m_folder = all.filePath(name);
        }
    }
}

VersionedFile &Comments::fileOf(const Submission &submission)
{
    const QString name = readableName(submission.student, submission.key) + ".txt";
    return m_files.try_emplace(name, m_folder.filePath(name)).first->second;
}

QString Comments::on(const Submission &submission)
{
    VersionedFile &file = fileOf(submission);
    file.refresh();
    return QString::fromUtf8(file.text().value_or(QByteArray()));
}

void Comments::set(const Submission &submission, const QString &comment)
{
    fileOf(submission).setText(comment.toUtf8());
}

QList<VersionedFile::Version> Comments::earlierVersions(const Submission &submission)
{
    return fileOf(submission).versions();
}

void Comments::save()
{
    for (auto &[name, file] : m_files)
        file.save();
    // A class that nobody has commented on leaves nothing behind.
    if (!m_record.isEmpty() && m_folder.exists()) {
        saveFile(m_folder.filePath(RecordFile), QJsonDocument(m_record).toJson());
        m_record = {};
    }
}

} // namespace combosheet
