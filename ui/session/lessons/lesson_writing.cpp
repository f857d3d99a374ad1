#include "ui/session/lessons/lesson_writing.h"

namespace combosheet {

LessonWriting::LessonWriting(Playhead &playhead, Display &display)
    : m_code(playhead.code()), m_display(display)
{
    connect(&display, &Display::viewChanged, this, &LessonWriting::followView);
    connect(&playhead.document(), &Document::replaced, this, [this] { page = 0; });
}

void LessonWriting::setOpen(bool isOpen)
{
    const bool isChanged = std::exchange(m_isOpen, isOpen) != isOpen;
    if (m_display.view() != ViewId::Step)
        m_display.setView(ViewId::Step);
    else if (isChanged)
        emit m_display.viewChanged();
}

// A page's moment is a step of the built-in phases, so the user's own wait meanwhile.
void LessonWriting::followView()
{
    if (isShown() && m_code.isInUse()) {
        m_hasSetCodeAside = true;
        m_code.setInUse(false);
    } else if (!isShown() && m_display.view() != ViewId::Learn
               && std::exchange(m_hasSetCodeAside, false)) {
        m_code.setInUse(true);
    }
    if (!isShown())
        m_display.setDiscussed({});
}

} // namespace combosheet
