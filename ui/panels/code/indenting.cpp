#include "ui/panels/code/indenting.h"

#include "ui/drawing/painting/syntax.h"

#include <QTextBlock>

namespace combosheet {
namespace {

constexpr int IndentWidth = 4;

QString indentOf(const QString &line)
{
    static const QRegularExpression visible(R"([^ \t]|$)");
    return line.left(line.indexOf(visible));
}

bool opensBlock(const QString &line, const CodeLanguage &language)
{
    return line.contains(patternOf(language.syntax.opensBlock, language));
}

/// Where Enter would have put this line, had it been the first to follow the one above.
qsizetype usualIndentOf(QTextBlock block, const CodeLanguage &language)
{
    do
        block = block.previous();
    while (block.isValid() && block.text().trimmed().isEmpty());
    return indentOf(block.text()).size() + (opensBlock(block.text(), language) ? IndentWidth : 0);
}

void shiftLine(const QTextBlock &block, int direction)
{
    const QString indent = indentOf(block.text());
    const int width = static_cast<int>(indent.size());
    QTextCursor edge(block);
    if (direction > 0)
        return edge.insertText(
            indent.contains('\t') ? "\t" : QString(IndentWidth - width % IndentWidth, ' '));
    const int surplus = indent.startsWith('\t') ? 1 : (width - 1) % IndentWidth + 1;
    edge.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, std::min(width, surplus));
    edge.removeSelectedText();
}

} // namespace

void breakLine(QTextCursor caret, const CodeLanguage &language)
{
    caret.beginEditBlock();
    caret.removeSelectedText();
    const QTextBlock block = caret.block();
    if (caret.atBlockEnd()
        && block.text().contains(patternOf(language.syntax.closesBlock, language))
        && indentOf(block.text()).size() == usualIndentOf(block, language))
        shiftLine(block, -1);

    const QString before = block.text().left(caret.positionInBlock());
    caret.insertText('\n' + indentOf(before));
    if (opensBlock(before, language))
        shiftLine(caret.block(), 1);
    caret.endEditBlock();
}

void shiftLines(QTextCursor caret, int direction)
{
    const int end = caret.hasSelection() ? caret.selectionEnd() - 1 : caret.position();
    const int last = caret.document()->findBlock(end).blockNumber();
    caret.beginEditBlock();
    for (QTextBlock block = caret.document()->findBlock(caret.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next())
        shiftLine(block, direction);
    caret.endEditBlock();
}

bool isInIndent(const QTextCursor &caret)
{
    return !caret.hasSelection() && !caret.atBlockStart()
           && caret.positionInBlock() <= indentOf(caret.block().text()).size();
}

} // namespace combosheet
