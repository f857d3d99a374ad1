#include "core/io/parsing.h"

#include "core/io/text_decoding.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace combosheet {

QString excerptOf(const QString &text)
{
    constexpr int Longest = 40;
    QString shown = text.size() > Longest ? text.left(Longest) + "..." : text;
    std::replace_if(
        shown.begin(), shown.end(),
        [](QChar character) { return character.category() == QChar::Other_Control; }, u' ');
    return shown;
}

QStringList parseList(const QString &text)
{
    static const QRegularExpression separator(R"([\s,;])");
    return plainForm(text).split(separator, Qt::SkipEmptyParts);
}

void failChoice(const QString &what, const QString &text, const QString &allowed)
{
    fail(Tr::tr("%1 is \"%2\"; it must be one of: %3.").arg(what, excerptOf(text), allowed));
}

long long parseInteger(const QString &what, const QString &text, long long least, long long most)
{
    bool isNumber = false;
    const long long number = plainForm(text).toLongLong(&isNumber);
    if (!isNumber || number < least || number > most)
        fail(Tr::tr("%1 is \"%2\"; it must be a whole number from %3 to %4.")
                 .arg(what, excerptOf(text), QString::number(least), QString::number(most)));
    return number;
}

} // namespace combosheet
