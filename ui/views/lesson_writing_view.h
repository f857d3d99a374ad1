#pragma once

#include "ui/views/view.h"

namespace combosheet {

struct Session;

/// Step, for an author: the lesson's editor stands where the debugger's panels would.
class LessonWritingView : public View
{
public:
    LessonWritingView(Session &session, Commands &menus);

protected:
    void showEvent(QShowEvent *) override { setFocus(); }
};

} // namespace combosheet
