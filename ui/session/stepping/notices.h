#pragma once

#include "ui/session/stepping/playhead.h"

#include <QMap>

namespace combosheet {

/// Something to tell the user that needs no decision, with at most one thing to do about it.
struct Notice
{
    enum class Kind { Note, Error, Success };

    Kind kind = Kind::Note;
    QString text;
    QString actionText;
    std::function<void()> action;
};

/// "Saved boards.json."
Notice savedNotice(const QString &path);

/// What one banner shows.
class NoticeBoard : public QObject
{
    Q_OBJECT

public:
    const Notice &notice() const { return m_notice; }
    void tell(const Notice &notice);
    /// Runs the action, and tells of the Error if it throws one. Returns whether it succeeded.
    bool attempt(const std::function<void()> &action);

signals:
    void changed();

private:
    Notice m_notice;
};

/// Says that something is not safely on disk, until it is or the user dismisses that. Each
/// `subject` names one thing to save.
class SaveFailures : public NoticeBoard
{
public:
    /// For a save that the user has asked for. Returns whether it worked.
    bool save(const QString &subject, const std::function<void()> &action);
    /// For one that happens by itself, again and again. Once dismissed, its failure stays so.
    bool retry(const QString &subject, const QString &consequence,
               const std::function<void()> &action);
    void raise(const QString &subject, const Notice &news);
    void clear(const QString &subject);

private:
    QMap<QString, Notice> m_failures;
};

/// The notice about the work in hand. It stays until the next step or edit.
class Notices : public NoticeBoard
{
public:
    explicit Notices(Playhead &playhead);

    void tellError(const QString &text) { tell({Notice::Kind::Error, text}); }
    /// What a reader passed over. With none, the present notice stays.
    void tellNotes(const QStringList &notes);
    void offerSkyfall();
    // So that no other panel says the same again.
    bool isTelling(const QString &words) const { return notice().text.contains(words); }
    bool isTellingOfFaultIn(std::string_view procedure) const;
    /// Tells what this moment of the run calls for, if anything, in place of the present notice.
    void tellOfMoment();

private:
    void offerDraft(const QString &remark);
    void tellOfFault(const Fault &fault);

    Playhead &m_playhead;
};

} // namespace combosheet
