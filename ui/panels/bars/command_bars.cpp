#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/debugger/timeline.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace combosheet {

static QString skyfallLabel(Skyfall skyfall)
{
    if (skyfall == Skyfall::Queue)
        return Tr::tr("Skyfall: queue");
    return skyfall == Skyfall::Random ? Tr::tr("Skyfall: on") : Tr::tr("Skyfall: off");
}

static QWidget *makeViewSwitch(Commands &commands)
{
    QFrame *frame = makeFrame("views");
    QBoxLayout *row = makeRow(frame, 1, 0);
    for (const char *id : {"view-build", "view-step", "view-code", "view-learn"}) {
        auto *button = new QToolButton;
        button->setDefaultAction(commands[id]);
        button->setObjectName(QString(id) + "-button");
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    return frame;
}

static CommandBar *beginTopBar(Playhead &playhead, Commands &commands)
{
    auto *bar = new CommandBar;
    bar->addWidget(makeViewSwitch(commands));
    bar->addSeparator();
    QAction *game = bar->addMenuButton(commands["game-menu"]);
    commands.keepUpdated([game, &playhead] {
        const Rules &rules = playhead.document().setup().rules;
        game->setIconText(withMenuArrow(QString("%1  %2×%3")
                                            .arg(toQString(rules.game->title()))
                                            .arg(rules.size.columns)
                                            .arg(rules.size.rows)));
    });
    return bar;
}

static void addSkyfall(CommandBar &bar, Playhead &playhead, Commands &commands)
{
    QAction *skyfall = bar.addMenuButton(commands["skyfall-menu"]);
    commands.keepUpdated([skyfall, &playhead] {
        skyfall->setIconText(
            withMenuArrow(skyfallLabel(playhead.document().setup().rules.skyfall)));
    });
}

static void addWaves(CommandBar &bar, Playhead &playhead, Commands &commands)
{
    QLabel *wave = makeLabel();
    wave->setObjectName("wave-label");
    wave->setAlignment(Qt::AlignCenter);
    wave->setMinimumWidth(zoomed(90));
    bar.addStretch();
    bar.addCommand(commands["wave-previous"], "‹");
    bar.addWidget(wave);
    bar.addCommand(commands["wave-next"], "›");
    bar.addSeparator();
    commands.keepUpdated([wave, &playhead] {
        wave->setText(Tr::tr("wave %1 of %2")
                          .arg(playhead.wave())
                          .arg(std::max(1, playhead.run().lastWave())));
    });
}

static void addExport(CommandBar &bar, Commands &commands)
{
    bar.addMenuButton(commands["export-menu"])->setIconText(withMenuArrow(Tr::tr("Export")));
}

static void addTools(CommandBar &bar, Commands &commands)
{
    bar.addSeparator();
    for (const char *id : {"tool-select", "tool-paint", "tool-move"})
        bar.addCommand(commands[id]);
}

QWidget *makeBuildBar(Playhead &playhead, Commands &commands)
{
    CommandBar *bar = beginTopBar(playhead, commands);
    addSkyfall(*bar, playhead, commands);
    addTools(*bar, commands);
    bar->addSeparator();
    bar->addCommand(commands["undo"], Tr::tr("Undo"));
    bar->addCommand(commands["redo"], Tr::tr("Redo"));
    bar->addStretch();
    bar->addCommand(commands["find"], Tr::tr("Find boards"));
    bar->addCommand(commands["check"], Tr::tr("Check a program"));
    return bar;
}

QWidget *makeStepBar(Playhead &playhead, Commands &commands)
{
    CommandBar *bar = beginTopBar(playhead, commands);
    addSkyfall(*bar, playhead, commands);
    addTools(*bar, commands);
    addWaves(*bar, playhead, commands);
    bar->addCommand(commands["predict"], Tr::tr("Predict"));
    addExport(*bar, commands);
    return bar;
}

QWidget *makeCodeBar(Playhead &playhead, Commands &commands)
{
    Document &document = playhead.document();
    CommandBar *bar = beginTopBar(playhead, commands);
    QToolButton *board = makeMenuButton([&document, &commands](QMenu &menu) {
        const Workbook &workbook = document.workbook();
        for (int index = 0; index < std::ssize(workbook.boards); ++index)
            addChoice(menu, workbook.boards[index].name.simplified(), index == workbook.current,
                      [&document, index] { document.setCurrentBoard(index); });
        menu.addSeparator();
        menu.addActions({commands["deal"], commands["board-add"], commands["board-delete"]});
    });
    board->setObjectName("board-choice");
    setRole(board, "");
    bar->addWidget(board);
    commands.keepUpdated([board, &document] {
        board->setText(withMenuArrow(
            Tr::tr("Board: %1")
                .arg(board->fontMetrics().elidedText(document.board().name.simplified(),
                                                     Qt::ElideMiddle, zoomed(200)))));
    });
    addSkyfall(*bar, playhead, commands);
    addWaves(*bar, playhead, commands);
    addExport(*bar, commands);
    return bar;
}

QWidget *makeLearnBar(Commands &commands)
{
    auto *bar = new CommandBar;
    bar->addWidget(makeViewSwitch(commands));
    bar->addStretch();
    bar->addCommand(commands["lesson-board"]);
    bar->addCommand(commands["lessons"]);
    bar->addCommand(commands["present"], Tr::tr("Present"));
    return bar;
}

QWidget *makeTransportBar(Playhead &playhead, Commands &commands, const QStringList &ids)
{
    auto *buttons = new CommandBar;
    for (const QString &id : ids) {
        if (commands[id]->menu())
            buttons->addMenuButton(commands[id]);
        else
            buttons->addCommand(commands[id]);
    }
    QAction *stride = commands["stride-menu"];
    QAction *speed = commands["speed-menu"];
    QLabel *counter = makeLabel();
    counter->setObjectName("step-label");
    counter->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto *bar = new QWidget;
    QBoxLayout *row = makeRow(bar);
    row->addWidget(buttons, 0, Qt::AlignVCenter);
    row->addWidget(new Timeline(playhead), 1);
    row->addWidget(counter);

    commands.keepUpdated([=, &playhead] {
        const auto countedTo = [&](StepNumber number) {
            return Tr::tr("step %1 of %2").arg(number).arg(playhead.run().stepCount());
        };
        stride->setIconText(withMenuArrow(toQString(choiceOf(playhead.stride()).summary())));
        speed->setIconText(withMenuArrow(QString("%1×").arg(playhead.speed())));
        // As wide as it will ever be, or the timeline would shift under the mouse.
        counter->setFixedWidth(
            counter->fontMetrics().horizontalAdvance(countedTo(playhead.run().stepCount()))
            + zoomed(4));
        counter->setText(countedTo(playhead.cursor().number()));
    });
    return bar;
}

} // namespace combosheet
