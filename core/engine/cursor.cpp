#include "core/engine/cursor.h"

namespace combosheet {

/// Enough for most phases of a small board, and quick to record on the largest.
static constexpr StepNumber StepsInPage = 1024;

Cursor::Cursor(std::shared_ptr<const Run> run, StepNumber number)
    : m_run(std::move(run)), m_sheet(m_run->segments().front().checkpoint.sheet)
{
    seek(number);
}

const Step *Cursor::step() const
{
    return m_number == 0 ? nullptr : &m_page[m_number - 1 - m_pageBegin];
}

void Cursor::seek(StepNumber number)
{
    number = std::clamp<StepNumber>(number, 0, m_run->stepCount());
    if (number == m_number)
        return;
    const StepNumber needed = std::max<StepNumber>(number, 1);
    if (needed <= m_pageBegin || needed > pageEnd())
        loadPageHolding(needed);

    for (; m_number < number; ++m_number)
        m_page[m_number - m_pageBegin].applyTo(m_sheet);
    for (; m_number > number; --m_number)
        step()->undoOn(m_sheet);
}

void Cursor::forward(Level level)
{
    do {
        seek(level >= Level::Phase ? m_run->segmentOf(m_number + 1).end() : m_number + 1);
    } while (!atEnd() && step()->level < level);
}

void Cursor::back(Level level)
{
    do {
        seek(level >= Level::Phase ? segment().begin : m_number - 1);
    } while (m_number > 0 && step()->level < level);
}

void Cursor::loadPageHolding(StepNumber number)
{
    const Segment &holder = m_run->segmentOf(number);
    m_pageBegin = number - 1 - (number - 1 - holder.begin) % StepsInPage;
    m_number = number;
    m_page.clear();
    m_run->replay(m_pageBegin, std::min(m_pageBegin + StepsInPage, holder.end()),
                  [this](StepNumber done, const Segment &, const Step &step, const Sheet &sheet) {
                      m_page.push_back(step);
                      if (done == m_number)
                          m_sheet = sheet;
                  });
}

} // namespace combosheet
