#pragma once

#include "ui/drawing/painting/syntax.h"

#include <QSyntaxHighlighter>

namespace combosheet {

/// Colours the keywords, numbers, strings and comments of VBA or Python.
class Highlighter : public QSyntaxHighlighter
{
public:
    Highlighter(bool isPython, QObject *parent);

protected:
    void highlightBlock(const QString &text) override;

private:
    Syntax m_syntax;
};

} // namespace combosheet
