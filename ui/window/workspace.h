#pragma once

#include <QWidget>

class QDockWidget;
class QMainWindow;
class QMenuBar;

namespace combosheet {

class CodeDock;
class Commands;
class InspectorDock;
class Session;
class SheetArea;

/// All that is inside the window. It holds no state of its own but the docks' places, so a new
/// language, theme or zoom simply gets a new one.
class Workspace : public QWidget
{
public:
    Workspace(Session &session, QMenuBar &menuBar, QWidget *window);

    Session &session() { return m_session; }
    Commands &commands() { return *m_commands; }
    SheetArea &sheet() { return *m_sheet; }
    CodeDock &codeDock() { return *m_codeDock; }
    InspectorDock &inspector() { return *m_inspector; }
    QDockWidget &lessonsDock() { return *m_lessonsDock; }

    void resetLayout();
    void saveLayout() const;
    /// From pane to pane, because Tab stays inside a grid.
    void focusNextPane(int direction);

protected:
    void showEvent(QShowEvent *) override;

private:
    Session &m_session;
    Commands *m_commands;
    QMainWindow *m_dockArea;
    SheetArea *m_sheet;
    CodeDock *m_codeDock;
    InspectorDock *m_inspector;
    QDockWidget *m_lessonsDock;
    bool m_isLaidOut = false;
};

} // namespace combosheet
