#include "core/engine/board_edits.h"
#include "core/formats/text/printed_grid.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/grid/orb_palette.h"
#include "ui/panels/grid_editing/grid_editing.h"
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
    for (const Format &format : allFormats()) {
        using Kind = Format::Kind;
        if (format.kind != Kind::Table && format.kind != Kind::Code && format.kind != Kind::Link)
            continue;
        QAction *action = commands.add(menu, "copy-" + format.key, literal(format.title), {},
                                       [=, &session] { session.exports.copyAs(format); });
        if (format.game)
            commands.keepUpdated([action, game = format.game, &session] {
                action->setVisible(game == &session.document.game());
            });
    }
}

/// Chosen by mouse while text has the focus, the command is that text's, or nobody's.
std::function<void()> inTextOr(const char *slot, const std::function<void()> &onSheet)
{
    return [slot, onSheet] {
        QWidget *focus = QApplication::focusWidget();
        if (!focus || !(focus->inherits("QPlainTextEdit") || focus->inherits("QLineEdit")))
            onSheet();
        else if (slot)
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

void addWholeBoardCommands(QMenu *menu, Session &session, Commands &commands)
{
    Document &document = session.document;
    const auto addChange = [&](const QString &id, const QString &title,
                               const QList<QKeySequence> &keys,
                               const std::function<Board(const Board &)> &change) {
        commands.add(menu, id, title, keys, [=, &session] {
            session.editor.changeCells(title, [&](Board &board) { board = change(board); });
        });
    };
    addChange("fill-gaps", Tr::tr("Fill the empty cells without making a combo"), {{"Ctrl+E"}},
              [&document](const Board &board) {
                  return filledWithoutCombo(board, document.setup().rules, document.setup().seed);
              });
    addChange("mirror", Tr::tr("Mirror"), {{"Ctrl+M"}}, mirrored);
    commands.add(menu, "swap-colors", Tr::tr("Swap two colours…"), {},
                 [&] { swapColors(session.editor, session.window); });
    addChange("clear", Tr::tr("Clear the board"), {},
              [](const Board &board) { return Board(board.size()); });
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
    commands.add(menu, "copy-picture", Tr::tr("Copy picture"), {{"Ctrl+Shift+C"}},
                 [&] { session.exports.copyPicture(false); });
    commands.add(menu, "copy-panels", Tr::tr("Copy picture of…"), {},
                 [&] { session.exports.copyPicture(true); });

    menu->addSeparator();
    commands.add(menu, "fill-down", Tr::tr("Fill down"), {{"Ctrl+D"}},
                 inTextOr(nullptr, [&] { session.editor.fill(Qt::Vertical); }));
    commands.add(menu, "fill-right", Tr::tr("Fill right"), {{"Ctrl+R"}},
                 inTextOr(nullptr, [&] { session.editor.fill(Qt::Horizontal); }));
    commands.add(menu, "replace", Tr::tr("Replace a colour…"), {{"Ctrl+H"}}, [&] {
        const Orb active = session.editor.shownBoard()[session.selector.selection().current.cell];
        replaceColor(session.editor, active, session.notices, session.window);
    });
    QMenu *fill = commands.addSubmenu(menu, "fill-menu", Tr::tr("Fill the selection"));
    QObject::connect(fill, &QMenu::aboutToShow, fill, [fill, &session] {
        fill->clear();
        const Game &game = session.document.game();
        for (const OrbKind &kind : game.orbs)
            fill->addAction(iconOf(kind.orb, game), toQString(kind.name()), fill,
                            [&session, orb = kind.orb] { session.editor.fillSelection(orb); });
    });
    addWholeBoardCommands(menu, session, commands);

    menu->addSeparator();
    const auto addTool = [&](const QString &id, const QString &text, const QKeySequence &keys,
                             Tool tool) {
        return commands.addSwitch(
            menu, id, text, {keys}, [&session, tool] { return session.selector.tool() == tool; },
            [&session, tool] { session.selector.setTool(tool); });
    };
    addTool("tool-select", Tr::tr("Select"), {"Alt+1"}, Tool::Select);
    QAction *paint = addTool("tool-paint", Tr::tr("Paint"), {"Alt+2"}, Tool::Paint);
    QAction *move = addTool("tool-move", Tr::tr("Move orb"), {"Alt+3"}, Tool::Move);
    QObject::connect(move, &QAction::triggered, move, [&session] {
        session.notices.tell(
            {.text = Tr::tr("Drag an orb and let go. By keyboard: Enter, the arrows, Enter.")});
    });
    QAction *removeMove =
        commands.add(menu, "remove-move", Tr::tr("Remove the move"), {}, [&session] {
            session.document.editSetup(Tr::tr("Remove the move"),
                                       [](Setup &setup) { setup.move.clear(); });
        });
    commands.keepUpdated([=, &session] {
        // The Code view has no palette, and its board takes no tool.
        for (QAction *tool : {paint, move})
            tool->setEnabled(session.display.view() != ViewId::Code);
        move->setVisible(phaseFor(session.document.game(), Role::Move) != nullptr);
        removeMove->setVisible(!session.document.setup().move.empty());
    });
}

} // namespace combosheet
