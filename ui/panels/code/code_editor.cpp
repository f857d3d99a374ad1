#include "ui/panels/code/code_editor.h"

#include "core/io/tr.h"
#include "core/model/text_change.h"
#include "ui/drawing/painting/syntax.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/code/code_text.h"
#include "ui/panels/code/completion.h"
#include "ui/panels/code/indenting.h"

#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QToolTip>

namespace combosheet {

static QTextCursor startOfWords(const QTextBlock &block)
{
    QTextCursor start(block);
    while (!start.atBlockEnd() && block.text().at(start.positionInBlock()).isSpace())
        start.movePosition(QTextCursor::Right);
    return start;
}

class CodeEditor::Highlighter : public QSyntaxHighlighter
{
public:
    Highlighter(const CodeLanguage &language, QObject *parent)
        : QSyntaxHighlighter(parent), m_syntax(language)
    {
    }

protected:
    void highlightBlock(const QString &text) override
    {
        const Theme &theme = currentTheme();
        const QColor colorOfKind[] = {theme.accent, theme.literal, theme.good};
        int openQuote = std::max(0, previousBlockState());
        for (const Syntax::Span &span : m_syntax.spansIn(text, openQuote))
            setFormat(span.from, span.to - span.from, colorOfKind[static_cast<int>(span.kind)]);
        setCurrentBlockState(openQuote);
    }

private:
    Syntax m_syntax;
};

class CodeEditor::Margin : public QWidget
{
public:
    explicit Margin(CodeEditor &editor) : QWidget(&editor), m_editor(editor)
    {
        setObjectName("code-margin");
        setCursor(Qt::PointingHandCursor);
        setToolTip(Tr::tr("Toggle breakpoint"));
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const Theme &theme = currentTheme();
        const Marks &marks = m_editor.m_marks;
        QPainter painter(this);
        painter.setFont(m_editor.font());
        for (QTextBlock block = m_editor.firstVisibleBlock(); block.isValid();
             block = block.next()) {
            const int line = block.blockNumber() + 1;
            const QRect start = m_editor.cursorRect(QTextCursor(block));
            const QRectF row(0, start.top(), width(), start.height());
            if (row.top() > height())
                break;
            const bool isLit = line == marks.litLine;
            const bool isWrong = marks.errors.contains(line);
            if (isLit || isWrong)
                painter.fillRect(row, isWrong ? theme.badTint : theme.accentTint);
            painter.setPen(isWrong ? theme.bad : isLit ? theme.text : theme.faintText);
            painter.drawText(row.adjusted(0, 0, -zoomed(7), 0), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(line));
            if (marks.dots.contains(line))
                paintDot(painter, {row.left() + zoomed(10), row.center().y()}, marks.dots[line],
                         zoomed(45) / 10.0, theme);
        }
    }

    void mousePressEvent(QMouseEvent *event) override
    {
        m_editor.setTextCursor(m_editor.cursorForPosition({0, event->pos().y()}));
        if (event->button() == Qt::LeftButton)
            emit m_editor.marginClicked(m_editor.caretLine());
    }

    void contextMenuEvent(QContextMenuEvent *event) override
    {
        QMenu menu(this);
        emit m_editor.aboutToShowMenu(&menu);
        menu.exec(event->globalPos());
    }

private:
    CodeEditor &m_editor;
};

CodeEditor::CodeEditor() : m_margin(new Margin(*this)), m_completion(new Completion(*this))
{
    setAccessibleName(Tr::tr("Code"));
    setRole(this, "bare");
    setLineWrapMode(NoWrap);
    setFont(codeFont(zoomed(13)));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeMargin);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::showMarks);
}

void CodeEditor::setLanguage(const CodeLanguage &language)
{
    m_language = &language;
    delete std::exchange(m_highlighter, new Highlighter(language, this));
    m_highlighter->setDocument(document());
    document()->setDefaultFont(font());
    placeMargin();
}

QString CodeEditor::code() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void CodeEditor::updateCode(const QString &wanted)
{
    const QString shown = code();
    if (shown == wanted)
        return;
    const auto [at, removed, added] = changeBetween(shown, wanted);
    QTextCursor change(document());
    change.setPosition(at);
    change.setPosition(at + removed, QTextCursor::KeepAnchor);
    change.insertText(wanted.sliced(at, added));
    document()->clearUndoRedoStacks();
}

void CodeEditor::setMarks(const Marks &marks)
{
    m_marks = marks;
    QList<QTextEdit::ExtraSelection> selections;
    const auto select = [&](int line, const QTextCharFormat &format) {
        const QTextBlock block = document()->findBlockByNumber(line - 1);
        if (!block.isValid())
            return;
        QTextCursor words = startOfWords(block);
        if (!format.hasProperty(QTextFormat::FullWidthSelection))
            words.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        selections << QTextEdit::ExtraSelection{words, format};
    };
    QTextCharFormat lit;
    lit.setBackground(currentTheme().accentTint);
    lit.setProperty(QTextFormat::FullWidthSelection, true);
    select(marks.litLine, lit);
    QTextCharFormat wrong;
    wrong.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wrong.setUnderlineColor(currentTheme().bad);
    for (const int line : marks.errors.keys())
        select(line, wrong);
    m_markedLines = selections;
    showMarks();
    m_margin->update();
}

void CodeEditor::showMarks()
{
    QList<QTextEdit::ExtraSelection> selections = m_markedLines;
    if (const std::optional<BracketPair> pair =
            bracketsAt(textCursor().position(), code(), *m_language)) {
        QTextCharFormat format;
        format.setBackground(pair->partner ? currentTheme().border : currentTheme().badTint);
        format.setForeground(pair->partner ? currentTheme().text : currentTheme().bad);
        format.setFontUnderline(pair->partner.has_value());
        for (const int position : {pair->here, pair->partner.value_or(pair->here)}) {
            QTextCursor bracket(document());
            bracket.setPosition(position);
            bracket.setPosition(position + 1, QTextCursor::KeepAnchor);
            selections << QTextEdit::ExtraSelection{bracket, format};
        }
    }
    setExtraSelections(selections);
}

void CodeEditor::goToOtherBracket()
{
    QTextCursor caret = textCursor();
    if (const std::optional<BracketPair> pair = bracketsAt(caret.position(), code(), *m_language);
        pair && pair->partner) {
        caret.setPosition(*pair->partner + 1);
        setTextCursor(caret);
    }
}

void CodeEditor::completeName()
{
    m_completion->open();
}

int CodeEditor::caretLine() const
{
    return textCursor().blockNumber() + 1;
}

void CodeEditor::goToLine(int line)
{
    const QTextCursor caret =
        startOfWords(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
    const bool isInSight = viewport()->rect().contains(cursorRect(caret));
    setTextCursor(caret);
    if (!isInSight)
        centerCursor();
}

QString CodeEditor::tipAt(QPoint position) const
{
    static const QRegularExpression name(
        R"((?<!\w)\w+(?=((?:\((?:[^()]|(?1))*\)|\[(?:[^][]|(?1))*\])*)))",
        QRegularExpression::UseUnicodePropertiesOption);
    const QTextCursor under = cursorForPosition(position);
    if (m_marks.errors.contains(under.blockNumber() + 1) || !describe)
        return m_marks.errors.value(under.blockNumber() + 1);
    if (std::abs(cursorRect(under).x() - position.x()) > fontMetrics().height())
        return {}; // Beyond the line's end.
    for (const QRegularExpressionMatch &word : name.globalMatch(under.block().text())) {
        if (word.capturedStart() <= under.positionInBlock()
            && under.positionInBlock() <= word.capturedEnd()) {
            const QString item = describe(word.captured() + word.captured(1));
            return item.isEmpty() ? describe(word.captured()) : item;
        }
    }
    return {};
}

bool CodeEditor::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString tip = withoutBackticks(tipAt(help->pos()));
    QToolTip::showText(help->globalPos(),
                       tip.isEmpty() ? tip : Qt::convertFromPlainText(tip, Qt::WhiteSpaceNormal),
                       this);
    return true;
}

// Page Up and Page Down scroll the code for someone who works in it. Otherwise, and always in a
// presentation, they are a clicker's, and turn the lesson's page. Without an undo of its own, the
// editor leaves those keys to the window.
bool CodeEditor::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto &key = *static_cast<QKeyEvent *>(event);
        const bool isPaging = key.matches(QKeySequence::MoveToNextPage)
                              || key.matches(QKeySequence::MoveToPreviousPage);
        if ((isPaging && m_hasBeenUsed && !window()->isFullScreen())
            || (key.key() == Qt::Key_Escape && m_completion->isVisible())) {
            event->accept();
            return true;
        }
        if (!isUndoRedoEnabled()
            && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)))
            return false;
    }
    return QPlainTextEdit::event(event);
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    m_hasBeenUsed = true;
    if (m_completion->takeKey(*event))
        return;
    const int key = isReadOnly() ? 0 : event->key();
    const bool isCompleting = m_completion->isVisible();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        breakLine(textCursor(), *m_language);
    } else if (key == Qt::Key_Tab) {
        shiftLines(textCursor(), 1);
    } else if (key == Qt::Key_Backtab || (key == Qt::Key_Backspace && isInIndent(textCursor()))) {
        shiftLines(textCursor(), -1);
    } else {
        const int before = textCursor().position();
        QPlainTextEdit::keyPressEvent(event);
        const bool isTyped = !event->text().isEmpty() && event->text().front().isPrint()
                             && textCursor().position() != before;
        if (isTyped || (isCompleting && key == Qt::Key_Backspace))
            m_completion->followTyping();
        return;
    }
    horizontalScrollBar()->setValue(0);
    ensureCursorVisible();
}

void CodeEditor::mousePressEvent(QMouseEvent *event)
{
    m_hasBeenUsed = true;
    QPlainTextEdit::mousePressEvent(event);
}

void CodeEditor::focusOutEvent(QFocusEvent *event)
{
    m_completion->hide();
    QPlainTextEdit::focusOutEvent(event);
}

void CodeEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    const int size = std::clamp(width() / 48, zoomed(13), zoomed(18));
    if (std::exchange(m_textSize, size) != size)
        setStyleSheet(QString("QPlainTextEdit { font-size: %1px; }").arg(size));
    placeMargin();
    if (hasFocus() && event->size().height() < event->oldSize().height())
        ensureCursorVisible(); // A banner must not push away the line that is being typed.
}

void CodeEditor::contextMenuEvent(QContextMenuEvent *event)
{
    if (!textCursor().hasSelection() && event->reason() == QContextMenuEvent::Mouse)
        setTextCursor(cursorForPosition(event->pos()));
    const std::unique_ptr<QMenu> menu(createStandardContextMenu());
    menu->addSeparator();
    emit aboutToShowEditMenu(menu.get());
    menu->addSeparator();
    emit aboutToShowMenu(menu.get());
    menu->exec(event->globalPos());
}

void CodeEditor::placeMargin()
{
    const int digit = fontMetrics().horizontalAdvance('0');
    const int digits = static_cast<int>(QString::number(std::max(10, blockCount())).size());
    const int marginWidth = zoomed(26) + digits * digit;
    setTabStopDistance(4 * digit);
    setViewportMargins(marginWidth, 0, 0, 0);
    m_margin->setGeometry(0, 0, marginWidth, viewport()->height());
}

} // namespace combosheet
