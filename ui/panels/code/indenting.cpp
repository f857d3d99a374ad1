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

QList<QTextBlock> selectedLines(const QTextCursor &caret)
{
    const int end = caret.hasSelection() ? caret.selectionEnd() - 1 : caret.position();
    QList<QTextBlock> lines;
    for (QTextBlock block = caret.document()->findBlock(caret.selectionStart());
         block.isValid() && block.position() <= end; block = block.next())
        lines << block;
    return lines;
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
    caret.beginEditBlock();
    for (const QTextBlock &line : selectedLines(caret))
        shiftLine(line, direction);
    caret.endEditBlock();
}

void toggleComments(QTextCursor caret, const CodeLanguage &language)
{
    const QString &mark = language.commentMark;
    QList<QTextBlock> lines = selectedLines(caret);
    if (lines.size() > 1)
        lines.removeIf([](const QTextBlock &line) { return line.text().trimmed().isEmpty(); });
    bool areComments = true;
    qsizetype margin = std::numeric_limits<int>::max(); // The marks stand one under another.
    for (const QTextBlock &line : std::as_const(lines)) {
        areComments = areComments && line.text().trimmed().startsWith(mark);
        margin = std::min(margin, indentOf(line.text()).size());
    }

    caret.beginEditBlock();
    for (const QTextBlock &line : std::as_const(lines)) {
        const qsizetype start = areComments ? indentOf(line.text()).size() : margin;
        const bool hasSpace = line.text().sliced(start).startsWith(mark + ' ');
        const int length = areComments ? static_cast<int>(mark.size()) + (hasSpace ? 1 : 0) : 0;
        QTextCursor edge(line);
        edge.setPosition(line.position() + static_cast<int>(start));
        edge.setPosition(edge.position() + length, QTextCursor::KeepAnchor);
        edge.insertText(areComments ? QString() : mark + ' ');
    }
    caret.endEditBlock();
}

bool isInIndent(const QTextCursor &caret)
{
    return !caret.hasSelection() && !caret.atBlockStart()
           && caret.positionInBlock() <= indentOf(caret.block().text()).size();
}

} // namespace combosheet
