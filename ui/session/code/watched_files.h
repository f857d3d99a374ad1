#pragma once

#include "core/code/files/code_files.h"
#include "ui/session/document/known_file.h"

#include <QFileSystemWatcher>
#include <QJsonArray>
#include <QTimer>

namespace combosheet {

/// Files of code on disk. Each is read again when another program saves it, unless that would lose
/// what has been typed here.
class WatchedFiles : public QObject
{
    Q_OBJECT

public:
    struct File
    {
        KnownFile known;
        std::vector<SourceFile> saved;    ///< A workbook has several modules.
        std::optional<std::string> typed; ///< Not yet saved.
        QString error;                    ///< Why it cannot be read.
        QStringList notes;                ///< On how it was read.
        FileStyle style;
        bool isImported = false; ///< By one of those that were opened.
        bool isGone = false;     ///< Deleted or moved. What it held stays here.

        /// What saving would write. Nothing if that is on disk, or if it is a workbook.
        std::optional<std::string> unsavedText() const;
    };

    WatchedFiles();

    const std::vector<File> &files() const { return m_files; }
    /// With what has been typed.
    std::vector<SourceFile> sources() const;
    QString error() const;
    bool isModified() const;
    /// Only a text file can be written back.
    bool isEditable(const SourceFile &source) const;

    /// Forgets unsaved edits.
    void watch(const QStringList &paths);
    /// Watches these too. False if it did already.
    bool addImported(const QStringList &paths);
    void edit(const SourceFile &source);
    /// Reads again those that have no edits.
    void lookAtFiles();
    /// Forgets its edits.
    void reload(const QString &path);

    // For recovery after a crash.
    QJsonArray toJson() const;
    void restore(const QJsonArray &json);

signals:
    void changed();
    /// Another program saved this file while it had edits here.
    void conflicted(const KnownFile &file);

private:
    void renewWatches();

    std::vector<File> m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace combosheet
