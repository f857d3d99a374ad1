#include "ui/panels/code/highlighter.h"

#include "ui/drawing/theme/appearance.h"

namespace combosheet {

Highlighter::Highlighter(const CodeLanguage &language, QObject *parent)
    : QSyntaxHighlighter(parent), m_syntax(language)
{
}

void Highlighter::highlightBlock(const QString &text)
{
    const Theme &theme = currentTheme();
    const QColor colorOfKind[] = {theme.accent, theme.literal, theme.good};
    int openQuote = std::max(0, previousBlockState());
    for (const Syntax::Span &span : m_syntax.spansIn(text, openQuote))
        setFormat(span.from, span.to - span.from, colorOfKind[static_cast<int>(span.kind)]);
    setCurrentBlockState(openQuote);
}

} // namespace combosheet
