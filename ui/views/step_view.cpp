#include "ui/views/step_view.h"

#include "core/io/safe_save.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/debugger/code_dock.h"
#include "ui/panels/debugger/inspector_dock.h"
#include "ui/panels/sheet/combos_dock.h"
#include "ui/session/commands/session.h"
#include "ui/views/sheet_area.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QSettings>

namespace combosheet {

/// A layout made for one zoom would be too narrow or too wide at another.
static QString layoutSetting()
{
    return QString("window/panels%1").arg(zoomed(100));
}

StepView::StepView(Session &session, Commands &menus)
    : View(session, menus), m_dockArea(new QMainWindow), m_sheet(new SheetArea(session, menus)),
      m_codeDock(new CodeDock(session.playhead, session.display, session.notices)),
      m_inspector(new InspectorDock(session.playhead,
                                    makeVariablesPage(session.playhead, session.display))),
      m_combos(new CombosDock(session.playhead, session.display))
{
    addDebuggerPages(*m_inspector, session.playhead, session.selector);
    m_inspector->addPage(Tr::tr("Notes"), makeNotesPage(session.document),
                         [&session] { return !session.document.board().notes.isEmpty(); });

    // A main window of its own, so that the docks sit between the bars and not beside them.
    m_dockArea->setWindowFlags(Qt::Widget);
    m_dockArea->setCentralWidget(inZoomingScroller(m_sheet, {910, 495}));
    resetLayout();
    setFocusProxy(m_sheet);
    // Left to Qt, the focus would go from a closed dock to some button, which Space would press.
    for (QDockWidget *dock : docks()) {
        dock->installEventFilter(this);
        connect(dock->toggleViewAction(), &QAction::toggled, m_sheet, [this](bool isShown) {
            if (!isShown)
                setFocus();
        });
    }

    offerCommands();

    column().addWidget(makeStepBar(session.playhead, commands()));
    column().addWidget(makePhaseBar(session.playhead, session.notices, session.checker));
    column().addWidget(m_dockArea, 1);
    column().addWidget(makeMessageBar(session.playhead, session.notices, session.allJobs()));
    column().addWidget(makeTransportBar(session.playhead, commands()));
}

void StepView::offerCommands()
{
    Commands &commands = this->commands();
    commands.offer("break-line", Tr::tr("Breakpoint on this line"), {{"F9"}},
                   [&] { m_codeDock->toggleLineBreakpoint(); });
    offerDebuggerCommands(*m_inspector, [this] { return m_codeDock->phase(); });

    commands.offer("code-dock", m_codeDock->toggleViewAction());
    commands.offer("inspector-dock", m_inspector->toggleViewAction());
    commands.offer("combos-dock", m_combos->toggleViewAction());
    commands.offer("notes", Tr::tr("Notes on this board"), {}, [this] {
        m_inspector->showPage("notes-page");
        m_inspector->findChild<QWidget *>("notes")->setFocus();
    });
    commands.offer("reset-layout", Tr::tr("Reset layout"), {}, [&] { resetLayout(); });
    offerPanes(m_sheet->views(),
               {"code", "inspector-tabs", "combos-rows", "timeline", "board-tabs"});
    offerGoTo();
    giveContextMenus(m_sheet->views());
}

void StepView::showEvent(QShowEvent *)
{
    if (std::exchange(m_isLaidOut, true))
        return;
    m_awaitedSize = QSettings().value(layoutSetting() + "-size").toSize();
    restoreLayout();
    m_sheet->setFocus();
}

// A maximised window is shown at its normal size first. The panels would be squeezed to fit that,
// and would not grow back alike, so the code would lose some room at every start.
void StepView::resizeEvent(QResizeEvent *)
{
    if (size() == m_awaitedSize)
        restoreLayout();
}

void StepView::restoreLayout()
{
    if (size() == m_awaitedSize)
        m_awaitedSize = {};
    layout()->activate();
    if (!m_dockArea->restoreState(QSettings().value(layoutSetting()).toByteArray()))
        resetLayout();
    m_roomBesideCode = roomNeededBesideCode();
}

QList<QDockWidget *> StepView::docks() const
{
    return {m_codeDock, m_inspector, m_combos};
}

void StepView::resetLayout()
{
    for (QDockWidget *dock : docks()) {
        m_dockArea->addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->show();
    }
    m_dockArea->resizeDocks({m_codeDock}, {std::max(zoomed(335), width() / 5)}, Qt::Horizontal);
    giveRoomToCode();
}

int StepView::roomNeededBesideCode() const
{
    return m_inspector->minimumSizeHint().height() + m_combos->minimumSizeHint().height();
}

void StepView::giveRoomToCode()
{
    const int inspector = m_inspector->minimumSizeHint().height();
    const int combos = m_combos->minimumSizeHint().height();
    m_roomBesideCode = inspector + combos;
    // On a large screen the code has no use for all of the rest.
    const int spare = std::max(0, m_dockArea->height() - m_roomBesideCode - zoomed(380)) / 3;
    m_dockArea->resizeDocks(
        docks(),
        {std::max(1, m_dockArea->height() - m_roomBesideCode - 2 * spare - zoomed(16)),
         inspector + spare, combos + spare},
        Qt::Vertical);
}

// A panel that has grown to show something gives the room back afterwards.
bool StepView::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest && m_isLaidOut
        && roomNeededBesideCode() != m_roomBesideCode)
        QMetaObject::invokeMethod(this, &StepView::giveRoomToCode, Qt::QueuedConnection);
    return false;
}

void StepView::saveLayout() const
{
    if (!m_isLaidOut)
        return;
    storeSetting(layoutSetting(), m_dockArea->saveState());
    storeSetting(layoutSetting() + "-size", size());
}

} // namespace combosheet
