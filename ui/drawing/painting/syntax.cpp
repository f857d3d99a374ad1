#include "ui/drawing/painting/syntax.h"

namespace combosheet {

QRegularExpression patternOf(const QString &pattern, const CodeLanguage &language)
{
    QRegularExpression::PatternOptions options = QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, language.ignoresCase);
    return QRegularExpression(pattern.isEmpty() ? "(?!)" : pattern, options);
}

Syntax::Syntax(const CodeLanguage &language)
{
    const auto sourceOf = [&](const QString &part) { return patternOf(part, language).pattern(); };
    const CodeLanguage::Syntax &syntax = language.syntax;
    m_token = patternOf(
        QString(R"((?<comment>%1)|(?<string>%2)|(?<!\.)\b(?<keyword>%3)\b|\b(?<number>\d[\d.]*))")
            .arg(sourceOf(syntax.comment), sourceOf(syntax.string),
                 sourceOf(syntax.keywords).replace(' ', '|')),
        language);
}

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

QString Syntax::bareCode(const QString &text) const
{
    QStringList lines = text.split('\n');
    for (int openQuote = 0; QString & line : lines) {
        for (const auto &[kind, from, to] : spansIn(line, openQuote)) {
            if (kind != Span::Kind::Keyword)
                line.replace(from, to - from, QString(to - from, u'·'));
        }
    }
    return lines.join('\n');
}

} // namespace combosheet
