#pragma once

#include "core/debug/condition.h"
#include "core/engine/run.h"

namespace combosheet {

/// Of the call that somebody's own code is in, just after this step. Nothing while ours runs. At
/// the end of their phase it is 0, so that the phase's last values can still be seen.
std::optional<int> callDepthAt(const Run &run, const Segment &segment, const Step *step);

/// A step of a run, as a condition sees it. Totals are those of the waves counted so far.
class StepFacts : public Facts
{
public:
    explicit StepFacts(const Run &run) : m_run(run) {}

    /// The step is null at number 0.
    void moveTo(StepNumber number, const Segment &segment, const Step *step, const Sheet &sheet)
    {
        m_number = number;
        m_segment = &segment;
        m_step = step;
        m_sheet = &sheet;
    }

    Totals totals() const override;
    bool isGroupedWrongly() const override;
    int swaps() const override;
    const Sheet &sheet() const override { return *m_sheet; }
    int wave() const override { return m_segment->wave; }
    std::optional<int> callDepth() const override { return callDepthAt(m_run, *m_segment, m_step); }

private:
    const Run &m_run;
    StepNumber m_number = 0;
    const Segment *m_segment = nullptr;
    const Step *m_step = nullptr;
    const Sheet *m_sheet = nullptr;
    mutable Totals m_totals;
    mutable std::optional<bool> m_isWrong;
    mutable std::optional<int> m_swaps;
};

} // namespace combosheet
