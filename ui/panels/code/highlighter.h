#pragma once

#include "ui/drawing/painting/syntax.h"

#include <QSyntaxHighlighter>

namespace combosheet {

/// Colours the keywords, numbers, strings and comments of code.
class Highlighter : public QSyntaxHighlighter
{
public:
    Highlighter(const CodeLanguage &language, QObject *parent);

protected:
    void highlightBlock(const QString &text) override;

private:
    Syntax m_syntax;
};

} // namespace combosheet
