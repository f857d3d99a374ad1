#include "ui/panels/code/completion.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/code/code_editor.h"
#include "ui/panels/code/code_text.h"

#include <QKeyEvent>
#include <QLabel>

namespace combosheet {

Completion::Completion(CodeEditor &editor)
    : QListWidget(&editor), m_editor(editor),
      m_hint(makeLabel(Tr::tr("Press Tab to use this name"), "muted"))
{
    setObjectName("completion");
    setAccessibleName(Tr::tr("Complete the name"));
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_hint->setParent(this);
    m_hint->adjustSize();
    setViewportMargins(0, 0, 0, m_hint->height());
    connect(&editor, &CodeEditor::updateRequest, this, &Completion::followCaret);
    connect(this, &QListWidget::itemClicked, this, &Completion::take);
    connect(&editor, &CodeEditor::cursorPositionChanged, this, &QWidget::hide);
    hide();
}

void Completion::open()
{
    m_isWanted = true;
    followTyping();
}

void Completion::followTyping()
{
    constexpr int MostRows = 6;
    const CodeLanguage &language = m_editor.language();
    const int position = m_editor.textCursor().position();
    QString code = m_editor.code();
    const std::optional<QString> typed = nameBefore(position, code, language);
    m_typedLength = static_cast<int>(typed.value_or(QString()).size());
    if (!typed || m_editor.isReadOnly() || (!m_isWanted && m_typedLength < 2))
        return hide();

    // The user's own names come first.
    QStringList known = namesIn(code.remove(position - m_typedLength, m_typedLength), language);
    known.sort(Qt::CaseInsensitive);
    known << m_editor.otherNames()
          << (language.syntax.builtIns + ' ' + language.syntax.keywords)
                 .split(' ', Qt::SkipEmptyParts);
    const Qt::CaseSensitivity sensitivity =
        language.ignoresCase ? Qt::CaseInsensitive : Qt::CaseSensitive;
    QStringList names;
    for (const QString &name : std::as_const(known)) {
        if (name.startsWith(*typed, Qt::CaseInsensitive) && !names.contains(name, sensitivity))
            names << name;
    }
    if (names.isEmpty() || (!m_isWanted && names.contains(*typed, sensitivity)))
        return hide();

    clear();
    addItems(names);
    setCurrentRow(0);
    setFont(m_editor.font());
    resize(std::max(sizeHintForColumn(0), m_hint->width()) + zoomed(30),
           std::min(count(), MostRows) * sizeHintForRow(0) + m_hint->height() + 2 * frameWidth());
    m_hint->move(zoomed(4), height() - m_hint->height() - frameWidth());
    followCaret();
    show();
    raise();
}

void Completion::followCaret()
{
    const QRect caret = m_editor.cursorRect().translated(m_editor.viewport()->pos());
    const int typedWidth = m_typedLength * m_editor.fontMetrics().horizontalAdvance('0');
    move(std::min(caret.left() - typedWidth, m_editor.width() - width()),
         caret.bottom() + height() < m_editor.height() ? caret.bottom() + 1
                                                       : caret.top() - height());
}

bool Completion::takeKey(const QKeyEvent &key)
{
    m_isWanted = m_isWanted && isVisible();
    if (!isVisible())
        return false;
    if (key.key() == Qt::Key_Escape) {
        hide();
    } else if (key.key() == Qt::Key_Down || key.key() == Qt::Key_Up) {
        setCurrentRow((currentRow() + (key.key() == Qt::Key_Down ? 1 : count() - 1)) % count());
        m_isWanted = true;
    } else if (key.key() == Qt::Key_Tab || (isEnterKey(key) && m_isWanted)) {
        take();
    } else {
        m_isWanted = m_isWanted
                     && (key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Shift
                         || key.text().contains(QRegularExpression(R"(\w)")));
        return false;
    }
    return true;
}

void Completion::take()
{
    QTextCursor caret = m_editor.textCursor();
    caret.setPosition(caret.position() - m_typedLength, QTextCursor::KeepAnchor);
    caret.insertText(currentItem()->text());
    m_editor.setTextCursor(caret);
    hide();
}

} // namespace combosheet
