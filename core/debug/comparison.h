#pragma once

#include "core/engine/run.h"

namespace combosheet {

/// One method's go at one phase, to set beside another's.
class Trial
{
public:
    /// Color_First deals the setup's seed. Any other phase starts from `board`. Throws Error if
    /// the run ends before it.
    Trial(const Phase *phase, Setup setup, const Board &board, const Methods &methods);
    /// A phase of a run that is already there, such as one with somebody's own code.
    Trial(std::shared_ptr<const Run> run, const Segment &segment)
        : m_run(std::move(run)), m_segment(&segment)
    {
    }

    const std::shared_ptr<const Run> &run() const { return m_run; }
    const Segment &segment() const { return *m_segment; }
    /// The layer that holds the phase's result.
    const Layer *layer() const { return m_segment->phase->writes; }
    /// "3 groups", and whether that is right.
    std::string outcome() const;
    /// The cells whose result differs from the other's. Groups may differ in their numbers.
    std::vector<Cell> differencesFrom(const Trial &other) const;

private:
    const Grid<int> &values() const { return m_run->sheetAfter(*m_segment)[layer()]; }

    std::shared_ptr<const Run> m_run;
    const Segment *m_segment;
};

} // namespace combosheet
