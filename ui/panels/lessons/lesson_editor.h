#pragma once

#include "ui/session/commands/session.h"

namespace combosheet {

/// Edits the lesson that the open document holds, beside the window, so that the playhead can
/// still be moved. Its changes are the document's: undone, saved and recovered with it.
void showLessonEditor(Session &session, QWidget *owner);

} // namespace combosheet
