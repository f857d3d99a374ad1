#pragma once

#include <QString>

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

} // namespace combosheet
