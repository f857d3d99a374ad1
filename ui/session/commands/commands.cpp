#include "ui/session/commands/commands.h"

#include "ui/drawing/widgets/controls.h"
#include "ui/session/commands/workspace.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace combosheet {

void Commands::list(QMenu *menu, const QStringList &ids)
{
    for (const QString &id : ids) {
        QAction *place = menu->addAction(QString());
        place->setVisible(false);
        m_places.insert(id, place);
    }
}

QAction *Commands::offer(const QString &id, QAction *action)
{
    for (QAction *place : m_menus->m_places.values(id))
        static_cast<QMenu *>(place->parent())->insertAction(place, action);
    return m_menus->m_actions[id] = action;
}

QAction *Commands::operator[](const QString &id) const
{
    QAction *action = m_menus->m_actions.value(id);
    return action ? action : m_menus->m_places.value(id);
}

QList<QAction *> Commands::listOf(const QStringList &ids) const
{
    QList<QAction *> actions;
    for (const QString &id : ids)
        actions << (*this)[id];
    return actions;
}

QAction *Commands::add(QMenu *menu, const QString &id, const QString &text,
                       const QList<QKeySequence> &keys, const std::function<void()> &run)
{
    list(menu, {id});
    return offer(id, text, keys, run);
}

QAction *Commands::offer(const QString &id, const QString &text, const QList<QKeySequence> &keys,
                         const std::function<void()> &run)
{
    auto *action = new QAction(text, this);
    action->setObjectName(id);
    action->setShortcuts(keys);
    if (!action->shortcut().isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(
            action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this,
            [&workspace = m_workspace, run] { workspace.notices.attempt(run); });
    return offer(id, action);
}

QAction *Commands::addSwitch(QMenu *menu, const QString &id, const QString &text,
                             const QList<QKeySequence> &keys, const std::function<bool()> &isOn,
                             const std::function<void()> &run)
{
    QAction *action = add(menu, id, text, keys, run);
    action->setCheckable(true);
    const auto follow = [action, isOn] { action->setChecked(isOn()); };
    connect(action, &QAction::triggered, this, follow);
    keepUpdated(follow);
    return action;
}

QMenu *Commands::addSubmenu(QMenu *menu, const QString &id, const QString &title)
{
    QMenu *submenu = menu->addMenu(title);
    submenu->menuAction()->setObjectName(id);
    m_actions.insert(id, submenu->menuAction());
    return submenu;
}

QMenu *Commands::addPanelMenu(const QString &id, const QString &title)
{
    auto *menu = new QMenu(title, owner());
    menu->menuAction()->setObjectName(id);
    m_actions.insert(id, menu->menuAction());
    m_panelMenus << menu->menuAction();
    return menu;
}

void Commands::keepUpdated(const std::function<void()> &update)
{
    connect(&m_workspace.display, &Display::snapshotChanged, this, update);
    connect(&m_workspace.selector, &Selector::toolChanged, this, update);
    connect(&m_workspace.playhead, &Playhead::playChanged, this, update);
    connect(&m_workspace.playhead.code(), &UserCode::changed, this, update);
    update();
}

QAction *commandForKey(const QList<QAction *> &commands, const QKeyEvent &key)
{
    // Some keyboards need Shift for a sign such as "/".
    Qt::KeyboardModifiers modifiers = key.modifiers() & ~Qt::KeypadModifier;
    if (key.key() <= Qt::Key_AsciiTilde && QChar(key.key()).isPunct())
        modifiers &= ~Qt::ShiftModifier;
    const QKeySequence pressed(QKeyCombination(modifiers, Qt::Key(key.key())));
    const auto found = std::ranges::find_if(
        commands, [&](const QAction *command) { return command->shortcuts().contains(pressed); });
    return found == commands.end() ? nullptr : *found;
}

QPushButton *makeCommandButton(QAction *command, const char *role)
{
    QPushButton *button = makeButton(command->text(), [command] { command->trigger(); });
    button->setObjectName(command->objectName() + "-button");
    button->setToolTip(command->toolTip());
    button->setEnabled(command->isEnabled());
    setRole(button, role);
    QObject::connect(command, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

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
