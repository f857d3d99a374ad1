#include "core/io/tr.h"
#include "ui/panels/debugger/inspector_dock.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace combosheet {
namespace {

/// Each word typed is one step on the document's undo stack, and there is no other stack.
class NotesEditor : public QPlainTextEdit
{
public:
    explicit NotesEditor(Document &document)
        : QPlainTextEdit(document.board().notes), m_document(document)
    {
        setObjectName("notes");
        setAccessibleName(Tr::tr("Notes"));
        setPlaceholderText(Tr::tr("Notes on this board are saved with it."));
        setTabChangesFocus(true);
        setUndoRedoEnabled(false);
        connect(this, &QPlainTextEdit::textChanged, this, &NotesEditor::store);
        connect(&document, &Document::changed, this, &NotesEditor::followDocument);
    }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto *key = static_cast<QKeyEvent *>(event);
            if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
                return false; // Left to the Edit menu.
        }
        return QPlainTextEdit::event(event);
    }

private:
    void store()
    {
        const QString text = toPlainText();
        const int caret = textCursor().position();
        if (!m_wordEnd || std::abs(caret - *m_wordEnd) > 1)
            m_undoGroup = m_document.newUndoGroup();
        m_document.editBoard(
            Tr::tr("Edit notes"), [&](NamedBoard &board) { board.notes = text; }, m_undoGroup);
        const bool isInWord = caret > 0 && text[caret - 1].isLetterOrNumber();
        m_wordEnd = isInWord ? std::optional(caret) : std::nullopt;
    }

    void followDocument()
    {
        m_wordEnd.reset();
        const QString shown = toPlainText();
        const QString &notes = m_document.board().notes;
        if (shown == notes)
            return;
        const QSignalBlocker blocker(this);
        setPlainText(notes);
        // The caret goes to the end of what changed, so that typing can go on after an undo.
        const auto change =
            std::mismatch(notes.rbegin(), notes.rend(), shown.rbegin(), shown.rend());
        QTextCursor caret = textCursor();
        caret.setPosition(std::min(static_cast<int>(notes.rend() - change.first),
                                   document()->characterCount() - 1));
        if (hasFocus())
            setTextCursor(caret);
    }

    Document &m_document;
    Document::UndoGroup m_undoGroup = Document::UndoGroup::None;
    std::optional<int> m_wordEnd; ///< Where the last key left a word unfinished.
};

} // namespace

QWidget *makeNotesPage(Document &document)
{
    auto *page = new QWidget;
    page->setObjectName("notes-page");
    makeColumn(page, 4)->addWidget(new NotesEditor(document));
    return page;
}

} // namespace combosheet
