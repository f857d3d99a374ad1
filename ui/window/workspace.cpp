#include "ui/window/workspace.h"

#include "ui/debugger/code_dock.h"
#include "ui/debugger/inspector_dock.h"
#include "ui/document/session.h"
#include "ui/grid/grid_view.h"
#include "ui/menus/menus.h"
#include "ui/sheet/sheet_area.h"
#include "ui/teaching/lessons.h"
#include "ui/theme/appearance.h"
#include "ui/widgets/widgets.h"
#include "ui/window/bars.h"
#include "ui/window/commands.h"
#include "ui/window/phase_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>

namespace combosheet {

/// A layout made for one zoom would be too narrow or too wide at another.
static QString layoutSetting()
{
    return QString("window/docks%1").arg(zoomed(100));
}

Workspace::Workspace(Session &session, QMenuBar &menuBar, QWidget *window)
    : QWidget(window), m_session(session), m_commands(new Commands(session, this)),
      m_dockArea(new QMainWindow), m_sheet(new SheetArea(session)),
      m_codeDock(new CodeDock(session)), m_inspector(new InspectorDock(session)),
      m_lessonsDock(makeLessonsDock(session))
{
    // A main window of its own, so that the docks sit between the bars and not beside them.
    m_dockArea->setWindowFlags(Qt::Widget);
    m_dockArea->setCentralWidget(m_sheet);
    resetLayout();
    setFocusProxy(m_sheet);
    // Lessons speak of what is under Variables.
    connect(&session.lessons(), &LessonPlayer::changed, m_inspector, [this] {
        if (m_session.lessons().lesson())
            m_inspector->showPage(InspectorDock::Page::Variables);
    });
    // Left to Qt, the focus would go from a closed dock to some button, which Space would press.
    for (const QDockWidget *dock : m_dockArea->findChildren<QDockWidget *>()) {
        connect(dock->toggleViewAction(), &QAction::toggled, m_sheet, [this](bool isShown) {
            if (!isShown)
                setFocus();
        });
    }

    for (const auto addMenu : {addFileMenu, addEditMenu, addBoardMenu, addRunMenu, addLessonsMenu,
                               addViewMenu, addHelpMenu})
        addMenu(menuBar, *this);

    QBoxLayout *column = makeColumn(this, 0, 7);
    column->setContentsMargins(zoomed(10), zoomed(2), zoomed(10), zoomed(2));
    column->addWidget(makeTopBar(session, *m_commands));
    column->addWidget(new PhaseBar(session));
    column->addWidget(m_dockArea, 1);
    column->addWidget(makeMessageBar(session));
    column->addWidget(makeLessonBar(session, this));
    column->addWidget(makeTransportBar(session, *m_commands));
}

void Workspace::showEvent(QShowEvent *)
{
    if (std::exchange(m_isLaidOut, true))
        return;
    layout()->activate();
    if (!m_dockArea->restoreState(QSettings().value(layoutSetting()).toByteArray()))
        resetLayout();
    m_sheet->setFocus();
}

void Workspace::resetLayout()
{
    const QList<QDockWidget *> docks{m_codeDock, m_inspector};
    for (QDockWidget *dock : docks) {
        m_dockArea->addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->show();
    }
    m_dockArea->addDockWidget(Qt::LeftDockWidgetArea, m_lessonsDock);
    m_lessonsDock->hide();
    m_dockArea->resizeDocks({m_codeDock}, {std::max(zoomed(340), width() / 5)}, Qt::Horizontal);
    m_dockArea->resizeDocks(docks, {580, 420}, Qt::Vertical);
}

void Workspace::saveLayout() const
{
    if (m_isLaidOut)
        QSettings().setValue(layoutSetting(), m_dockArea->saveState());
}

void Workspace::focusNextPane(int direction)
{
    const QWidget *focused = QApplication::focusWidget();
    QWidgetList panes;
    for (GridView *view : m_sheet->views())
        panes << view;
    for (const char *name :
         {"combos-rows", "code", "inspector-tabs", "lesson-next", "timeline", "board-tabs"})
        panes << findChild<QWidget *>(name);
    panes.removeIf([](const QWidget *pane) { return !pane->isVisible(); });
    const qsizetype current = panes.indexOf(focused);
    panes[current < 0 ? 0 : (current + direction + panes.size()) % panes.size()]->setFocus(
        Qt::TabFocusReason);
}

} // namespace combosheet
