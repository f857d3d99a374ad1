// How the cursor goes forwards and back through a run.
//
// A run does not keep its steps, since a large one has millions. For each phase it keeps only the
// state that the phase started from, and how many steps it took. A built-in phase does the same
// thing whenever it starts from that state, so its steps can be made again. A user's code might
// not, so the run keeps the steps of those phases, and hands them out in the same way.
//
// The cursor holds one page of steps, all from one phase. Each step lists what it wrote, with the
// value before and after. Within the page, going forwards applies the "after" values to the sheet,
// and going back restores the "before" values. To reach a step outside the page, the cursor asks
// the run to replay that phase, and keeps the page that holds the step. A jump therefore costs one
// phase at the most, however long the run is.
//
// Buttons, the timeline, breakpoints, slides and web pages are all just ways to call seek().
#pragma once

#include "core/engine/run.h"

namespace combosheet {

/// A place in a run, with the sheet as it is there.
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
