#include "core/engine/narration.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/bars/bars.h"
#include "ui/session/jobs/job_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace combosheet {

QWidget *makeBanner(NoticeBoard &notices, const QString &name)
{
    QFrame *banner = makeFrame("note");
    QLabel *text = makeParagraph();
    text->setObjectName(name);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setFocusPolicy(Qt::NoFocus);
    // Copied first, because the action replaces the notice that holds it.
    QPushButton *act =
        makeButton({}, [&notices] { notices.attempt(Notice(notices.notice()).action); });
    act->setObjectName(name + "-action");
    auto *close = new QToolButton;
    close->setText("×");
    close->setObjectName(name + "-dismiss");
    close->setAccessibleName(Tr::tr("Dismiss"));
    setRole(close, "heading");
    QObject::connect(close, &QToolButton::clicked, banner, [&notices] { notices.tell({}); });

    QBoxLayout *row = makeRow(banner, 3);
    row->addSpacing(zoomed(8));
    layOut(row, {{text, 1}, act, close});
    row->addSpacing(zoomed(4));

    const auto follow = [=, &notices] {
        constexpr const char *roles[] = {"note", "error", "success"};
        const Notice &notice = notices.notice();
        setRole(banner, roles[static_cast<int>(notice.kind)]);
        setProse(text, notice.text);
        act->setText(literal(notice.actionText));
        act->setVisible(notice.action != nullptr);
        banner->setVisible(!notice.text.isEmpty());
    };
    QObject::connect(&notices, &Notices::changed, banner, follow);
    QMetaObject::invokeMethod(banner, follow, Qt::QueuedConnection);
    banner->hide();
    return banner;
}

QWidget *makeSentenceCard(Playhead &playhead, Notices &notices,
                          const QList<std::pair<Job *, QString>> &jobs, const QString &hint)
{
    QFrame *card = makeFrame("card");
    QLabel *sentence = makeParagraph({}, "sentence");
    sentence->setObjectName("sentence");

    // Two lines high whatever it holds, so that the grids keep their size from step to step.
    QBoxLayout *inCard = makeRow(card);
    inCard->setContentsMargins(zoomed(12), 0, zoomed(8), 0);
    inCard->addStrut(zoomed(48));
    inCard->addWidget(sentence, 1);
    for (const auto &[job, title] : jobs)
        inCard->addWidget(makeJobBar(*job, title));

    const auto follow = [=, &playhead, &notices] {
        const QString words = hint.isEmpty() ? playhead.sentence() : hint;
        setProse(sentence,
                 notices.isTelling(words) ? toQString(captionAt(playhead.cursor())) : words);
    };
    QObject::connect(&playhead, &Playhead::moved, card, follow);
    QObject::connect(&notices, &Notices::changed, card, follow);
    follow();
    return card;
}

QWidget *makeMessageBar(Playhead &playhead, Notices &notices,
                        const QList<std::pair<Job *, QString>> &jobs, const QString &hint)
{
    auto *bar = new QWidget;
    QBoxLayout *row =
        layOut(makeRow(bar, 0, 8),
               {{makeSentenceCard(playhead, notices, jobs, hint), 3}, {makeBanner(notices), 2}});
    // The longer of the two gets more room, so that neither needs a third line.
    const auto share = [=, &notices] {
        const int width = bar->fontMetrics().horizontalAdvance(notices.notice().text);
        row->setStretch(1, width > zoomed(900) ? 8 : width > zoomed(620) ? 3 : 2);
    };
    QObject::connect(&notices, &Notices::changed, bar, share);
    share();
    return bar;
}

} // namespace combosheet
