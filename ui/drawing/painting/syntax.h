#pragma once

#include <QRegularExpression>

namespace combosheet {

/// Finds what to colour in lines of VBA or Python.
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

    explicit Syntax(bool isPython);

    /// `openQuote` is the quotation mark of a Python string that is open between lines, or else 0.
    QList<Span> spansIn(const QString &line, int &openQuote) const;

private:
    QRegularExpression m_token;
};

} // namespace combosheet
