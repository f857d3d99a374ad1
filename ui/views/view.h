#pragma once

#include "ui/session/commands/commands.h"

class QBoxLayout;

namespace combosheet {

class GridView;
class InspectorDock;
struct Phase;

/// An arrangement of panels for one job. It holds no state of its own but their places, so another
/// view, language, theme or zoom simply gets a new one.
class View : public QWidget
{
public:
    virtual void saveLayout() const {}

protected:
    View(Workspace &workspace, Commands &menus);

    Commands &commands() { return *m_commands; }
    QBoxLayout &column() { return *m_column; }

    /// Breakpoints, Why? and Compare. `phase` says which one the user is looking at.
    void offerDebuggerCommands(InspectorDock &inspector,
                               const std::function<const Phase *()> &phase);
    /// F6 goes through the grids and then the widgets of these names, because Tab stays in a grid.
    void offerPanes(const QList<GridView *> &grids, const QStringList &names);
    /// For a view that has a name box.
    void offerGoTo();
    void giveContextMenus(const QList<GridView *> &grids);

private:
    Workspace &m_workspace;
    Commands *m_commands;
    QBoxLayout *m_column;
};

} // namespace combosheet
