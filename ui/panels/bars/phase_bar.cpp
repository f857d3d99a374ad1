#include "core/engine/faults.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/debugger/breakpoint_edits.h"
#include "ui/session/editing/tab_edits.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QWidget>

namespace combosheet {
namespace {

/// What the user's code has made of a phase. None, if they have no code at all.
using Mark = Standing::Mark;

/// Checked means lit.
class PhaseButton : public QAbstractButton
{
public:
    PhaseButton(const QString &name, const QString &summary)
    {
        setText(name);
        setObjectName(name);
        setAccessibleDescription(summary);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(zoomed(44));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void setState(bool isNext, bool isDone, bool hasBreakpoint)
    {
        setChecked(isNext);
        if (std::exchange(m_state, {isDone, hasBreakpoint}) != std::pair(isDone, hasBreakpoint))
            update();
    }
    void setSummary(const QString &summary, Mark mark)
    {
        if (summary != accessibleDescription())
            update();
        setAccessibleDescription(summary);
        m_verdict = mark;
    }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent *) override
    {
        const Theme &theme = currentTheme();
        const auto [isDone, hasBreakpoint] = m_state;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        // With the user's code, colour tells the verdict, and only a frame shows what is next.
        const bool isPlain = m_verdict == Mark::None;
        const bool isFilled = isChecked() && isPlain;
        const bool isWrong = m_verdict == Mark::Different;
        painter.setPen(hasFocus()                 ? QPen(theme.text, 3)
                       : isChecked() && !isFilled ? QPen(theme.accent, 2)
                       : underMouse() || isFilled ? QPen(theme.accent)
                                                  : QPen(isWrong ? theme.bad : theme.border));
        painter.setBrush(isFilled                                          ? theme.accent
                         : isDown()                                        ? theme.accentTint
                         : isWrong                                         ? theme.badTint
                         : (isDone && isPlain) || m_verdict == Mark::Right ? theme.goodTint
                                                                           : theme.card);
        const double inset = painter.pen().widthF() / 2;
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 7, 7);

        const auto drawFitting = [&](const QString &words, int size, bool isBold, double top,
                                     double bottom) {
            while (size > 6
                   && QFontMetrics(textFont(size, isBold)).horizontalAdvance(words) > width() - 8)
                --size;
            painter.setFont(textFont(size, isBold));
            painter.drawText(QRectF(0, height() * top, width(), height() * (bottom - top)),
                             Qt::AlignCenter | Qt::TextDontClip, words);
        };
        painter.setPen(isFilled ? theme.onAccent : theme.text);
        drawFitting((isDone && isPlain && !isFilled ? "✓ " : "") + text(), zoomed(14), true, 0.08,
                    0.56);
        painter.setPen(isFilled ? theme.onAccent : theme.mutedText);
        const QString sign = isWrong ? "✕ " : m_verdict == Mark::Right ? "✓ " : "";
        drawFitting(sign + accessibleDescription(), zoomed(11), false, 0.54, 0.92);
        if (hasBreakpoint) {
            painter.setPen(theme.card);
            painter.setBrush(theme.bad);
            painter.drawEllipse(QPoint(zoomed(11), height() - zoomed(11)), zoomed(5), zoomed(5));
        }
    }

private:
    std::pair<bool, bool> m_state;
    Mark m_verdict = Mark::None;
};

std::pair<QString, Mark> summaryUnder(const Phase *phase, Playhead &playhead,
                                      const CodeChecker &checker)
{
    if (!playhead.codeObstacle().isEmpty())
        return {Tr::tr("not run"), Mark::Untried};
    const Standing standing = standingOf(phase, playhead.run());
    if (standing.mark == Mark::Right && checker.hasFailed(phase))
        return {Tr::tr("wrong elsewhere"), Mark::Different};
    return {toQString(standing.summary()), standing.mark};
}

/// What a phase's button does: deal, run up to the phase, or go back to just after it.
void pressPhase(Playhead &playhead, Notices &notices, const Phase *phase)
{
    if (phase->role == Role::Deal && playhead.nextPhase() != phase)
        return dealNextSeed(playhead.document());
    if (playhead.goToPhase(phase) || !playhead.isReady())
        return;
    if (playhead.cursor().atEnd())
        notices.tell(
            {.text =
                 Tr::tr("The run ends before it reaches %1 again.").arg(toQString(phase->key))});
    else
        notices.offerSkyfall();
}

class PhaseBar : public QWidget
{
public:
    PhaseBar(Playhead &playhead, Notices &notices, CodeChecker &checker)
        : m_playhead(playhead), m_notices(notices), m_checker(checker)
    {
        makeRow(this);
        connect(&playhead, &Playhead::moved, this, &PhaseBar::refresh);
        connect(&checker, &CodeChecker::verdictsChanged, this, &PhaseBar::refresh);
        refresh();
    }

private:
    void refresh()
    {
        const Run &run = m_playhead.run();
        if (std::exchange(m_game, &run.game()) != &run.game())
            makeButtons(run.game());

        for (const auto &[phase, button] : m_buttons) {
            const Segment *segment = run.find(phase, m_playhead.wave());
            const StepNumber number = m_playhead.cursor().number();
            const bool isDone = phase->role == Role::Deal ? number >= run.startStep()
                                                          : segment && number >= segment->end();
            const auto [summary, mark] = summaryUnder(phase, m_playhead, m_checker);
            button->setSummary(summary, mark);
            const Breakpoint *breakpoint = breakpointAt(m_playhead.document(), phase);
            button->setState(m_playhead.nextPhase() == phase, isDone,
                             breakpoint && breakpoint->isEnabled);
        }
        const auto [summary, mark] = run.isUserCode(&ComboDelete)
                                         ? summaryUnder(&ComboDelete, m_playhead, m_checker)
                                         : std::pair(Tr::tr("run to the end"), Mark::None);
        m_runAll->setSummary(summary, mark);
    }

    void makeButtons(const Game &game)
    {
        while (QLayoutItem *item = layout()->takeAt(0)) {
            delete item->widget();
            delete item;
        }
        m_buttons.clear();

        auto *row = static_cast<QBoxLayout *>(layout());
        for (const Phase *phase : phasesOf(Setup::defaults(game))) {
            auto *button = new PhaseButton(toQString(phase->key), toQString(phase->purpose()));
            button->setContextMenuPolicy(Qt::CustomContextMenu);
            connect(button, &PhaseButton::clicked, this, [this, phase] {
                m_notices.attempt([&] { pressPhase(m_playhead, m_notices, phase); });
            });
            connect(button, &QWidget::customContextMenuRequested, this,
                    [this, button, phase](QPoint position) {
                        QMenu menu(this);
                        menu.addAction(Tr::tr("Toggle breakpoint"),
                                       [&] { toggleBreakpoint(m_playhead.document(), phase); });
                        menu.exec(button->mapToGlobal(position));
                    });
            row->addWidget(button, 1);
            m_buttons.emplace_back(phase, button);
        }

        m_runAll = new PhaseButton(toQString(ComboDelete.key), {});
        connect(m_runAll, &PhaseButton::clicked, this, [this] {
            const Segment *own = m_playhead.run().find(&ComboDelete, 0);
            m_playhead.advanceTo(own ? own->end() : m_playhead.run().stepCount());
        });
        row->addWidget(m_runAll, 1);
    }

    Playhead &m_playhead;
    Notices &m_notices;
    CodeChecker &m_checker;
    const Game *m_game = nullptr;
    PhaseButton *m_runAll = nullptr;
    std::vector<std::pair<const Phase *, PhaseButton *>> m_buttons;
};

} // namespace

QWidget *makePhaseBar(Playhead &playhead, Notices &notices, CodeChecker &checker)
{
    return new PhaseBar(playhead, notices, checker);
}

} // namespace combosheet
