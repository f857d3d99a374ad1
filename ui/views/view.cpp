#include "ui/views/view.h"

#include "ui/drawing/theme/appearance.h"
#include "ui/panels/compare/compare_dialog.h"
#include "ui/panels/debugger/breakpoint_edits.h"
#include "ui/panels/debugger/inspector_dock.h"
#include "ui/panels/grid/grid_view.h"
#include "ui/session/commands/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>

namespace combosheet {

View::View(Workspace &workspace, Commands &menus)
    : m_workspace(workspace), m_commands(new Commands(menus, this)),
      m_column(makeColumn(this, 0, 7))
{
    m_column->setContentsMargins(zoomed(10), zoomed(2), zoomed(10), zoomed(2));
}

void View::offerDebuggerCommands(InspectorDock &inspector,
                                 const std::function<const Phase *()> &phase)
{
    commands().offer("break-add", Tr::tr("Add a breakpoint…"), {{"Ctrl+B"}},
                     [this, phase] { editBreakpoint(m_workspace.playhead, {phase()}, window()); });
    commands().offer("why", Tr::tr("Why this value?"), {{"F4"}}, [this, &inspector] {
        m_workspace.selector.reveal();
        inspector.showPage("history-page");
    });
    commands().offer("compare", Tr::tr("Compare methods…"), {{"Ctrl+K"}},
                     [this, phase] { compareMethods(m_workspace.playhead, phase(), window()); });
}

void View::offerPanes(const QList<GridView *> &grids, const QStringList &names)
{
    const auto focusNext = [this, grids, names](int direction) {
        QWidgetList panes(grids.begin(), grids.end());
        for (const QString &name : names)
            panes << findChild<QWidget *>(name);
        panes.removeIf([](const QWidget *pane) { return !pane->isVisible(); });
        const qsizetype current = panes.indexOf(QApplication::focusWidget());
        panes[current < 0 ? 0 : (current + direction + panes.size()) % panes.size()]->setFocus(
            Qt::TabFocusReason);
    };
    commands().offer("pane-next", Tr::tr("Next pane"), {{"F6"}}, [=] { focusNext(1); });
    commands().offer("pane-previous", Tr::tr("Previous pane"), {{"Shift+F6"}},
                     [=] { focusNext(-1); });
}

void View::offerGoTo()
{
    commands().offer("go-to", Tr::tr("Go to a cell"), {{"Ctrl+G"}},
                     [this] { findChild<QWidget *>("name-box")->setFocus(); });
}

void View::giveContextMenus(const QList<GridView *> &grids)
{
    for (GridView *grid : grids) {
        grid->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(grid, &QWidget::customContextMenuRequested, grid, [this, grid](QPoint position) {
            Commands &all = commands();
            QMenu context(grid);
            context.addActions(all["cell-menu"]->menu()->actions());
            context.addSeparator();
            context.addActions(all.listOf({"cut", "copy", "paste", "cells-menu", "go-menu"}));
            context.exec(grid->viewport()->mapToGlobal(position));
        });
    }
}

} // namespace combosheet
