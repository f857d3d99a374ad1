#include "core/engine/run.h"

#include "core/engine/algorithm.h"
#include "core/engine/wave_loop.h"

#include <algorithm>

namespace combosheet {

Run::Run(const Setup &setup, Progress &progress) : m_setup(setup)
{
    State state(setup);
    const auto countSteps = [&](Phase phase) {
        progress.report(state.wave, SkyfallWaveLimit);
        const StepNumber begin = m_segments.empty() ? 0 : stepCount();
        m_segments.push_back({phase, state.wave, begin, {}, state});
        Tracer trace(state.sheet, progress);
        runPhase(phase, state, trace);
        m_segments.back().work = trace.work();
    };
    m_result = playRun(state, countSteps, std::nullopt);
    m_finalSheet = state.sheet;
}

StepNumber Run::startStep() const
{
    return m_setup.isDealt() ? m_segments.front().end() : 0;
}

const Segment &Run::segmentOf(StepNumber number) const
{
    return *std::ranges::lower_bound(m_segments, std::min(number, stepCount()), {}, &Segment::end);
}

const Segment *Run::find(Phase phase, int wave) const
{
    const auto found = std::ranges::find_if(m_segments, [&](const Segment &segment) {
        return segment.phase == phase && segment.wave == wave;
    });
    return found == m_segments.end() ? nullptr : &*found;
}

const Sheet &Run::sheetAfter(const Segment &segment) const
{
    return segment.end() == stepCount() ? m_finalSheet
                                        : segmentOf(segment.end() + 1).checkpoint.sheet;
}

Position Run::positionOf(StepNumber number) const
{
    if (number == 0)
        return {};
    const Segment &segment = segmentOf(number);
    return {segment.wave, segment.phase,
            number == segment.end() ? Position::PhaseEnd : number - segment.begin};
}

StepNumber Run::stepAt(const Position &position) const
{
    // Phases are declared in the order in which they run.
    const auto wanted = std::pair(position.wave, position.phase);
    for (const Segment &segment : m_segments) {
        const auto here = std::pair(segment.wave, segment.phase);
        if (here == wanted)
            return segment.begin + std::clamp<StepNumber>(position.step, 0, segment.work.steps);
        if (here > wanted)
            return segment.begin;
    }
    return stepCount();
}

std::span<const Wave> Run::wavesCountedBy(StepNumber number) const
{
    const Segment &segment = segmentOf(number);
    const bool isCounted =
        segment.phase > Phase::Count || (segment.phase == Phase::Count && number == segment.end());
    const int waves = std::clamp(segment.wave - (isCounted ? 0 : 1), 0, m_result.chains());
    return std::span(m_result.waves).first(waves);
}

void Run::replay(StepNumber from, StepNumber to, const Visitor &visit, Progress &progress) const
{
    to = std::min(to, stepCount());
    for (StepNumber done = from; done < to;) {
        progress.report(done - from, to - from);
        const Segment &segment = segmentOf(done + 1);
        const bool endsWave =
            segment.end() == stepCount() || segmentOf(segment.end() + 1).wave != segment.wave;

        State state = segment.checkpoint;
        Tracer trace(state.sheet, progress);
        trace.record(done - segment.begin, to - segment.begin, [&](Step &step) {
            if (++done == segment.end())
                step.level = endsWave ? Level::Wave : Level::Phase;
            visit(done, segment, step, state.sheet);
        });
        try {
            runPhase(segment.phase, state, trace);
        } catch (const Tracer::RecordingDone &) {
            return;
        }
    }
}

} // namespace combosheet
