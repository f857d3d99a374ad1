#pragma once

#include <QStringList>
#include <functional>

class QWidget;

namespace combosheet {

/// Asks whether files that exist may be replaced. True if there are none.
bool mayReplace(QWidget *window, QStringList paths);
/// Offers to save what would be lost. False if the user would rather stay, or `save` fails.
bool mayLeaveUnsaved(QWidget *window, const QString &question, const std::function<bool()> &save);

/// Asks for a file to write, starting where the last one went. Empty if cancelled.
QString askSavePath(QWidget *window, const QString &typeName, const QString &suggestedName,
                    const QString &extension);
QString askOpenPath(QWidget *window, const QString &filter);
QString askFolder(QWidget *window, const QString &title);
/// Asks where a folder of this name should go, and returns its path. It may be there already.
QString askNewFolder(QWidget *window, const QString &name);
QStringList askOpenPaths(QWidget *window, const QString &filter);

} // namespace combosheet
