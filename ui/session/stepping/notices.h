#pragma once

#include "ui/session/stepping/playhead.h"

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

/// The one notice that is on show. It stays until the next step or edit.
class Notices : public QObject
{
    Q_OBJECT

public:
    explicit Notices(Playhead &playhead);

    const Notice &notice() const { return m_notice; }
    void tellError(const QString &text) { tell({Notice::Kind::Error, text}); }
    /// What a reader passed over. With none, the present notice stays.
    void tellNotes(const QStringList &notes);
    void tell(const Notice &notice);
    void offerSkyfall();
    /// Tells what this moment of the run calls for, if anything, in place of the present notice.
    void tellOfMoment();
    /// Runs the action, and tells of the Error if it throws one. Returns whether it succeeded.
    bool attempt(const std::function<void()> &action);

signals:
    void changed();

private:
    void tellOfFault(const OwnFault &fault);

    Playhead &m_playhead;
    Notice m_notice;
};

} // namespace combosheet
