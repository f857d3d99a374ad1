#pragma once

#include "core/model/choice.h"

#include <QStringList>

namespace combosheet {

/// Reads a whole number. Throws Error, naming `what` and the range.
long long parseInteger(const QString &what, const QString &text, long long least, long long most);

/// "a, b" and "a b" are a and b.
QStringList parseList(const QString &text);

/// Someone's text, short and on one line, for a message.
QString excerptOf(const QString &text);

[[noreturn]] void failChoice(const QString &what, const QString &text, const QString &allowed);

/// Reads an enumeration's key. Throws Error, naming `what` and the keys.
template<typename Enum>
Enum parseChoice(const QString &what, const QString &text)
{
    if (const std::optional<Enum> value = fromKey<Enum>(text.toStdString()))
        return *value;
    failChoice(what, text, QString::fromStdString(allKeys<Enum>()));
}

/// The same for a list of games, phases or methods.
template<typename Thing>
const Thing *parseKey(const QString &what, const QString &text,
                      const std::vector<const Thing *> &things)
{
    if (const Thing *thing = findByKey(things, text.toStdString()))
        return thing;
    failChoice(what, text, QString::fromStdString(keysOf(things)));
}

} // namespace combosheet
