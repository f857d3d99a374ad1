#include "core/formats/tr.h"
#include "ui/debugger/inspector_pages.h"
#include "ui/document/session.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace combosheet {

QWidget *makeNotesPage(Session &session)
{
    Document &document = session.document();
    auto *page = new QWidget;
    auto *editor = new QPlainTextEdit(document.board().notes);
    editor->setObjectName("notes");
    editor->setAccessibleName(Tr::tr("Notes"));
    editor->setPlaceholderText(Tr::tr("Notes on this board are saved with it."));
    editor->setTabChangesFocus(true);
    makeColumn(page, 4)->addWidget(editor);

    // Typing, however long, is one step on the document's undo stack.
    QObject::connect(editor, &QPlainTextEdit::textChanged, editor,
                     [&document, editor, stroke = document.newStroke()] {
                         document.editBoard(
                             Tr::tr("Edit notes"),
                             [&](NamedBoard &board) { board.notes = editor->toPlainText(); },
                             stroke);
                     });
    QObject::connect(&document, &Document::changed, editor, [&document, editor] {
        const QSignalBlocker blocker(editor);
        if (editor->toPlainText() != document.board().notes)
            editor->setPlainText(document.board().notes);
    });
    return page;
}

} // namespace combosheet
