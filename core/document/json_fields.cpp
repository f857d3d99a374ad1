#include "core/document/json_fields.h"

#include "core/io/input_limits.h"
#include "core/io/parsing.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

#include <QJsonDocument>

namespace combosheet {

/// Qt's own limit is far deeper than any document needs.
static void checkNesting(const QByteArray &json)
{
    int depth = 0;
    bool isInString = false;
    for (qsizetype index = 0; index < json.size(); ++index) {
        const char byte = json[index];
        if (byte == '"')
            isInString = !isInString;
        else if (isInString)
            index += byte == '\\' ? 1 : 0;
        else if (byte == ']' || byte == '}')
            --depth;
        else if ((byte == '[' || byte == '{') && ++depth > MaxJsonDepth)
            fail(Tr::tr("The JSON is nested more than %1 deep.").arg(MaxJsonDepth));
    }
}

QJsonObject parseJsonObject(const QByteArray &json)
{
    checkNesting(json);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        fail(Tr::tr("The JSON is broken at line %1: %2.")
                 .arg(json.left(error.offset).count('\n') + 1)
                 .arg(error.errorString()));
    return document.object();
}

QString textIn(const QJsonValue &value, const QString &key)
{
    if (value.isBool())
        return value.toBool() ? "on" : "off";
    if (value.isDouble())
        return QString::number(value.toDouble(), 'g', 16);
    if (value.isArray() || value.isObject())
        fail(Tr::tr("\"%1\" must be text or a number.").arg(key));
    return value.toString();
}

int integerIn(const QJsonValue &value, const QString &key, int least, int most)
{
    if (value.isUndefined() || value.isNull())
        return least;
    return static_cast<int>(parseInteger(key, textIn(value, key), least, most));
}

QJsonArray listIn(const QJsonObject &object, const QString &key)
{
    if (!object[key].isArray() && !object[key].isUndefined() && !object[key].isNull())
        fail(Tr::tr("\"%1\" must be a list in square brackets.").arg(key));
    return object[key].toArray();
}

QJsonObject objectIn(const QJsonValue &value, const QString &key)
{
    if (!value.isObject())
        fail(Tr::tr("\"%1\" must hold fields in curly brackets.").arg(key));
    return value.toObject();
}

QString joinedIn(const QJsonObject &object, const QString &key, QChar separator)
{
    if (!object[key].isArray())
        return textIn(object[key], key);
    QStringList parts;
    for (const QJsonValue part : object[key].toArray())
        parts << textIn(part, key);
    return parts.join(separator);
}

Board boardIn(const QJsonObject &object, const QString &key, const Game &game)
{
    QStringList rows = plainForm(joinedIn(object, key, '/')).split('/');
    for (QString &row : rows)
        row = row.trimmed();
    return fromLetters(rows.join('/').toStdString(), game);
}

} // namespace combosheet
