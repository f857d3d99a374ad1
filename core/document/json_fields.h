#pragma once

#include "core/model/game.h"

#include <QJsonArray>
#include <QJsonObject>

// Reading JSON that people write by hand. Each throws an Error that names the key.
namespace combosheet {

QJsonObject parseJsonObject(const QByteArray &json);

/// A string, number or boolean as the command line would spell it.
QString textIn(const QJsonValue &value, const QString &key);
/// Text that may also be written as a list of its parts.
QString joinedIn(const QJsonObject &object, const QString &key, QChar separator);
/// Rows of letters, as a list or joined by "/".
Board boardIn(const QJsonObject &object, const QString &key, const Game &game);
/// A missing value is `least`.
int integerIn(const QJsonValue &value, const QString &key, int least, int most);
QJsonArray listIn(const QJsonObject &object, const QString &key);
QJsonObject objectIn(const QJsonValue &value, const QString &key);

/// For writing: a list for each row, the top one first, of what `valueAt` makes of each cell.
QJsonArray jsonRowsOf(Size size, const auto &valueAt)
{
    QJsonArray rows;
    for (int row = 0; row < size.rows; ++row) {
        QJsonArray values;
        for (int column = 0; column < size.columns; ++column)
            values.append(valueAt(Cell{row, column}));
        rows.append(values);
    }
    return rows;
}

} // namespace combosheet
