#include "ui/panels/code/find_bar.h"

#include "core/io/tr.h"
#include "ui/drawing/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace combosheet {

static QLineEdit *makeFindField(const char *name, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    return field;
}

FindBar::FindBar(QPlainTextEdit &editor)
    : m_editor(editor), m_field(makeFindField("code-find-field", Tr::tr("Find in the code"))),
      m_count(makeLabel({}, "muted")),
      m_replacement(makeFindField("code-replace-field", Tr::tr("Replace with"))),
      m_replacing(new QWidget)
{
    m_count->setObjectName("code-find-count");
    QToolButton *options = makeMenuButton([this](QMenu &menu) {
        for (const auto &[flag, text] :
             {std::pair(QTextDocument::FindCaseSensitively, Tr::tr("Match upper and lower case")),
              {QTextDocument::FindWholeWords, Tr::tr("Only whole names")}}) {
            addChoice(menu, text, m_options.testFlag(flag), [this, option = flag] {
                m_options ^= option;
                search(Start::Here);
            });
        }
    });
    options->setObjectName("code-find-options");
    options->setText(" ▾ ");
    options->setAccessibleName(Tr::tr("How to search"));
    setRole(options, "");
    QBoxLayout *finding =
        layOut(makeRow(), {{m_field, 1},
                           m_count,
                           options,
                           makeButton(Tr::tr("Previous"), [this] { search(Start::Previous); }),
                           makeButton(Tr::tr("Next"), [this] { search(Start::Next); }),
                           makeButton(Tr::tr("Close"), [this] { dismiss(); })});
    layOut(makeRow(m_replacing), {{m_replacement, 1},
                                  makeButton(Tr::tr("Replace this one"), [this] { replaceOne(); }),
                                  makeButton(Tr::tr("Replace all"), [this] { replaceAll(); })});
    layOut(makeColumn(this, 4, 4), {finding, m_replacing});
    setTabOrder(m_field, m_replacement);
    connect(m_field, &QLineEdit::textEdited, this, [this] { search(Start::Here); });
    hide();
}

void FindBar::open(Purpose purpose)
{
    if (m_editor.textCursor().hasSelection())
        m_field->setText(m_editor.textCursor().selectedText());
    m_replacing->setVisible(purpose == Purpose::Replace && !m_editor.isReadOnly());
    m_count->clear();
    show();
    m_field->selectAll();
    m_field->setFocus();
}

bool FindBar::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride
        || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return QWidget::event(event);
    event->accept();
    return true;
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (isEnterKey(*event) && m_replacement->hasFocus())
        replaceOne();
    else if (isEnterKey(*event))
        search(event->modifiers() & Qt::ShiftModifier ? Start::Previous : Start::Next);
}

// Qt's own "whole words" would find `row` in `last_row`.
QList<FindBar::Match> FindBar::matches() const
{
    QString pattern = QRegularExpression::escape(m_field->text());
    if (m_options.testFlag(QTextDocument::FindWholeWords))
        pattern = R"((?<!\w))" + pattern + R"((?!\w))";
    QRegularExpression::PatternOptions options = QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption,
                    !m_options.testFlag(QTextDocument::FindCaseSensitively));

    QList<Match> found;
    const QString text = m_editor.document()->toRawText();
    for (const QRegularExpressionMatch &match :
         QRegularExpression(pattern, options).globalMatch(text)) {
        if (match.capturedLength() > 0)
            found << Match{static_cast<int>(match.capturedStart()),
                           static_cast<int>(match.capturedEnd())};
    }
    return found;
}

QTextCursor FindBar::selectionOf(Match match) const
{
    QTextCursor place(m_editor.document());
    place.setPosition(match.start);
    place.setPosition(match.end, QTextCursor::KeepAnchor);
    return place;
}

void FindBar::search(Start start)
{
    const QList<Match> found = matches();
    m_count->setText(m_field->text().isEmpty() ? QString() : Tr::tr("found: %1").arg(found.size()));
    if (found.isEmpty())
        return;
    const QTextCursor caret = m_editor.textCursor();
    const int from = start == Start::Next ? caret.selectionEnd() : caret.selectionStart();
    const qsizetype next = std::ranges::lower_bound(found, from, {}, &Match::start) - found.begin();
    m_editor.setTextCursor(selectionOf(
        found[(next + (start == Start::Previous ? found.size() - 1 : 0)) % found.size()]));
}

void FindBar::replaceOne()
{
    QTextCursor caret = m_editor.textCursor();
    if (matches().contains(Match{caret.selectionStart(), caret.selectionEnd()}))
        caret.insertText(m_replacement->text());
    search(Start::Next);
}

void FindBar::replaceAll()
{
    QList<Match> found = matches();
    m_count->setText(Tr::tr("replaced: %1").arg(found.size()));
    QTextCursor whole = m_editor.textCursor();
    whole.beginEditBlock();
    while (!found.isEmpty())
        selectionOf(found.takeLast()).insertText(m_replacement->text());
    whole.endEditBlock();
    m_editor.setFocus(); // So that Ctrl+Z undoes this, and not the typing in a field.
}

void FindBar::dismiss()
{
    hide();
    m_editor.setFocus();
}

} // namespace combosheet
