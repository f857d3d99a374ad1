#pragma once

#include "core/engine/engine.h"
#include "core/engine/user_phases.h"
#include "core/trace/kept_steps.h"

namespace combosheet {

/// One phase of one wave. Wave 0 holds the deal, the move and the opening drop.
struct Segment
{
    const Phase *phase;
    int wave;
    StepNumber begin; ///< How many steps come before it.
    Work work;
    State checkpoint;                     ///< What it starts from.
    std::shared_ptr<KeptSteps> keptSteps; ///< Only if the phase cannot be replayed.

    StepNumber end() const { return begin + work.steps; }
};

/// A place in a run that outlives a change of method: `step` steps into a phase.
/// The default is the very beginning.
struct Position
{
    static constexpr StepNumber PhaseEnd = std::numeric_limits<int>::max();

    int wave = 0;
    std::string_view phase = "Color_First"; ///< A key, which means the same in any game.
    StepNumber step = 0;

    bool operator==(const Position &) const = default;
};

/// A setup run once, with a checkpoint and a step count for each phase. The steps themselves are
/// replayed on demand: a large run has millions. Step number n means "n steps are done".
/// It never changes, so threads may share it.
class Run
{
public:
    /// Gets each step's number, and the sheet just after that step.
    using Visitor = std::function<void(StepNumber, const Segment &, const Step &, const Sheet &)>;

    explicit Run(const Setup &setup, Progress &progress = Progress::unwatched(),
                 std::shared_ptr<UserPhases> userPhases = nullptr);

    const Setup &setup() const { return m_setup; }
    const Rules &rules() const { return m_setup.rules; }
    const Game &game() const { return *m_setup.rules.game; }
    const Result &result() const { return m_result; }
    const std::vector<Segment> &segments() const { return m_segments; }
    /// Null unless somebody's own code took part.
    const UserPhases *userPhases() const { return m_userPhases.get(); }
    bool isUserCode(const Phase *phase) const
    {
        return m_userPhases && m_userPhases->replaces(phase);
    }
    /// The lines that a phase shows: ours, or those of the code that replaces it.
    Script scriptFor(const Phase *phase) const
    {
        return isUserCode(phase) ? m_userPhases->linesOf(phase) : scriptOf(phase, m_setup);
    }

    StepNumber stepCount() const { return m_segments.back().end(); }
    /// Where the starting board is on the sheet: 0, or the end of the deal.
    StepNumber startStep() const;
    /// The last wave begun. It usually finds nothing, and so is not among result().waves.
    int lastWave() const { return m_segments.back().wave; }

    /// The segment that step number n, from 1 to stepCount(), belongs to. For 0, the first.
    const Segment &segmentOf(StepNumber number) const;
    /// Null if the run does not get there.
    const Segment *find(const Phase *phase, int wave) const;
    const Segment *find(Role role, int wave) const { return find(phaseFor(game(), role), wave); }
    const Segment *startOf(int wave) const { return find(wavePhasesOf(game()).front(), wave); }
    const Sheet &sheetAfter(const Segment &segment) const;

    Position positionOf(StepNumber number) const;
    /// The nearest step, if the run does not reach that position.
    StepNumber stepAt(const Position &position) const;
    /// The waves of the result whose Count is done by this step.
    std::span<const Wave> wavesCountedBy(StepNumber number) const;

    /// Streams the steps after `from`, up to and including `to`.
    void replay(StepNumber from, StepNumber to, const Visitor &visit,
                Progress &progress = Progress::unwatched()) const;

private:
    /// Where a phase comes in the game's list. One that it lacks comes first in a wave.
    std::ptrdiff_t orderOf(std::string_view phase) const;

    Setup m_setup;
    std::shared_ptr<UserPhases> m_userPhases;
    std::vector<Segment> m_segments;
    Sheet m_finalSheet;
    Result m_result;
};

} // namespace combosheet
