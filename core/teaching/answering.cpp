#include "core/teaching/lesson.h"

#include "core/io/parsing.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"

namespace combosheet {

QString plainAnswer(const QString &typed)
{
    const QString plain = plainForm(typed).simplified().toLower();
    bool isNumber = false;
    const long long number = QString(plain).remove(',').toLongLong(&isNumber);
    return isNumber ? QString::number(number) : plain;
}

bool isRightAnswer(const LessonQuestion &question, const QString &answer)
{
    return plainAnswer(answer) == QString::number(question.answer);
}

QString replyToWrongAnswer(const LessonQuestion &question, const QString &answer, const Game &game,
                           const QString &language)
{
    const QString plain = plainAnswer(answer);
    if (question.wrong.contains(plain))
        return question.wrong[plain].in(language);
    if (question.kind == LessonQuestion::Kind::Choice)
        return Tr::tr("It is not “%1”. Look at the sheet again.")
            .arg(question.choices[plain.toInt() - 1].in(language));

    bool isNumber = false;
    const long long number = plain.toLongLong(&isNumber);
    if (isNumber)
        return (number < question.answer ? Tr::tr("%1 is too small.") : Tr::tr("%1 is too large."))
            .arg(number);
    const auto isItsName = [&](const OrbKind &kind) {
        return plain == kind.name.english() || plain == toQString(kind.name());
    };
    if (std::ranges::any_of(game.orbs, isItsName))
        return Tr::tr("“%1” is a colour's name, and the answer is a number.").arg(plain);
    return plain.isEmpty() ? Tr::tr("Type a number first.")
                           : Tr::tr("“%1” is not a whole number.").arg(excerptOf(answer));
}

} // namespace combosheet
