#include "ui/window/commands.h"

#include "ui/document/session.h"

#include <QMenu>

namespace combosheet {

QAction *Commands::add(QMenu *menu, const QString &id, const QString &text,
                       const QList<QKeySequence> &keys, const std::function<void()> &run)
{
    auto *action = new QAction(text, this);
    action->setObjectName(id);
    action->setShortcuts(keys);
    if (!action->shortcut().isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(
            action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this,
            [&session = m_session, run] { session.attempt(run); });
    menu->addAction(action);
    m_actions.insert(id, action);
    return action;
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

void Commands::keepUpdated(const std::function<void()> &update)
{
    connect(&m_session, &Session::snapshotChanged, this, update);
    connect(&m_session, &Session::toolChanged, this, update);
    connect(&m_session.playhead(), &Playhead::playChanged, this, update);
    update();
}

} // namespace combosheet
