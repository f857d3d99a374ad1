#include "ui/panels/lab/lab_dialog.h"
#include "ui/panels/suite/suite_panels.h"
#include "ui/session/editing/tab_edits.h"
#include "ui/views/menus/menus.h"

#include <QMenuBar>

namespace combosheet {
namespace {

/// For the tabs and for the list of boards.
void addBoardsMenu(Session &session, Commands &commands)
{
    Document &document = session.document;
    QMenu *menu = commands.addPanelMenu("boards-menu", Tr::tr("Boards"));
    commands.add(menu, "board-rename", Tr::tr("Rename board…"), {{"Ctrl+F2"}},
                 [&] { renameBoard(document, session.window); });
    commands.add(menu, "board-duplicate", Tr::tr("Duplicate board"), {{"Ctrl+Shift+T"}},
                 [&] { duplicateBoard(document); });
    commands.add(menu, "board-keep", Tr::tr("Keep this state as a new board"), {},
                 [&] { document.addBoards(Tr::tr("Add board"), {session.editor.stateAsBoard()}); });
    commands.add(menu, "board-delete", Tr::tr("Delete board"), {}, [&] { deleteBoard(document); });
    menu->addSeparator();
    commands.add(menu, "board-next", Tr::tr("Next board"), {{"Ctrl+PgDown"}},
                 [&] { document.setCurrentBoard(document.workbook().current + 1); });
    commands.add(menu, "board-previous", Tr::tr("Previous board"), {{"Ctrl+PgUp"}},
                 [&] { document.setCurrentBoard(document.workbook().current - 1); });
    commands.add(menu, "board-up", Tr::tr("Move the board earlier"), {{"Ctrl+Shift+PgUp"}},
                 [&] { moveBoard(document, -1); });
    commands.add(menu, "board-down", Tr::tr("Move the board later"), {{"Ctrl+Shift+PgDown"}},
                 [&] { moveBoard(document, 1); });
    menu->addSeparator();
    commands.list(menu, {"expect"});
    commands.add(menu, "expect-edit", Tr::tr("Edit the expected result…"), {},
                 [&] { editExpectation(session); });
}

/// A dialog keeps its results from one opening to the next, for as long as the rules stay.
void addLabCommands(QMenu *menu, Session &session, Commands &commands)
{
    const auto add = [&](const QString &id, const QString &text, auto make) {
        const auto kept = std::make_shared<LabDialog *>();
        commands.add(menu, id, text, {}, [&session, &commands, id, make, kept] {
            LabDialog *&dialog = *kept;
            if (!dialog || !dialog->suitsDocument()) {
                delete dialog;
                dialog = make(session.document, commands.owner());
                dialog->setObjectName(id + "-dialog");
            }
            dialog->show();
        });
    };
    add("find", Tr::tr("Find boards…"), makeFindDialog);
    add("stats", Tr::tr("Statistics…"), makeStatsDialog);
    add("check", Tr::tr("Check a program…"), makeCheckDialog);
}

} // namespace

void addBoardMenu(QMenuBar &bar, Session &session, Commands &commands)
{
    Document &document = session.document;
    addBoardsMenu(session, commands);
    QMenu *menu = bar.addMenu(Tr::tr("&Board"));
    commands.add(menu, "board-add", Tr::tr("Add board"), {{"Shift+F11"}, {"Ctrl+T"}},
                 [&] { addEmptyBoard(document); });
    commands.add(menu, "deal", Tr::tr("Deal a random board"), {{"Ctrl+Shift+D"}},
                 [&] { dealNextSeed(document); });
    menu->addActions(commands.listOf({"board-duplicate", "board-rename", "clear", "board-delete"}));
    menu->addSeparator();
    commands.list(menu, {"notes", "expect"});
    menu->addSeparator();
    addLabCommands(menu, session, commands);
}

} // namespace combosheet
