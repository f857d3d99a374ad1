#pragma once

#include "ui/drawing/web/recorder.h"

namespace combosheet {

/// The "runs" and "pages" of a recording, in the current language.
Recording recordLesson(const Lesson &lesson, Progress &progress);

} // namespace combosheet
