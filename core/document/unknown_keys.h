#pragma once

#include <QJsonObject>
#include <QMap>

namespace combosheet {

/// Gathers a note on each key that means nothing to us, since it is most likely misspelt.
struct UnknownKeys
{
    QString place; ///< Where the reader is now: "board 2".
    QMap<QString, QString> noteByKey;

    /// The object's fields that have none of the known keys.
    QJsonObject in(QJsonObject object, const QStringList &known);
    QStringList notes() const { return noteByKey.values(); }
};

} // namespace combosheet
