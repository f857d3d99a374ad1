#include "ui/panels/debugger/breakpoint_edits.h"
#include "ui/views/menus/menus.h"

#include <QMenuBar>

namespace combosheet {
namespace {

// F8 and F5 are the VBA editor's keys.
void addForwardCommands(QMenu *menu, Commands &commands, Playhead &playhead)
{
    const auto add = [&](const QString &id, const QString &text, const QList<QKeySequence> &keys,
                         const std::function<void()> &run) {
        QAction *action = commands.add(menu, id, text, keys, run);
        commands.keepUpdated([action, &playhead] {
            action->setEnabled(playhead.isReady() && !playhead.cursor().atEnd());
        });
    };
    const Cursor &cursor = playhead.cursor();
    add("step", Tr::tr("Next step"), {{"F11"}}, [&] { playhead.forward(playhead.stride()); });
    add("step-into", Tr::tr("Step into"), {{"F8"}}, [&] { playhead.forward(Level::Cell); });
    add("step-over", Tr::tr("Step over"), {{"Shift+F8"}},
        [&] { playhead.advanceTo(stepOver(cursor, Direction::Forwards)); });
    add("step-out", Tr::tr("Step out"), {{"Ctrl+Shift+F8"}},
        [&] { playhead.advanceTo(stepOut(cursor, Direction::Forwards)); });
    add("group-next", Tr::tr("Next group or pass"), {{"F10"}},
        [&] { playhead.forward(Level::Group); });
    add("phase-next", Tr::tr("Next phase"), {{"Space"}, {"Alt+Down"}},
        [&] { playhead.forward(Level::Phase); });
    QAction *wave = commands.add(menu, "wave-next", Tr::tr("Next wave"), {{"Alt+Right"}},
                                 [&] { playhead.goToWave(playhead.wave() + 1); });
    commands.keepUpdated(
        [wave, &playhead] { wave->setEnabled(playhead.wave() < playhead.run().lastWave()); });
    add("continue", Tr::tr("Continue to a breakpoint"), {{"F5"}},
        [&] { playhead.continueForwards(); });
    commands.list(menu, {"run-to-cursor"});
    add("run-to-end", Tr::tr("Run to the end"), {{"Ctrl+F5"}},
        [&] { playhead.advanceTo(playhead.run().stepCount()); });
}

void addBackwardCommands(QMenu *menu, Commands &commands, Playhead &playhead)
{
    const auto add = [&](const QString &id, const QString &text, const QKeySequence &keys,
                         const std::function<void()> &run) {
        QAction *action = commands.add(menu, id, text, {keys}, run);
        commands.keepUpdated([action, &playhead] {
            action->setEnabled(playhead.isReady() && playhead.cursor().number() > 0);
        });
    };
    const Cursor &cursor = playhead.cursor();
    add("back", Tr::tr("Back a step"), {"Ctrl+F11"}, [&] { playhead.back(playhead.stride()); });
    add("back-into", Tr::tr("Back into"), {"F7"}, [&] { playhead.back(Level::Cell); });
    add("back-over", Tr::tr("Back over"), {"Shift+F7"},
        [&] { playhead.seek(stepOver(cursor, Direction::Backwards)); });
    add("back-out", Tr::tr("Back out"), {"Ctrl+Shift+F7"},
        [&] { playhead.seek(stepOut(cursor, Direction::Backwards)); });
    add("group-back", Tr::tr("Back a group or pass"), {"Shift+F10"},
        [&] { playhead.back(Level::Group); });
    add("phase-back", Tr::tr("Back a phase"), {"Alt+Up"}, [&] { playhead.back(Level::Phase); });
    QAction *wave = commands.add(menu, "wave-previous", Tr::tr("Previous wave"), {{"Alt+Left"}},
                                 [&] { playhead.goToWave(playhead.wave() - 1); });
    commands.keepUpdated([wave, &playhead] { wave->setEnabled(playhead.wave() > 1); });
    add("continue-back", Tr::tr("Continue backwards"), {"Shift+F5"},
        [&] { playhead.continueBackwards(); });
    add("restart", Tr::tr("Restart"), {"Ctrl+Shift+R"}, [&] { playhead.restart(); });
}

/// The transport's menu: how far and how fast it goes, and every other way to move.
void addPaceMenu(Commands &commands, Playhead &playhead)
{
    QMenu *menu = commands.addPanelMenu("pace-menu", Tr::tr("Stepping"));
    for (const Choice<Level> &level : choices<Level>()) {
        commands.addSwitch(
            menu, "stride-" + toQString(level.key), toQString(level.summary()), {},
            [&playhead, &level] { return playhead.stride() == level.value; },
            [&playhead, &level] { playhead.setStride(level.value); });
    }
    menu->addSeparator();
    QMenu *speeds = commands.addSubmenu(menu, "speed-menu", Tr::tr("Speed"));
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 30.0}) {
        commands.addSwitch(
            speeds, QString("speed-%1").arg(speed), QString("%1×").arg(speed), {},
            [&playhead, speed] { return playhead.speed() == speed; },
            [&playhead, speed] { playhead.setSpeed(speed); });
    }
    menu->addSeparator();
    addForwardCommands(menu->addMenu(Tr::tr("Forwards")), commands, playhead);
    addBackwardCommands(menu->addMenu(Tr::tr("Backwards")), commands, playhead);
}

/// They are worth a place in Run only where there are calls to step over.
void addCallCommands(QMenu *menu, Display &display, Commands &commands)
{
    QAction *end = menu->addSeparator();
    commands.keepUpdated([menu, end, &display, calls = commands.listOf({"step-over", "step-out"})] {
        const bool isWanted = display.view() == ViewId::Code;
        if (isWanted == menu->actions().contains(calls.first()))
            return;
        for (QAction *call : calls)
            isWanted ? menu->insertAction(end, call) : menu->removeAction(call);
    });
}

} // namespace

void addRunMenu(QMenuBar &bar, Workspace &workspace, Commands &commands)
{
    Playhead &playhead = workspace.playhead;
    addPaceMenu(commands, playhead);
    QMenu *menu = bar.addMenu(Tr::tr("&Run"));
    commands.list(menu, {"step-through"});
    menu->addActions(commands.listOf({"step", "back", "phase-next", "continue", "restart"}));
    QAction *play = commands.addSwitch(
        menu, "play", Tr::tr("Animate"), {{"Ctrl+P"}}, [&] { return playhead.isPlaying(); },
        [&] { playhead.setPlaying(!playhead.isPlaying()); });
    commands.keepUpdated([play, &playhead] {
        play->setText(playhead.isPlaying() ? Tr::tr("Pause") : Tr::tr("Animate"));
    });
    addCallCommands(menu, workspace.display, commands);

    commands.list(menu, {"break-line", "break-add", "why"});
    menu->addSeparator();
    commands.list(menu, {"compare"});
    menu->addActions(commands.listOf({"code-check", "code-use"}));

    QMenu *cell = commands.addPanelMenu("cell-menu", Tr::tr("This cell"));
    commands.list(cell, {"why"});
    commands.add(cell, "break-cell", Tr::tr("Break when this cell changes"), {{"Shift+F9"}}, [&] {
        toggleBreakpoint(workspace.document, workspace.selector.selection().current);
    });
}

} // namespace combosheet
