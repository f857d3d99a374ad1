#pragma once

#include "ui/session/stepping/display.h"

namespace combosheet {

/// Whether the Step view has the lesson's editor beside its sheet, and where the author is. It
/// lasts through a preview, so that there is a way back.
class LessonWriting : public QObject
{
public:
    LessonWriting(Playhead &playhead, Display &display);

    void open() { setOpen(true); }
    void close() { setOpen(false); }
    bool isShown() const { return m_isOpen && m_display.view() == ViewId::Step; }

    int page = 0;
    bool isToPresent = false; ///< The preview that is starting goes straight to the full screen.

private:
    void setOpen(bool isOpen);
    void followView();

    UserCode &m_code;
    Display &m_display;
    bool m_isOpen = false;
    bool m_hasSetCodeAside = false;
};

} // namespace combosheet
