#pragma once

#include <QList>

class QAction;
class QWidget;

// Windows of their own, which stay open beside the work and go with their owner.
namespace combosheet {

/// The pages of resources/docs, from the README of the current language.
void showManual(QWidget *owner);
/// Every shortcut in the menus, and the keys that have no menu.
void showKeys(const QList<QAction *> &menus, QWidget *owner);

} // namespace combosheet
