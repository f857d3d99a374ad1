#include "core/debug/step_facts.h"

#include "core/engine/swaps.h"

namespace combosheet {

std::optional<int> callDepthAt(const Run &run, const Segment &segment, const Step *step)
{
    // Wave_Start's lines are the user's even in a phase of ours.
    if (step && (step->line->texts || run.isUserCode(segment.phase)))
        return step->depth;
    return std::nullopt;
}

Totals StepFacts::totals() const
{
    const std::span<const Wave> waves = m_run.wavesCountedBy(m_number);
    if (std::ssize(waves) != m_totals.chains)
        m_totals = totalsOf(waves, m_run.rules());
    return m_totals;
}

int StepFacts::swaps() const
{
    if (!m_swaps)
        m_swaps = countSwaps(m_run.result().start, m_run.rules());
    return *m_swaps;
}

bool StepFacts::isGroupedWrongly() const
{
    if (!m_isWrong)
        m_isWrong = groupsWrongly(m_run.setup());
    return *m_isWrong;
}

} // namespace combosheet
