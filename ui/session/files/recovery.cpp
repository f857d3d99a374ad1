#include "ui/session/files/recovery.h"

#include "core/document/json_document.h"
#include "core/document/json_fields.h"
#include "core/io/file_reading.h"
#include "core/io/input_limits.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"

#include <QJsonDocument>
#include <QUuid>

namespace combosheet {
namespace {

constexpr char OriginalPathKey[] = "recovered-from";
constexpr char FingerprintKey[] = "recovered-fingerprint";
constexpr char WatchedKey[] = "recovered-code-files";

QDir recoveryFolder()
{
    const QDir folder = dataFolder("recovery");
    folder.mkpath(".");
    return folder;
}

} // namespace

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::abandoned()
{
    std::vector<std::unique_ptr<RecoveryFile>> files;
    for (const QFileInfo &info :
         recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (auto file = std::make_unique<RecoveryFile>(info.filePath()); file->isAbandoned())
            files.push_back(std::move(file));
    }
    return files;
}

RecoveryFile::RecoveryFile(const QString &path) : m_path(path), m_lock(path + ".lock")
{
    m_lock.setStaleLockTime(0); // Age alone proves nothing: a window may be open for days.
    m_lock.tryLock();
}

// On a full disk no lock can be made, and QLockFile does not even remove a stale one by itself.
bool RecoveryFile::isAbandoned()
{
    return lock() || m_lock.error() != QLockFile::LockFailedError || m_lock.removeStaleLockFile();
}

KnownFile RecoveryFile::original() const
{
    const QJsonObject json = jsonObjectAt(m_path);
    return {json[OriginalPathKey].toString(), json[FingerprintKey].toString().toLatin1()};
}

Recovery::Recovery(Document &document, UserCode &code, Notices &notices, SaveFailures &failures)
    : m_document(document), m_code(code), m_notices(notices), m_failures(failures),
      m_file(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(500);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        const QString consequence =
            Tr::tr("If ComboSheet stops, your unsaved work cannot be recovered.");
        m_file.lock(); // Or another window would take the file for a crash's.
        if (!m_failures.retry("recovery", consequence, [this] { update(); }))
            m_delay.start();
    });
    // Not restarted while it runs, or steady editing would put the copy off for ever.
    const auto schedule = [this] {
        if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&document, &Document::changed, this, schedule);
    connect(&document, &Document::fileStateChanged, this, schedule);
    connect(&code.watched(), &WatchedFiles::changed, this, schedule);
}

Recovery::~Recovery()
{
    if (!m_isKept)
        m_file.remove();
}

void Recovery::keep()
{
    m_isKept = true;
    update();
}

void Recovery::restore(RecoveryFile &file)
{
    QJsonObject json = parseJsonObject(readFileUpTo(2 * MaxDocumentBytes, file.path()));
    const QJsonArray watched = json[WatchedKey].toArray();
    for (const char *key : {OriginalPathKey, FingerprintKey, WatchedKey})
        json.remove(QLatin1String(key));
    const Workbook workbook = readDocument(QJsonDocument(json).toJson(QJsonDocument::Compact));
    const KnownFile original = file.original();
    const bool isKnown = !original.fingerprint.isEmpty();

    m_document.reset(workbook, isKnown ? original : KnownFile());
    m_document.undoStack().resetClean();
    if (!watched.isEmpty())
        m_code.restoreWatched(watched);
    if (!m_code.isEmpty())
        emit m_code.arrived();
    // It becomes this window's, which needs no room on the disk.
    m_file.remove();
    QFile::rename(file.path(), m_file.path());
    if (!isKnown && !original.path.isEmpty())
        m_notices.tell({.text = Tr::tr("Your work on %1 has been recovered. When you save, you "
                                       "will be asked where to put it.")
                                    .arg(original.name())});
    m_document.lookAtFile();
}

void Recovery::update()
{
    if (!m_document.isModified() && !m_code.watched().isModified())
        return m_file.remove();
    QJsonObject copy = QJsonDocument::fromJson(writeDocument(m_document.workbook())).object();
    copy[OriginalPathKey] = m_document.file().path;
    copy[FingerprintKey] = QString::fromLatin1(m_document.file().fingerprint);
    if (m_code.watched().isModified())
        copy[WatchedKey] = m_code.watched().toJson();
    saveFile(m_file.path(), QJsonDocument(copy).toJson(QJsonDocument::Compact));
}

} // namespace combosheet
