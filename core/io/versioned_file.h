#pragma once

#include <QDateTime>
#include <QList>

#include <optional>

// A file that is saved all the time, as its text is typed, and so needs another way back than
// "do not save". Texts that are worth returning to are kept in the folder "earlier" beside it.
// Before it is written over, whatever another window has put there is kept in the same way, so two
// windows need no lock. What cannot be written waits in memory for the next save().
namespace combosheet {

class VersionedFile
{
public:
    struct Version
    {
        QDateTime time;
        QByteArray text;
    };

    explicit VersionedFile(const QString &path) : m_path(path) {}

    /// Nothing until there is a file, or a text has been set.
    const std::optional<QByteArray> &text() const { return m_text; }
    void setText(const QByteArray &text);
    /// Makes the present text a version, as soon as it changes.
    void markAsVersion() { m_isMarked = true; }
    void addVersion(const Version &version) { m_waiting << version; }
    /// Newest first.
    QList<Version> versions() const;

    bool isSaved() const { return m_text == m_saved && m_waiting.isEmpty(); }
    /// Takes the file's text, unless there are edits to save. Throws Error.
    void refresh();
    /// Throws Error.
    void save();

private:
    std::optional<QByteArray> readText() const;
    QString folderOfVersions() const;

    QString m_path;
    std::optional<QByteArray> m_text;
    std::optional<QByteArray> m_saved; ///< What the file held when we last looked.
    QDateTime m_changedAt;
    QDateTime m_lastVersionAt;
    bool m_isMarked = false;
    bool m_wasSetHere = false;
    QList<Version> m_waiting;
};

} // namespace combosheet
