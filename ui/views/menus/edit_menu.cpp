#include "core/formats/text/printed_grid.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/views/menus/menus.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMimeData>
#include <QUrl>

namespace combosheet {
namespace {

/// Code must not change out of sight.
void turnUndoStack(Session &session, void (QUndoStack::*turn)())
{
    const std::vector<SourceFile> before = session.playhead.code().files();
    (session.document.undoStack().*turn)();
    const std::vector<SourceFile> &after = session.playhead.code().files();
    if (after == before)
        return;
    if (const auto [old, now] = std::ranges::mismatch(before, after);
        old != before.end() && now != after.end()) {
        const TextChange change = changeBetween(toQString(old->text), toQString(now->text));
        session.editorPages.placeToShow = {toQString(now->name), change.at + change.added};
    }
    session.display.setView(ViewId::Code);
}

void addUndoCommands(QMenu *menu, Session &session, Commands &commands)
{
    QUndoStack &stack = session.document.undoStack();
    QAction *undo = commands.add(menu, "undo", Tr::tr("Undo"), {QKeySequence::Undo},
                                 [&session] { turnUndoStack(session, &QUndoStack::undo); });
    QAction *redo = commands.add(menu, "redo", Tr::tr("Redo"), {{"Ctrl+Y"}, {"Ctrl+Shift+Z"}},
                                 [&session] { turnUndoStack(session, &QUndoStack::redo); });
    const auto follow = [=, &stack] {
        undo->setEnabled(stack.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(stack.canUndo() ? Tr::tr("Undo: %1").arg(stack.undoText()) : Tr::tr("Undo"));
        redo->setText(stack.canRedo() ? Tr::tr("Redo: %1").arg(stack.redoText()) : Tr::tr("Redo"));
    };
    QObject::connect(&stack, &QUndoStack::indexChanged, undo, follow);
    follow();
}

void addCopyAsCommands(QMenu *menu, Session &session, Commands &commands)
{
    commands.add(menu, "copy-picture", Tr::tr("A picture"), {{"Ctrl+Shift+C"}},
                 [&] { session.exports.copyPicture(false); });
    commands.add(menu, "copy-panels", Tr::tr("A picture of other panels…"), {},
                 [&] { session.exports.copyPicture(true); });
    std::optional<Format::Kind> lastKind;
    for (const Format &format : allFormats()) {
        using Kind = Format::Kind;
        if (format.kind != Kind::Table && format.kind != Kind::Code && format.kind != Kind::Tests
            && format.kind != Kind::Link)
            continue;
        if (std::exchange(lastKind, format.kind) != format.kind)
            menu->addSeparator();
        QAction *action = commands.add(menu, "copy-" + format.key, literal(format.title), {},
                                       [=, &session] { session.exports.copyAs(format); });
        if (format.game)
            commands.keepUpdated([action, game = format.game, &session] {
                action->setVisible(game == &session.document.game());
            });
    }
}

/// Chosen by mouse while text has the focus, the command is that text's.
std::function<void()> inTextOr(const char *slot, const std::function<void()> &onSheet)
{
    return [slot, onSheet] {
        QWidget *focus = QApplication::focusWidget();
        if (!focus || !(focus->inherits("QPlainTextEdit") || focus->inherits("QLineEdit")))
            onSheet();
        else
            QMetaObject::invokeMethod(focus, slot);
    };
}

void pasteClipboard(Session &session, bool asNewTab)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasText())
        fail(Tr::tr("The clipboard holds no text to paste."));
    const bool isToCompare = session.selector.selection().current.layer != &BoardLayer
                             && isWholeSheet(data->text(), session.document.setup().rules);
    if (asNewTab || (isWholeBoard(data->text()) && !isToCompare)
        || data->urls().value(0).isLocalFile())
        session.files.open(*data);
    else
        session.editor.paste(data->text());
}

} // namespace

void addEditMenu(QMenuBar &bar, Session &session, Commands &commands)
{
    QMenu *menu = bar.addMenu(Tr::tr("&Edit"));
    addUndoCommands(menu, session, commands);

    menu->addSeparator();
    commands.add(menu, "cut", Tr::tr("Cut"), {QKeySequence::Cut},
                 inTextOr("cut", [&] { session.editor.cut(); }));
    commands.add(menu, "copy", Tr::tr("Copy"), {QKeySequence::Copy},
                 inTextOr("copy", [&] { session.editor.copy(); }));
    commands.add(menu, "paste", Tr::tr("Paste"), {QKeySequence::Paste},
                 inTextOr("paste", [&] { pasteClipboard(session, false); }));
    commands.add(menu, "paste-board", Tr::tr("Paste as a new board"), {{"Ctrl+Shift+V"}},
                 [&] { pasteClipboard(session, true); });
    addCopyAsCommands(commands.addSubmenu(menu, "copy-menu", Tr::tr("Copy as")), session, commands);

    menu->addSeparator();
    commands.list(menu, {"code-find", "code-replace", "code-line", "code-comment"});
}

} // namespace combosheet
