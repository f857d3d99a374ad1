#pragma once

#include "core/teaching/lesson.h"
#include "ui/session/commands/commands.h"

namespace combosheet {

/// The panels that a page is about, as large as they can be.
QWidget *makeLessonStage(const LessonPage &page, Workspace &workspace, Commands &menus,
                         bool isPresenting);

} // namespace combosheet
