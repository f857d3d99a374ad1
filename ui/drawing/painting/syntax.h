#pragma once

#include "core/code/language.h"

#include <QRegularExpression>

namespace combosheet {

/// Finds what to colour in lines of code.
class Syntax
{
public:
    struct Span
    {
        enum class Kind { Keyword, Literal, Comment };

        Kind kind;
        int from;
        int to;
    };

    explicit Syntax(const CodeLanguage &language);

    /// `openQuote` is the quotation mark of a string that is open between lines, or else 0.
    QList<Span> spansIn(const QString &line, int &openQuote) const;
    /// The text with a "·" for each character of a comment, a string or a number.
    QString bareCode(const QString &text) const;

private:
    QRegularExpression m_token;
};

/// One of a language's patterns, ready for use.
QRegularExpression patternOf(const QString &pattern, const CodeLanguage &language);

} // namespace combosheet
