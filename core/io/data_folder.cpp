#include "core/io/data_folder.h"

#include <QJsonDocument>
#include <QStandardPaths>

namespace combosheet {

QDir dataFolder(const QString &name)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' + name;
}

QJsonObject jsonObjectAt(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                          : QJsonObject();
}

} // namespace combosheet
