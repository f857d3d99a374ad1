#include "core/engine/board_edits.h"
#include "ui/panels/grid/orb_palette.h"
#include "ui/panels/grid_editing/grid_editing.h"
#include "ui/views/menus/menus.h"

#include <QMenu>

namespace combosheet {
namespace {

void addToolCommands(QMenu *menu, Session &session, Commands &commands)
{
    const auto addTool = [&](const QString &id, const QString &text, const QKeySequence &keys,
                             Tool tool) {
        return commands.addSwitch(
            menu, id, text, {keys}, [&session, tool] { return session.selector.tool() == tool; },
            [&session, tool] { session.selector.setTool(tool); });
    };
    addTool("tool-select", Tr::tr("Select"), {"Alt+1"}, Tool::Select);
    QAction *paint = addTool("tool-paint", Tr::tr("Paint"), {"Alt+2"}, Tool::Paint);
    QAction *move = addTool("tool-move", {}, {"Alt+3"}, Tool::Move);
    QObject::connect(move, &QAction::triggered, move, [&session] {
        if (const MoveKind *kind = session.document.game().move)
            session.notices.tell({.text = toQString(kind->howTo())});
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
        const MoveKind *kind = session.document.game().move;
        move->setVisible(kind != nullptr);
        move->setText(kind ? toQString(kind->title()) : QString());
        removeMove->setVisible(!session.document.setup().move.empty());
    });
}

void addFillCommands(QMenu *menu, Session &session, Commands &commands)
{
    commands.add(menu, "fill-down", Tr::tr("Fill down"), {{"Ctrl+D"}},
                 [&] { session.editor.fill(Qt::Vertical); });
    commands.add(menu, "fill-right", Tr::tr("Fill right"), {{"Ctrl+R"}},
                 [&] { session.editor.fill(Qt::Horizontal); });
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
    addChange("clear", Tr::tr("Empty the board"), {},
              [](const Board &board) { return Board(board.size()); });
}

} // namespace

void addCellsMenu(Session &session, Commands &commands)
{
    QMenu *menu = commands.addPanelMenu("cells-menu", Tr::tr("Change the board"));
    addToolCommands(menu, session, commands);
    menu->addSeparator();
    addFillCommands(menu, session, commands);
    menu->addSeparator();
    addWholeBoardCommands(menu, session, commands);
}

} // namespace combosheet
