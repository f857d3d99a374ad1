#pragma once

#include <QAction>
#include <QPointer>
#include <QToolBar>

class QPushButton;

namespace combosheet {

struct Workspace;

/// Every command of a window, under a stable id. Menus add them; bars and tests look them up.
/// A command that throws an Error shows it as a notice.
class Commands : public QObject
{
public:
    Commands(Workspace &workspace, QWidget *owner) : QObject(owner), m_workspace(workspace) {}
    /// A view's own commands, which go when it does. It can look up the menus' too.
    Commands(Commands &menus, QWidget *view)
        : QObject(view), m_workspace(menus.m_workspace), m_menus(&menus)
    {
    }

    /// The parent for windows that stay open, and must go when the commands do.
    QWidget *owner() const { return static_cast<QWidget *>(parent()); }

    /// Keeps places for commands that concern a layout. Each is hidden unless the view offers it.
    void list(QMenu *menu, const QStringList &ids);
    QAction *offer(const QString &id, QAction *action);
    QAction *offer(const QString &id, const QString &text, const QList<QKeySequence> &keys,
                   const std::function<void()> &run);

    QAction *add(QMenu *menu, const QString &id, const QString &text,
                 const QList<QKeySequence> &keys, const std::function<void()> &run);
    /// A command with a tick, which follows `isOn` whenever the session changes.
    QAction *addSwitch(QMenu *menu, const QString &id, const QString &text,
                       const QList<QKeySequence> &keys, const std::function<bool()> &isOn,
                       const std::function<void()> &run);
    /// Its action, under the id, opens it from a bar.
    QMenu *addSubmenu(QMenu *menu, const QString &id, const QString &title);
    /// A menu that a panel opens, and that is not in the menu bar.
    QMenu *addPanelMenu(const QString &id, const QString &title);
    /// Their actions. The keys of a menu work in the widget that its action is added to.
    const QList<QAction *> &panelMenus() const { return m_panelMenus; }
    /// Calls `update` now, and after every change of document, position or tool.
    void keepUpdated(const std::function<void()> &update);

    QAction *operator[](const QString &id) const;
    QList<QAction *> listOf(const QStringList &ids) const;

private:
    Workspace &m_workspace;
    Commands *m_menus = this;
    QMultiHash<QString, QAction *> m_places;
    QList<QAction *> m_panelMenus;
    QHash<QString, QPointer<QAction>> m_actions;
};

/// The one that this key would run, or null.
QAction *commandForKey(const QList<QAction *> &commands, const QKeyEvent &key);

/// A push button that follows a command.
QPushButton *makeCommandButton(QAction *command, const char *role = "");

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
