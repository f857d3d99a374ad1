#pragma once

#include "core/engine/run.h"

namespace combosheet {

/// A place in a run, with the sheet as it is there. It records one page of steps around itself,
/// applies them to go forwards and undoes them to go back.
class Cursor
{
public:
    explicit Cursor(std::shared_ptr<const Run> run, StepNumber number = 0);

    const Run &run() const { return *m_run; }
    const std::shared_ptr<const Run> &sharedRun() const { return m_run; }
    StepNumber number() const { return m_number; }
    const Sheet &sheet() const { return m_sheet; }
    /// The step just done. Null at number 0.
    const Step *step() const;
    /// The segment of the step just done.
    const Segment &segment() const { return m_run->segmentOf(m_number); }
    bool atPhaseEnd() const { return m_number == segment().end(); }
    bool atEnd() const { return m_number == m_run->stepCount(); }

    /// Clamps to the run.
    void seek(StepNumber number);
    /// Goes to the next step that completes at least this level of work.
    void forward(Level level);
    void back(Level level);

private:
    void loadPageHolding(StepNumber number);
    StepNumber pageEnd() const { return m_pageBegin + static_cast<StepNumber>(m_page.size()); }

    std::shared_ptr<const Run> m_run;
    StepNumber m_number = 0;
    Sheet m_sheet;
    StepNumber m_pageBegin = 0;
    std::vector<Step> m_page;
};

} // namespace combosheet
