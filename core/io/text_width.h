#pragma once

#include <QRegularExpression>

#include <algorithm>

namespace combosheet {

/// In a terminal or an editor, where a Japanese character takes two.
inline qsizetype columnsTakenBy(const QString &text)
{
    const auto isWide = [](QChar character) {
        const bool isHalfWidthKana = character >= u'｡' && character <= u'ﾟ';
        return character >= u'⺀' && !character.isSurrogate() && !isHalfWidthKana;
    };
    return text.size() + std::ranges::count_if(text, isWide);
}

/// The parts between which a line may break. Japanese has few spaces, so it also breaks after
/// punctuation and after a particle, but never inside a word.
inline QStringList partsToWrap(const QString &text)
{
    static const QRegularExpression place(
        "(?<= )(?![ ぁ-ん個行列段色])|(?<=[、。のをにはがでとも])(?![ "
        "ぁ-ん、。）」])|(?<=[、。])(?=[ぁ-ん])");
    return text.split(place, Qt::SkipEmptyParts);
}

} // namespace combosheet
