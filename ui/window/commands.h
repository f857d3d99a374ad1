#pragma once

#include <QAction>

class QMenu;

namespace combosheet {

class Session;

/// Every command of a window, under a stable id. Menus add them; bars and tests look them up.
/// A command that throws an Error shows it as a notice.
class Commands : public QObject
{
public:
    Commands(Session &session, QObject *owner) : QObject(owner), m_session(session) {}

    QAction *add(QMenu *menu, const QString &id, const QString &text,
                 const QList<QKeySequence> &keys, const std::function<void()> &run);
    /// A command with a tick, which follows `isOn` whenever the session changes.
    QAction *addSwitch(QMenu *menu, const QString &id, const QString &text,
                       const QList<QKeySequence> &keys, const std::function<bool()> &isOn,
                       const std::function<void()> &run);
    /// Its action, under the id, opens it from a bar.
    QMenu *addSubmenu(QMenu *menu, const QString &id, const QString &title);
    /// Calls `update` now, and after every change of document, position or tool.
    void keepUpdated(const std::function<void()> &update);

    QAction *operator[](const QString &id) const { return m_actions.value(id); }

private:
    Session &m_session;
    QHash<QString, QAction *> m_actions;
};

} // namespace combosheet
