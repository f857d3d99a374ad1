#include "ui/session/stepping/notices.h"

#include "core/engine/mistake.h"
#include "core/engine/faults.h"
#include "core/io/tr.h"

#include <QFileInfo>

namespace combosheet {

Notice savedNotice(const QString &path)
{
    return {Notice::Kind::Success, Tr::tr("Saved %1.").arg(QFileInfo(path).fileName())};
}

Notices::Notices(Playhead &playhead) : m_playhead(playhead)
{
    connect(&playhead, &Playhead::moved, this, &Notices::tellOfMoment);
    connect(&playhead.runJob(), &Job::cancelled, this, &Notices::tellOfMoment);
    connect(&playhead.document(), &Document::editRefused, this, &Notices::tellError);
}

void Notices::tell(const Notice &notice)
{
    m_notice = notice;
    emit changed();
}

void Notices::tellNotes(const QStringList &notes)
{
    if (!notes.isEmpty())
        tell({.text = notes.join(' ')});
}

bool Notices::attempt(const std::function<void()> &action)
{
    try {
        action();
        return true;
    } catch (const Error &error) {
        tellError(QString::fromUtf8(error.what()));
        return false;
    }
}

void Notices::tellOfMoment()
{
    const Cursor &cursor = m_playhead.cursor();
    UserCode &code = m_playhead.code();
    const QString obstacle = m_playhead.codeObstacle();
    const QStringList &remarks = m_playhead.codeOutcome().remarks;
    if (!obstacle.isEmpty() && code.awaitsAgreement()) {
        tell({Notice::Kind::Note, obstacle, Tr::tr("Run it"), [&code] { code.agree(); }});
    } else if (!obstacle.isEmpty()) {
        tellError(obstacle);
    } else if (const OwnFault *fault = faultToTellAt(cursor); fault && m_playhead.isReady()) {
        tellOfFault(*fault);
    } else if (!remarks.isEmpty()) {
        tell({.text = remarks.join(' ')});
    } else if (!m_playhead.isReady() && !m_playhead.runJob().isRunning()) {
        tell({.text = Tr::tr("The run was cancelled, so there is nothing to step through."),
              .actionText = Tr::tr("Run again"),
              .action = [this] { m_playhead.rerun(); }});
    } else if (const std::optional<Mistake> mistake = mistakeAt(cursor.run(), cursor.number())) {
        tell({Notice::Kind::Error, toQString(mistake->sentence)});
    } else if (cursor.segment().phase->role == Role::Refill
               && cursor.run().rules().skyfall == Skyfall::Off) {
        offerSkyfall();
    } else if (!m_notice.text.isEmpty()) {
        tell({});
    }
}

void Notices::tellOfFault(const OwnFault &fault)
{
    tell({Notice::Kind::Error, toQString(fault.sentence), toQString(wayTo(fault)()),
          [this, fault] { m_playhead.seek(stepOf(fault, m_playhead.run())); }});
}

void Notices::offerSkyfall()
{
    const auto turnOn = [this] {
        const Position refilled{m_playhead.wave(), "Color_Reset", Position::PhaseEnd};
        m_playhead.document().editBoard(Tr::tr("Change skyfall"), [&](NamedBoard &board) {
            board.setup.rules.skyfall = Skyfall::Random;
            board.position = refilled;
        });
    };
    tell({.text = Tr::tr("With skyfall off, Color_Reset adds nothing."),
          .actionText = Tr::tr("Turn skyfall on"),
          .action = turnOn});
}

} // namespace combosheet
