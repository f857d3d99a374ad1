#pragma once

#include "ui/session/commands/commands.h"
#include "ui/session/commands/workspace.h"
#include "ui/session/lessons/lesson_files.h"

namespace combosheet {

// The parts of the Learn view.

/// Our lessons, a course for each game, with the progress of each.
QWidget *makeLessonList(LessonFiles &files);

/// One page of a lesson to read and answer. Another page gets another card. `goOn` turns to the
/// next page, or finishes.
QWidget *makePageCard(LessonPlayer &player, Workspace &workspace, int textSize,
                      const std::function<void()> &goOn);

/// The panels that a page is about, as large as they can be.
QWidget *makeLessonStage(const LessonPage &page, Workspace &workspace, Commands &menus,
                         bool isPresenting);

} // namespace combosheet
