#pragma once

#include "ui/session/commands/commands.h"
#include "ui/session/commands/session.h"

namespace combosheet {

// The parts of the Learn view, and the editor of lessons.

/// Our lessons, a course for each game, with the progress of each.
QWidget *makeLessonList(LessonFiles &files);

/// One page of a lesson to read and answer. Another page gets another card. `goOn` turns to the
/// next page, or finishes.
QWidget *makePageCard(LessonPlayer &player, Workspace &workspace, int textSize,
                      const std::function<void()> &goOn);

/// The panels that a page is about, as large as they can be.
QWidget *makeLessonStage(const LessonPage &page, Workspace &workspace, Commands &menus,
                         bool isPresenting);

/// Edits the lesson that the open document holds, beside the window, so that the playhead can
/// still be moved. Its changes are the document's: undone, saved and recovered with it.
void showLessonEditor(Session &session, QWidget *owner);

} // namespace combosheet
