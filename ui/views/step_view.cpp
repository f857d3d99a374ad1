#include "ui/views/step_view.h"

#include "core/io/safe_save.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/debugger/code_dock.h"
#include "ui/panels/debugger/inspector_dock.h"
#include "ui/session/commands/session.h"
#include "ui/views/sheet_area.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QSettings>

namespace combosheet {

/// A layout made for one zoom would be too narrow or too wide at another.
static QString layoutSetting()
{
    return QString("window/docks%1").arg(zoomed(100));
}

StepView::StepView(Session &session, Commands &menus)
    : View(session, menus), m_dockArea(new QMainWindow), m_sheet(new SheetArea(session)),
      m_codeDock(new CodeDock(session.playhead, session.display, session.notices)),
      m_inspector(new InspectorDock)
{
    m_inspector->addPage(Tr::tr("Variables"), makeVariablesPage(session.playhead));
    m_inspector->addPage(Tr::tr("Breakpoints"),
                         makeBreakpointsPage(session.playhead, session.selector));
    m_inspector->addPage(Tr::tr("Why?"), makeHistoryPage(session.playhead, session.selector));
    m_inspector->addPage(Tr::tr("Notes"), makeNotesPage(session.document));

    // A main window of its own, so that the docks sit between the bars and not beside them.
    m_dockArea->setWindowFlags(Qt::Widget);
    m_dockArea->setCentralWidget(inZoomingScroller(m_sheet, {910, 495}));
    resetLayout();
    setFocusProxy(m_sheet);
    // Left to Qt, the focus would go from a closed dock to some button, which Space would press.
    for (const QDockWidget *dock : m_dockArea->findChildren<QDockWidget *>()) {
        connect(dock->toggleViewAction(), &QAction::toggled, m_sheet, [this](bool isShown) {
            if (!isShown)
                setFocus();
        });
    }

    offerCommands();

    column().addWidget(makeStepBar(session.playhead, commands()));
    column().addWidget(makePhaseBar(session.playhead, session.notices));
    column().addWidget(m_dockArea, 1);
    column().addWidget(makeMessageBar(session.playhead, session.notices, session.allJobs()));
    column().addWidget(makeTransportBar(session.playhead, commands(),
                                        {"restart", "phase-back", "back", "play", "step",
                                         "phase-next", "continue", "stride-menu", "speed-menu"}));
}

void StepView::offerCommands()
{
    Commands &commands = this->commands();
    commands.offer("break-line", Tr::tr("Break on this line"), {{"F9"}},
                   [&] { m_codeDock->toggleLineBreakpoint(); });
    offerDebuggerCommands(*m_inspector, [this] { return m_codeDock->phase(); });

    commands.offer("code-dock", m_codeDock->toggleViewAction());
    commands.offer("inspector-dock", m_inspector->toggleViewAction());
    commands.offer("reset-layout", Tr::tr("Reset layout"), {}, [&] { resetLayout(); });
    offerPanes(m_sheet->views(),
               {"combos-rows", "code", "inspector-tabs", "timeline", "board-tabs"});
    offerGoTo();
    giveContextMenus(m_sheet->views());
}

void StepView::showEvent(QShowEvent *)
{
    if (std::exchange(m_isLaidOut, true))
        return;
    layout()->activate();
    if (!m_dockArea->restoreState(QSettings().value(layoutSetting()).toByteArray()))
        resetLayout();
    m_sheet->setFocus();
}

void StepView::resetLayout()
{
    const QList<QDockWidget *> docks{m_codeDock, m_inspector};
    for (QDockWidget *dock : docks) {
        m_dockArea->addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->show();
    }
    m_dockArea->resizeDocks({m_codeDock}, {std::max(zoomed(340), width() / 5)}, Qt::Horizontal);
    m_dockArea->resizeDocks(docks, {580, 420}, Qt::Vertical);
}

void StepView::saveLayout() const
{
    if (m_isLaidOut)
        storeSetting(layoutSetting(), m_dockArea->saveState());
}

} // namespace combosheet
