#include "tests/support/cases.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>

namespace combosheet::test {

std::optional<QJsonArray> sharedCases(const QString &fileName)
{
    const QString folder = qEnvironmentVariable("COMBOSHEET_CASES");
    QFile file(QDir(folder).filePath(fileName));
    if (folder.isEmpty() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonArray cases = QJsonDocument::fromJson(file.readAll()).array();
    if (cases.isEmpty())
        qFatal("%s holds no cases", qPrintable(file.fileName()));
    return cases;
}

QString sourcePath(const QString &relativePath)
{
    return QDir(QStringLiteral(COMBOSHEET_SOURCE_DIR)).filePath(relativePath);
}

} // namespace combosheet::test
