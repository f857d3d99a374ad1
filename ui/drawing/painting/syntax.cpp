#include "ui/drawing/painting/syntax.h"

namespace combosheet {

static QString tokenPattern(const char *comment, const char *string, QString keywords)
{
    return QString(
               R"((?<comment>%1)|(?<string>%2)|(?<!\.)\b(?<keyword>%3)\b|\b(?<number>\d[\d.]*))")
        .arg(comment, string, keywords.replace(' ', '|'));
}

static QRegularExpression tokensOf(bool isPython)
{
    if (isPython) {
        return QRegularExpression(
            tokenPattern("#.*", R"((?<long>"""|''')|"(\\.|[^"])*"?|'(\\.|[^'])*'?)",
                         "and as assert break class continue def del elif else except False "
                         "finally for from global if import in is lambda None nonlocal not or pass "
                         "raise return True try while with yield"),
            QRegularExpression::UseUnicodePropertiesOption);
    }
    return QRegularExpression(
        tokenPattern(
            R"('.*|\bRem\b.*)", R"("[^"]*"?)",
            "And As Attribute Base Boolean ByRef Byte ByVal Call Case Const Declare Dim Do "
            "Double Each Else ElseIf Empty End Enum Erase Error Exit Explicit False For "
            "Function GoTo If In Integer Is Let Like Long LongLong Loop Mod New Next Not "
            "Nothing Object On Option Optional Or Preserve Private Property Public ReDim "
            "Resume Select Set Single Static Step Stop String Sub Then To True Type Until "
            "Variant Wend While With Xor"),
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);
}

Syntax::Syntax(bool isPython) : m_token(tokensOf(isPython)) {}

QList<Syntax::Span> Syntax::spansIn(const QString &line, int &openQuote) const
{
    QList<Span> spans;
    for (int at = 0; at < line.size(); at = spans.last().to) {
        if (openQuote != 0) {
            const qsizetype close = line.indexOf(QString(3, QChar(openQuote)), at);
            spans << Span{Span::Kind::Literal, at,
                          static_cast<int>(close < 0 ? line.size() : close + 3)};
            openQuote = close < 0 ? openQuote : 0;
            continue;
        }
        const QRegularExpressionMatch token = m_token.match(line, at);
        if (!token.hasMatch())
            break;
        spans << Span{token.hasCaptured("comment")   ? Span::Kind::Comment
                      : token.hasCaptured("keyword") ? Span::Kind::Keyword
                                                     : Span::Kind::Literal,
                      static_cast<int>(token.capturedStart()),
                      static_cast<int>(token.capturedEnd())};
        if (token.hasCaptured("long"))
            openQuote = token.captured().front().unicode();
    }
    return spans;
}

} // namespace combosheet
