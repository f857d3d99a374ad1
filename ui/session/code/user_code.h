#pragma once

#include "core/code/files/agreement.h"
#include "core/code/own_game.h"
#include "core/model/text_change.h"
#include "ui/session/code/student_program.h"
#include "ui/session/code/watched_files.h"
#include "ui/session/document/document.h"

#include <QSet>

namespace combosheet {

/// The user's own phases: those of the watched files if there are any, else the document's.
class UserCode : public QObject
{
    Q_OBJECT

public:
    enum class Trust { Unknown, Agreed };

    explicit UserCode(Document &document);

    const std::vector<SourceFile> &files() const { return m_files; }
    bool isEmpty() const { return m_files.empty() && !isWatched(); }
    bool isWatched() const { return !m_watched.files().empty(); }
    bool isEditable(const SourceFile &file) const;
    WatchedFiles &watched() { return m_watched; }

    /// Whether a run is due once typing pauses.
    bool isBeingTyped() const { return m_typingPause.isActive(); }

    /// If not, the built-in phases run.
    bool isInUse() const { return !m_isSetAside && !isEmpty(); }
    void setInUse(bool isInUse);
    std::vector<SourceFile> filesInUse() const
    {
        return isInUse() ? m_files : std::vector<SourceFile>();
    }
    bool awaitsAgreement() const
    {
        return needsAgreement(m_files) && !m_isTrusted && !m_isUnderReview;
    }
    Trust trust() const { return m_isTrusted ? Trust::Agreed : Trust::Unknown; }
    void agree();
    /// What has no phase yet may be a whole game, which must not touch its files either.
    Rights rights() const
    {
        return m_isUnderReview || isGameToAdapt() ? Rights::Confined : Rights::Full;
    }
    bool isGameToAdapt() const { return isWatched() && mayBeGame(m_files); }

    /// Forgets unsaved edits of the files that were watched so far. With no paths, nothing changes.
    void watch(const QStringList &paths, Trust trust, std::shared_ptr<const Dialect> dialect = {});
    /// Code that has no phase is then run as a script. Null ends that.
    void setDialect(std::shared_ptr<const Dialect> dialect);
    void stopWatching();
    void restoreWatched(const QJsonArray &json);
    /// An undoable edit, which also stops watching files.
    void putInDocument(const QString &title, const std::vector<SourceFile> &files, Trust trust);
    /// The same for a text that was saved elsewhere. The caret stays where it is.
    void replaceQuietly(const std::vector<SourceFile> &files, Trust trust);
    /// Takes what the user has typed. Breakpoints move with their lines. Throws Error.
    void edit(const SourceFile &file);

    /// From now on the code is somebody else's: it cannot be edited, and runs confined.
    void beginReview() { m_isUnderReview = true; }
    PhaseKeys leftOut; ///< Of code under review: the phases that are not to run.
    bool isUnderReview() const { return m_isUnderReview; }

    /// The files that hold this code, in a lesson.
    StudentProgram *keptAs = nullptr;
    /// The code as it stands will be among its earlier versions.
    void markAsVersion();
    /// Those of the files, or else each typed text that has left this window. Newest first.
    std::vector<EarlierVersion> earlierVersions() const;

signals:
    void changed();
    /// Other code altogether has been opened or begun.
    void arrived();
    /// Soon after typing stops, and at once after any other change.
    void runWanted();
    void draftWanted();

private:
    void setWatched(const QStringList &paths, Trust trust);
    void takeFiles(Trust trust);
    void trustFiles();
    bool continuesTyping(const SourceFile &before, const SourceFile &after);

    Document &m_document;
    WatchedFiles m_watched;
    std::vector<SourceFile> m_files;
    std::shared_ptr<const Dialect> m_dialect;
    QString m_readError;
    bool m_isSetAside = false;
    bool m_isTrusted = false;
    QSet<QString> m_trusted; ///< Fingerprints of every draft, since undo may bring one back.
    std::optional<Trust> m_trustInChange; ///< While one of ours is under way.
    Document::UndoGroup m_undoGroup = Document::UndoGroup::None;
    int m_editsInGroup = 0;
    TextChange m_lastChange{};
    QTimer m_typingPause;
    bool m_isUnderReview = false;
    bool m_isBeingEdited = false;
    bool m_isTypedSinceVersion = false;
    std::vector<EarlierVersion> m_earlier;
};

} // namespace combosheet
