#include "ui/panels/code/editor_commands.h"

#include "core/io/tr.h"
#include "ui/drawing/widgets/form_dialog.h"
#include "ui/panels/code/code_editor.h"
#include "ui/panels/code/find_bar.h"
#include "ui/panels/code/indenting.h"
#include "ui/session/commands/commands.h"

#include <QMenu>
#include <QSpinBox>

namespace combosheet {
namespace {

/// Takes the keys of these commands before the window's shortcuts can.
class FirstKeys : public QObject
{
public:
    FirstKeys(const QList<QAction *> &commands, QWidget &widget)
        : QObject(&widget), m_commands(commands)
    {
        widget.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        QAction *command = commandForKey(m_commands, *static_cast<QKeyEvent *>(event));
        if (!command)
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            command->trigger();
        return true;
    }

private:
    QList<QAction *> m_commands;
};

void askForLine(CodeEditor &editor)
{
    FormDialog dialog(editor.window(), Tr::tr("Go to a line"));
    QSpinBox *line = dialog.addNumber(Tr::tr("Line"), editor.caretLine(), 1, editor.blockCount());
    line->selectAll();
    if (dialog.run([&] { editor.goToLine(line->value()); }))
        editor.setFocus();
}

} // namespace

void offerEditorCommands(CodeEditor &editor, FindBar &findBar, Commands &commands)
{
    QList<QAction *> all;
    const auto offer = [&](const QString &id, const QString &text, const QList<QKeySequence> &keys,
                           const std::function<void()> &run) {
        all << commands.offer(id, text, keys, [&editor, run] {
            if (editor.isVisible())
                run();
        });
        all.last()->setShortcutContext(Qt::WidgetShortcut); // Elsewhere the keys mean other things.
    };
    offer("code-find", Tr::tr("Find in the code"), {QKeySequence::Find},
          [&] { findBar.open(FindBar::Purpose::Find); });
    all.last()->setShortcutContext(Qt::WindowShortcut);
    offer("code-replace", Tr::tr("Replace in the code"), {{"Ctrl+H"}},
          [&] { findBar.open(FindBar::Purpose::Replace); });
    offer("code-find-next", Tr::tr("Find the next"), {{"F3"}},
          [&] { findBar.search(FindBar::Start::Next); });
    offer("code-find-previous", Tr::tr("Find the one before"), {{"Shift+F3"}},
          [&] { findBar.search(FindBar::Start::Previous); });
    offer("code-comment", Tr::tr("Comment or uncomment"), {{"Ctrl+/"}}, [&] {
        if (!editor.isReadOnly())
            toggleComments(editor.textCursor(), editor.language());
    });
    offer("code-complete", Tr::tr("Complete the name"), {{"Ctrl+Space"}, {"Ctrl+J"}}, [&] {
        editor.setFocus();
        editor.completeName();
    });
    offer("code-line", Tr::tr("Go to a line") + "…", {{"Ctrl+G"}}, [&] { askForLine(editor); });
    offer("code-bracket", Tr::tr("Go to the matching bracket"), {{"Ctrl+]"}},
          [&] { editor.goToOtherBracket(); });

    new FirstKeys(all, editor);
    new FirstKeys(all, findBar);
    QObject::connect(&editor, &CodeEditor::aboutToShowEditMenu, &editor,
                     [all](QMenu *menu) { menu->addActions(all); });
}

} // namespace combosheet
