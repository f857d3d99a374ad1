#pragma once

#include "ui/session/stepping/notices.h"

#include <QLockFile>

namespace combosheet {

/// A recovery file, locked for as long as this exists. The lock of a process that has died
/// is stale, which is how a crash is told from another open window.
class RecoveryFile
{
public:
    /// The files that crashed or killed windows left behind, newest first.
    static std::vector<std::unique_ptr<RecoveryFile>> abandoned();

    explicit RecoveryFile(const QString &path);

    /// Tries again, in case the disk was full. Returns whether the lock is held.
    bool lock() { return m_lock.isLocked() || m_lock.tryLock(); }
    QString path() const { return m_path; }
    /// The document's file, if it had one. Older recovery files give no fingerprint, and their path
    /// may be relative to a folder that nobody knows.
    KnownFile original() const;
    QDateTime writtenAt() const { return QFileInfo(m_path).lastModified(); }
    void remove() { QFile::remove(m_path); }

private:
    bool isAbandoned();

    QString m_path;
    QLockFile m_lock;
};

/// Keeps a copy of a document's unsaved work on disk, under a name of its own.
class Recovery : public QObject
{
public:
    Recovery(Document &document, UserCode &code, Notices &notices, SaveFailures &failures);
    ~Recovery() override;

    /// Opens the file's boards as unsaved work, and takes the file over. Throws Error.
    void restore(RecoveryFile &file);
    /// For a window that ends without having asked about unsaved work. Throws Error.
    void keep();

private:
    void update();

    Document &m_document;
    UserCode &m_code;
    Notices &m_notices;
    SaveFailures &m_failures;
    RecoveryFile m_file;
    QTimer m_delay;
    bool m_isKept = false;
};

} // namespace combosheet
