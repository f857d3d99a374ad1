#include "ui/widgets/command_bar.h"

#include "ui/widgets/widgets.h"

#include <QMenu>
#include <QToolButton>

namespace combosheet {

CommandBar::CommandBar()
{
    setToolButtonStyle(Qt::ToolButtonTextOnly);
}

QAction *CommandBar::addCommand(QAction *command, const QString &words)
{
    if (!words.isEmpty())
        command->setIconText(words);
    addAction(command);
    QWidget *button = widgetForAction(command);
    button->setObjectName(command->objectName() + "-button");
    button->setFocusPolicy(Qt::TabFocus);
    if (words.size() == 1) // A mere sign says nothing to a screen reader.
        button->setAccessibleName(command->text().remove('&'));
    return command;
}

QAction *CommandBar::addMenuButton(QAction *submenu)
{
    addCommand(submenu);
    popUpMenuOf(*static_cast<QToolButton *>(widgetForAction(submenu)), *submenu->menu());
    return submenu;
}

void CommandBar::addStretch()
{
    auto *stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(stretch);
}

} // namespace combosheet
