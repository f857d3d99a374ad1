#include "ui/session/stepping/notices.h"

#include "core/engine/faults.h"
#include "core/io/tr.h"

#include <QFileInfo>

#include <ranges>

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
    connect(&playhead.document(), &Document::remarked, this,
            [this](const QString &text) { tell({.text = text}); });
}

void NoticeBoard::tell(const Notice &notice)
{
    m_notice = notice;
    emit changed();
}

void Notices::tellNotes(const QStringList &notes)
{
    if (!notes.isEmpty())
        tell({.text = notes.join(' ')});
}

bool NoticeBoard::attempt(const std::function<void()> &action)
{
    try {
        action();
        return true;
    } catch (const Error &error) {
        tell({Notice::Kind::Error, error.what()});
        return false;
    }
}

bool SaveFailures::save(const QString &subject, const std::function<void()> &action)
{
    clear(subject);
    if (retry(subject, {}, action))
        return true;
    tell(m_failures[subject]);
    return false;
}

bool SaveFailures::retry(const QString &subject, const QString &consequence,
                         const std::function<void()> &action)
{
    try {
        action();
        clear(subject);
        return true;
    } catch (const Error &error) {
        raise(subject, {Notice::Kind::Error, (consequence + ' ' + error.what()).trimmed()});
        return false;
    }
}

void SaveFailures::raise(const QString &subject, const Notice &news)
{
    // It waits behind an error that is on show, unless it offers something to do.
    if (m_failures.contains(subject))
        return;
    m_failures[subject] = news;
    if (notice().kind != Notice::Kind::Error || news.action)
        tell(news);
}

void SaveFailures::clear(const QString &subject)
{
    if (m_failures.contains(subject) && m_failures.take(subject).text == notice().text)
        tell(m_failures.isEmpty() ? Notice() : m_failures.first());
}

void Notices::tellOfMoment()
{
    const Cursor &cursor = m_playhead.cursor();
    UserCode &code = m_playhead.code();
    const QString obstacle = m_playhead.codeObstacle();
    QStringList remarks = m_playhead.codeOutcome().remarks;
    for (const WatchedFiles::File &file : code.watched().files())
        remarks << (code.isInUse() && cursor.number() <= cursor.run().startStep() ? file.notes
                                                                                  : QStringList());
    if (cursor.number() <= cursor.run().startStep() && !code.isGameToAdapt()) {
        for (const std::string &note :
             m_playhead.codeOutcome().notesOnLoading | std::views::take(1))
            remarks << toQString(note);
    }
    if (code.isInUse() && code.isGameToAdapt() && code.watched().error().isEmpty()) {
        offerDraft(obstacle.isEmpty() ? remarks.join(' ') : obstacle);
    } else if (!obstacle.isEmpty() && code.awaitsAgreement()) {
        tell({Notice::Kind::Note, obstacle, Tr::tr("Run it"), [&code] { code.agree(); }});
    } else if (!obstacle.isEmpty()) {
        tellError(obstacle);
    } else if (const Fault *fault = faultToTellAt(cursor); fault && m_playhead.isReady()) {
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
    } else if (!notice().text.isEmpty()) {
        tell({});
    }
}

bool Notices::isTellingOfFaultIn(std::string_view procedure) const
{
    const Fault *fault = faultToTellAt(m_playhead.cursor());
    return fault && fault->procedure == procedure && isTelling(toQString(fault->sentence));
}

void Notices::offerDraft(const QString &remark)
{
    UserCode &code = m_playhead.code();
    const bool isPlayed = opensWindow(code.files()) || readsInput(code.files());
    const QString offer = Tr::tr("If this is a whole game, ComboSheet can find its board by "
                                 "trying its functions.");
    const QString text =
        code.awaitsAgreement() ? offer + ' ' + Tr::tr("That runs the code, so read it first.")
        : isPlayed             ? offer
                               : toQString(followedBy(remark.toStdString(), offer.toStdString()));
    tell({Notice::Kind::Note, text, Tr::tr("Find the board in my game"), [&code] {
              code.agree();
              emit code.draftWanted();
          }});
}

void Notices::tellOfFault(const Fault &fault)
{
    tell({Notice::Kind::Error, toQString(fault.sentence), toQString(wayTo(fault)()),
          [this, fault] { m_playhead.pointOut(stepOf(fault, m_playhead.run())); }});
}

void Notices::offerSkyfall()
{
    const auto turnOn = [this] {
        const Position refilled{m_playhead.wave(), "Color_Reset", Position::PhaseEnd};
        m_playhead.document().editBoard(Tr::tr("Change the refill"), [&](NamedBoard &board) {
            board.setup.rules.skyfall = Skyfall::Random;
            board.position = refilled;
        });
    };
    tell({.text = Tr::tr("The refill is off, so Color_Reset adds nothing."),
          .actionText = Tr::tr("Turn the refill on"),
          .action = turnOn});
}

} // namespace combosheet
