#include "core/engine/board_edits.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/lab/lab_dialog.h"
#include "ui/session/editing/settings_dialogs.h"
#include "ui/session/editing/tab_edits.h"
#include "ui/views/menus/menus.h"

#include <QMenuBar>

namespace combosheet {
namespace {

void addGameCommands(QMenu *menu, Session &session, Commands &commands)
{
    Document &document = session.document;
    for (const Game *game : games()) {
        commands.addSwitch(
            menu, "game-" + toQString(game->key), literal(toQString(game->title())), {},
            [&document, game] { return &document.game() == game; },
            [&document, game] { switchGame(document, *game); });
    }
    menu->addSeparator();
    for (const Game *game : games()) {
        for (const Size size : game->presetSizes) {
            QAction *action = commands.addSwitch(
                menu, QString("size-%1x%2").arg(size.columns).arg(size.rows),
                QString("%1×%2").arg(size.columns).arg(size.rows), {},
                [&document, size] { return document.setup().rules.size == size; },
                [&document, &session, size] {
                    if (mayResize(document.setup(), size, session.window))
                        document.editSetup(Tr::tr("Resize"),
                                           [&](Setup &setup) { setup = resized(setup, size); });
                });
            commands.keepUpdated(
                [action, &document, game] { action->setVisible(&document.game() == game); });
        }
    }
    commands.add(menu, "rules", Tr::tr("Size and rules…"), {},
                 [&] { editRules(document, session.window); });
    menu->addSeparator();
    commands.addSwitch(
        menu, "as-published", Tr::tr("As published"), {},
        [&] { return asPublished(document.setup()) == document.setup(); },
        [&] {
            document.editSetup(Tr::tr("As published"),
                               [](Setup &setup) { setup = asPublished(setup); });
        });
    commands.add(menu, "default-methods", Tr::tr("Default methods"), {}, [&] {
        document.editSetup(Tr::tr("Default methods"),
                           [](Setup &setup) { setup.methods = setup.rules.game->defaultMethods; });
    });
}

void addSkyfallCommands(QMenu *menu, Session &session, Commands &commands)
{
    Document &document = session.document;
    const auto add = [&](const QString &id, const QString &text, Skyfall skyfall) {
        const auto choose = [&document, &session, skyfall] {
            if (skyfall == Skyfall::Queue)
                return editSkyfallQueue(document, session.window);
            document.editSetup(Tr::tr("Change skyfall"), [&](Setup &setup) {
                setup.rules.skyfall = skyfall;
                setup.rules.queue.clear();
            });
        };
        commands.addSwitch(
            menu, id, text, {},
            [&document, skyfall] { return document.setup().rules.skyfall == skyfall; }, choose);
    };
    add("skyfall-on", Tr::tr("On: random colours"), Skyfall::Random);
    add("skyfall-off", Tr::tr("Off"), Skyfall::Off);
    add("skyfall-queue", Tr::tr("A typed queue…"), Skyfall::Queue);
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
    QMenu *menu = bar.addMenu(Tr::tr("&Board"));
    addGameCommands(commands.addSubmenu(menu, "game-menu", Tr::tr("Game and size")), session,
                    commands);
    addSkyfallCommands(commands.addSubmenu(menu, "skyfall-menu", Tr::tr("Skyfall")), session,
                       commands);
    QAction *seed = commands.add(menu, "seed", {}, {}, [&] { editSeed(document, session.window); });
    commands.keepUpdated(
        [seed, &document] { seed->setText(Tr::tr("Seed %1").arg(document.setup().seed) + "…"); });
    commands["skyfall-menu"]->menu()->addSeparator();
    commands["skyfall-menu"]->menu()->addAction(seed);
    commands.add(menu, "deal", Tr::tr("Deal the next seed"), {{"Ctrl+Shift+D"}},
                 [&] { dealNextSeed(document); });

    menu->addSeparator();
    commands.add(menu, "board-add", Tr::tr("Add board"), {{"Shift+F11"}, {"Ctrl+T"}},
                 [&] { addEmptyBoard(document); });
    commands.add(menu, "board-duplicate", Tr::tr("Duplicate board"), {{"Ctrl+Shift+T"}},
                 [&] { duplicateBoard(document); });
    commands.add(menu, "board-keep", Tr::tr("Keep this state as a new board"), {},
                 [&] { document.addBoards(Tr::tr("Add board"), {session.editor.stateAsBoard()}); });
    commands.add(menu, "board-rename", Tr::tr("Rename board…"), {{"Ctrl+F2"}},
                 [&] { renameBoard(document, session.window); });
    commands.add(menu, "board-delete", Tr::tr("Delete board"), {}, [&] { deleteBoard(document); });
    commands.add(menu, "board-next", Tr::tr("Next board"), {{"Ctrl+PgDown"}},
                 [&] { document.setCurrentBoard(document.workbook().current + 1); });
    commands.add(menu, "board-previous", Tr::tr("Previous board"), {{"Ctrl+PgUp"}},
                 [&] { document.setCurrentBoard(document.workbook().current - 1); });

    commands.add(menu, "board-up", Tr::tr("Move the board up"), {{"Ctrl+Shift+PgUp"}},
                 [&] { moveBoard(document, -1); });
    commands.add(menu, "board-down", Tr::tr("Move the board down"), {{"Ctrl+Shift+PgDown"}},
                 [&] { moveBoard(document, 1); });

    menu->addSeparator();
    commands.list(menu, {"expect"});
    commands.add(menu, "expect-edit", Tr::tr("Type what to expect…"), {},
                 [&] { editExpectation(document, session.window); });
    menu->addSeparator();
    addLabCommands(menu, session, commands);
}

} // namespace combosheet
