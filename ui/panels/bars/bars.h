#pragma once

#include "ui/session/commands/commands.h"
#include "ui/session/stepping/notices.h"

// The rows above and below the sheet. Their buttons are the menus' commands.
namespace combosheet {

// Each view's top row begins with the choice of view and of game.
QWidget *makeBuildBar(Playhead &playhead, Commands &commands);
QWidget *makeStepBar(Playhead &playhead, Commands &commands);
QWidget *makeCodeBar(Playhead &playhead, Commands &commands);
QWidget *makeLearnBar(Commands &commands);
/// The notice, while there is one.
QWidget *makeBanner(NoticeBoard &notices, const QString &name = "notice");
/// The sentence or a lasting hint, and beside it the notice and the progress of long work.
QWidget *makeMessageBar(Playhead &playhead, Notices &notices,
                        const QList<std::pair<Job *, QString>> &jobs, const QString &hint = {});
/// A button for each of the game's phases, and Combo_Delete. The next phase is lit.
QWidget *makePhaseBar(Playhead &playhead, Notices &notices);
/// These of the debugger's commands, and the timeline.
QWidget *makeTransportBar(Playhead &playhead, Commands &commands, const QStringList &ids);

} // namespace combosheet
