#include "ui/views/build_view.h"

#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/debugger/breakpoint_edits.h"
#include "ui/panels/sheet/board_card.h"
#include "ui/panels/suite/suite_panels.h"
#include "ui/session/commands/session.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace combosheet {

BuildView::BuildView(Session &session, Commands &menus) : View(session, menus)
{
    Playhead &playhead = session.playhead;
    const auto showRun = [&session] {
        session.display.setView(session.playhead.code().isInUse() ? ViewId::Code : ViewId::Step);
    };
    commands().offer("step-through", Tr::tr("Step through it"), {}, [&playhead, showRun] {
        playhead.seek(playhead.run().startStep());
        showRun();
    });
    // This view shows no run, so whatever needs one leaves it.
    for (const char *id : {"step", "step-into", "step-over", "step-out", "group-next", "phase-next",
                           "wave-next", "continue", "run-to-end", "play", "predict", "present"})
        connect(commands()[id], &QAction::triggered, this, showRun);
    commands().offer("break-line", Tr::tr("Toggle breakpoint"), {{"F9"}}, [&session] {
        toggleBreakpoint(session.document, session.selector.selection().current);
    });
    offerGoTo();

    session.selector.select({{&BoardLayer, session.selector.selection().current.cell},
                             session.selector.selection().ranges});
    auto *results = new SuiteResults(playhead);
    QWidget *list =
        makeBoardList(session.document, *results, session.exports, session.notices, commands());
    results->setParent(list);
    auto *board = new BoardCard(session, commands()["cells-menu"]->menu(), nullptr, this);
    QWidget *result = makeResultCard(playhead, *results, session.notices, commands());
    list->setMinimumWidth(zoomed(340));
    result->setFixedWidth(zoomed(250));
    board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(&board->view());
    connect(board, &BoardCard::typingFinished, this, qOverload<>(&QWidget::setFocus));
    connect(commands()["board-add"], &QAction::triggered, this, qOverload<>(&QWidget::setFocus));
    offerPanes({&board->view()}, {"expect-button", "board-list", "board-filter"});
    giveContextMenus({&board->view()});

    // The final boards go wherever the starting one leaves more room.
    QWidget *finals = makeFinalBoards(session.document, session.display, *results);
    QBoxLayout *boards = layOut(makeColumn(nullptr, 0, 8), {{board, 3}, {finals, 2}});
    commands().keepUpdated([boards, finals, &session] {
        const Size size = session.document.setup().rules.size;
        const bool isWide = size.columns > size.rows;
        boards->setDirection(isWide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        boards->setStretch(1, size.isTall() ? 4 : 2);
        static_cast<QBoxLayout *>(finals->layout())
            ->setDirection(isWide || size.isTall() ? QBoxLayout::LeftToRight
                                                   : QBoxLayout::TopToBottom);
    });
    QBoxLayout *row = layOut(makeRow(nullptr, 0, 8), {{list, 34}, {boards, 66}, result});
    column().addWidget(makeBuildBar(playhead, commands()));
    column().addLayout(row, 1);
    column().addWidget(
        makeMessageBar(playhead, session.notices, session.allJobs(),
                       Tr::tr("Type the colours, row after row. Excel's keys work.")));
    column().addSpacing(zoomed(1));
}

bool BuildView::event(QEvent *event)
{
    if (event->type() == QEvent::Show)
        setFocus();
    // Here a space between two typed rows must not run a phase.
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space) {
        event->accept();
        return true;
    }
    return View::event(event);
}

} // namespace combosheet
