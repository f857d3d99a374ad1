#pragma once

#include "core/code/language.h"
#include "ui/drawing/painting/code_painter.h"

#include <QPlainTextEdit>

class QMenu;

namespace combosheet {

class Completion;

/// Code, with line numbers and a margin for breakpoints. It shows what it is told
/// of a run, and knows nothing of one. Lines count from 1.
class CodeEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    struct Marks
    {
        int litLine = 0;
        QMap<int, BreakpointDot> dots;
        QMap<int, QString> errors;
    };

    CodeEditor();

    void setLanguage(const CodeLanguage &language);
    const CodeLanguage &language() const { return *m_language; }
    /// Exactly as typed, with "\n" for a line break.
    QString code() const;
    /// Replaces only what differs, so that the caret stays. It cannot be undone here: that could
    /// pass somebody else's code off as the user's own typing.
    void updateCode(const QString &code);
    void setMarks(const Marks &marks);
    const Marks &marks() const { return m_marks; }
    int caretLine() const;
    void goToLine(int line);
    void goToOtherBracket();
    void completeName();

    /// Gives the words to show over a name, or over a name with its brackets. Empty for none.
    std::function<QString(const QString &)> describe;
    /// For completion: names that are not in this text, nor the language's own.
    std::function<QStringList()> otherNames = [] { return QStringList(); };

signals:
    void marginClicked(int line);
    /// Over the text, but not over the margin. It comes first.
    void aboutToShowEditMenu(QMenu *menu);
    void aboutToShowMenu(QMenu *menu);

protected:
    bool viewportEvent(QEvent *event) override;
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    class Highlighter;
    class Margin;

    void placeMargin();
    void showMarks();
    QString tipAt(QPoint position) const;

    Margin *m_margin;
    Highlighter *m_highlighter = nullptr;
    const CodeLanguage *m_language = codeLanguages().front();
    int m_textSize = 0;
    Marks m_marks;
    QList<QTextEdit::ExtraSelection> m_markedLines;
    Completion *m_completion;
    bool m_hasBeenUsed = false;
};

} // namespace combosheet
