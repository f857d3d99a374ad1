#include "ui/panels/code/find_bar.h"

#include "core/io/tr.h"
#include "ui/drawing/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace combosheet {

FindBar::FindBar(QPlainTextEdit &editor)
    : m_editor(editor), m_field(new QLineEdit), m_count(makeLabel({}, "muted"))
{
    m_field->setObjectName("code-find-field");
    m_field->setPlaceholderText(Tr::tr("Find in the code"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_count->setObjectName("code-find-count");
    QBoxLayout *row = layOut(makeRow(this, 4), {{m_field, 1}, m_count});
    row->addWidget(makeButton(Tr::tr("Previous"), [this] { search(Start::Previous); }));
    row->addWidget(makeButton(Tr::tr("Next"), [this] { search(Start::Next); }));
    row->addWidget(makeButton(Tr::tr("Close"), [this] { dismiss(); }));
    connect(m_field, &QLineEdit::textEdited, this, [this] { search(Start::Here); });
    hide();
}

void FindBar::open()
{
    if (m_editor.textCursor().hasSelection())
        m_field->setText(m_editor.textCursor().selectedText());
    show();
    m_field->selectAll();
    m_field->setFocus();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (isEnterKey(*event))
        search(event->modifiers() & Qt::ShiftModifier ? Start::Previous : Start::Next);
}

void FindBar::search(Start start)
{
    const QString wanted = m_field->text();
    const QTextDocument &text = *m_editor.document();
    const QTextCursor caret = m_editor.textCursor();
    const bool isBack = start == Start::Previous;
    const auto flags = isBack ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor found = text.find(
        wanted, start == Start::Next ? caret.selectionEnd() : caret.selectionStart(), flags);
    if (found.isNull())
        found = text.find(wanted, isBack ? text.characterCount() - 1 : 0, flags);
    if (!found.isNull())
        m_editor.setTextCursor(found);
    m_count->setText(
        wanted.isEmpty()
            ? QString()
            : Tr::tr("found: %1").arg(text.toPlainText().count(wanted, Qt::CaseInsensitive)));
}

void FindBar::dismiss()
{
    hide();
    m_editor.setFocus();
}

} // namespace combosheet
