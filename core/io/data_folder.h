#pragma once

#include <QDir>
#include <QJsonObject>

namespace combosheet {

/// Where recovery files, programs, progress and comments are kept: a folder of this name, for this
/// user.
QDir dataFolder(const QString &name);
/// Empty if the file is missing or is no such JSON.
QJsonObject jsonObjectAt(const QString &path);

} // namespace combosheet
