#pragma once

#include "ui/views/view.h"

class QDockWidget;
class QMainWindow;

namespace combosheet {

class CodeDock;
class CombosDock;
struct Session;
class SheetArea;

/// The sheet, the phase buttons and the debugger.
class StepView : public View
{
public:
    StepView(Session &session, Commands &menus);

    void saveLayout() const override;

protected:
    void showEvent(QShowEvent *) override;
    void resizeEvent(QResizeEvent *) override;
    bool eventFilter(QObject *, QEvent *event) override;

private:
    /// Those that concern this view's own layout.
    void offerCommands();
    QList<QDockWidget *> docks() const;
    void restoreLayout();
    void resetLayout();
    int roomNeededBesideCode() const;
    void giveRoomToCode();

    QMainWindow *m_dockArea;
    SheetArea *m_sheet;
    CodeDock *m_codeDock;
    InspectorDock *m_inspector;
    CombosDock *m_combos;
    int m_roomBesideCode = 0;
    QSize m_awaitedSize; ///< That of the saved layout, until the view has it.
    bool m_isLaidOut = false;
};

} // namespace combosheet
