#include "core/engine/board_edits.h"
#include "core/engine/scorer.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/session/editing/settings_dialogs.h"
#include "ui/session/editing/tab_edits.h"
#include "ui/views/menus/menus.h"

#include <QMenu>

namespace combosheet {
namespace {

void addGameCommands(QMenu *menu, Session &session, Commands &commands)
{
    Document &document = session.document;
    menu->setToolTipsVisible(true);
    for (const Game *game : games()) {
        commands
            .addSwitch(
                menu, "game-" + toQString(game->key), literal(toQString(game->title())), {},
                [&document, game] { return &document.game() == game; },
                [&document, game] { switchGame(document, *game); })
            ->setToolTip(toQString(game->rule()));
    }
    menu->addSeparator();
    std::vector<Size> sizes;
    for (const Game *game : games()) {
        std::ranges::copy_if(game->presetSizes, std::back_inserter(sizes),
                             [&](Size size) { return std::ranges::count(sizes, size) == 0; });
    }
    for (const Size size : sizes) {
        QAction *action = commands.addSwitch(
            menu, QString("size-%1x%2").arg(size.columns).arg(size.rows),
            QString("%1×%2").arg(size.columns).arg(size.rows), {},
            [&document, size] { return document.setup().rules.size == size; },
            [&document, &session, size] {
                if (mayResize(document.setup(), size, session.window))
                    document.editSetup(Tr::tr("Resize"),
                                       [&](Setup &setup) { setup = resized(setup, size); });
            });
        commands.keepUpdated([action, &document, size] {
            action->setVisible(std::ranges::count(document.game().presetSizes, size) > 0);
        });
    }
    commands.add(menu, "rules", Tr::tr("Size and rules…"), {},
                 [&] { editRules(document, session.window); });
}

void addSkyfallCommands(QMenu *menu, Session &session, Commands &commands)
{
    Document &document = session.document;
    const auto add = [&](const QString &id, const QString &text, Skyfall skyfall) {
        const auto choose = [&document, &session, skyfall] {
            if (skyfall == Skyfall::Queue)
                return editSkyfallQueue(document, session.window);
            document.editSetup(Tr::tr("Change the refill"), [&](Setup &setup) {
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
    add("skyfall-queue", Tr::tr("With colours that I type…"), Skyfall::Queue);
}

void addScoringCommands(QMenu *menu, Session &session, Commands &commands)
{
    QAction *show = commands.addSwitch(
        menu, "show-scoring", {}, {}, [&] { return session.display.preferences().showsScoring; },
        [&] { session.display.togglePreference(&Preferences::showsScoring); });
    QAction *stats = commands.add(menu, "attack", Tr::tr("Attack and recovery…"), {},
                                  [&] { editStats(session.document, session.window); });
    commands.keepUpdated([show, stats, &session] {
        const bool hasAttack = session.document.game().scorer->attacks != nullptr;
        show->setText(hasAttack ? Tr::tr("Show the attack")
                                : Tr::tr("Show how the score is worked out"));
        stats->setVisible(hasAttack);
    });
}

void addMethodCommands(QMenu *menu, Document &document, Commands &commands)
{
    QAction *published = commands.addSwitch(
        menu, "as-published", Tr::tr("As published"), {},
        [&] { return asPublished(document.setup()) == document.setup(); },
        [&] {
            document.editSetup(Tr::tr("As published"),
                               [](Setup &setup) { setup = asPublished(setup); });
        });
    commands.keepUpdated(
        [published, &document] { published->setVisible(document.game().asPublished != nullptr); });
    commands.add(menu, "default-methods", Tr::tr("Default methods"), {}, [&] {
        document.editSetup(Tr::tr("Default methods"),
                           [](Setup &setup) { setup.methods = setup.rules.game->defaultMethods; });
    });
}

} // namespace

void addGameMenu(Session &session, Commands &commands)
{
    Document &document = session.document;
    QMenu *menu = commands.addPanelMenu("game-menu", Tr::tr("Game"));
    addGameCommands(menu, session, commands);
    menu->addSeparator();
    QMenu *skyfall = commands.addSubmenu(menu, "skyfall-menu", {});
    addSkyfallCommands(skyfall, session, commands);
    QAction *seed = commands.add(menu, "seed", {}, {}, [&] { editSeed(document, session.window); });
    commands.keepUpdated([skyfall, seed, &document] {
        const Skyfall chosen = document.setup().rules.skyfall;
        skyfall->setTitle(chosen == Skyfall::Queue    ? Tr::tr("Refill: queue")
                          : chosen == Skyfall::Random ? Tr::tr("Refill: on")
                                                      : Tr::tr("Refill: off"));
        seed->setText(Tr::tr("Seed %1").arg(document.setup().seed) + "…");
    });
    menu->addSeparator();
    addScoringCommands(menu, session, commands);
    menu->addSeparator();
    addMethodCommands(menu, document, commands);
}

} // namespace combosheet
