#pragma once

#include <QToolBar>

namespace combosheet {

/// A row of buttons that carry words. What does not fit goes into a menu at its end.
class CommandBar : public QToolBar
{
public:
    CommandBar();

    /// A button may carry shorter words than its command has in the menu.
    QAction *addCommand(QAction *command, const QString &words = {});
    /// For the action of a submenu.
    QAction *addMenuButton(QAction *submenu);
    void addStretch();
};

} // namespace combosheet
