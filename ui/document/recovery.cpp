#include "ui/document/recovery.h"

#include "core/formats/json_document.h"
#include "core/formats/reader.h"
#include "core/formats/safe_save.h"
#include "ui/document/session.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUuid>

namespace combosheet {
namespace {

constexpr char OriginalPathKey[] = "recovered-from";

QDir recoveryFolder()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                      + "/recovery");
    folder.mkpath(".");
    return folder;
}

} // namespace

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::abandoned()
{
    std::vector<std::unique_ptr<RecoveryFile>> files;
    for (const QFileInfo &info :
         recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (auto file = std::make_unique<RecoveryFile>(info.filePath()); file->m_lock.isLocked())
            files.push_back(std::move(file));
    }
    return files;
}

RecoveryFile::RecoveryFile(const QString &path) : m_path(path), m_lock(path + ".lock")
{
    m_lock.setStaleLockTime(0); // Age alone proves nothing: a window may be open for days.
    m_lock.tryLock();
}

QString RecoveryFile::originalPath() const
{
    QFile file(m_path);
    return file.open(QIODevice::ReadOnly)
               ? QJsonDocument::fromJson(file.readAll())[OriginalPathKey].toString()
               : QString();
}

QDateTime RecoveryFile::writtenAt() const
{
    return QFileInfo(m_path).lastModified();
}

void RecoveryFile::remove()
{
    QFile::remove(m_path);
}

Recovery::Recovery(Session &session)
    : m_session(session),
      m_file(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(500);
    connect(&m_delay, &QTimer::timeout, this, [this] { m_session.attempt([this] { update(); }); });
    // Not restarted while it runs, or steady editing would put the copy off for ever.
    const auto schedule = [this] {
        if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&session.document(), &Document::changed, this, schedule);
    connect(&session.document(), &Document::fileStateChanged, this, schedule);
}

Recovery::~Recovery()
{
    m_file.remove();
}

void Recovery::restore(RecoveryFile &file)
{
    Document &document = m_session.document();
    document.reset(readFile(file.path()).workbook, file.originalPath());
    document.undoStack().resetClean();
    update();
    file.remove();
}

void Recovery::update()
{
    const Document &document = m_session.document();
    if (!document.isModified())
        return m_file.remove();
    QJsonObject copy = QJsonDocument::fromJson(writeDocument(document.workbook())).object();
    copy[OriginalPathKey] = document.filePath();
    saveFile(m_file.path(), QJsonDocument(copy).toJson(QJsonDocument::Compact));
}

} // namespace combosheet
