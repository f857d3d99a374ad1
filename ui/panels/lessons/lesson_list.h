#pragma once

#include "ui/session/lessons/lesson_files.h"

#include <QWidget>

namespace combosheet {

/// Our lessons, a course for each game, with the progress of each.
QWidget *makeLessonList(LessonFiles &files);

} // namespace combosheet
