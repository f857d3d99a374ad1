#include "core/engine/run.h"

#include "core/engine/wave_loop.h"

namespace combosheet {

Run::Run(const Setup &setup, Progress &progress, std::shared_ptr<UserPhases> userPhases)
    : m_setup(setup), m_userPhases(std::move(userPhases))
{
    State state(setup);
    if (m_userPhases)
        m_userPhases->prepare(state);
    const auto countSteps = [&](const Phase *phase) {
        progress.report(state.wave, SkyfallWaveLimit);
        const StepNumber begin = m_segments.empty() ? 0 : stepCount();
        m_segments.push_back({phase, state.wave, begin, {}, state});
        Tracer trace(state.sheet, progress);
        if (!phase->isReplayable || (m_userPhases && m_userPhases->takesPartIn(phase))) {
            const auto kept = m_segments.back().keptSteps = std::make_shared<KeptSteps>();
            trace.record(0, std::numeric_limits<StepNumber>::max(),
                         [kept](const Step &step) { kept->add(step); });
        }
        if (m_userPhases)
            m_userPhases->run(phase, state, trace);
        else
            runPhase(phase, state, trace);
        m_segments.back().work = trace.work();
    };
    // Wrong code may never clear what it finds.
    m_result =
        playRun(state, countSteps, m_userPhases ? std::optional(SkyfallWaveLimit) : std::nullopt);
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

const Segment *Run::find(const Phase *phase, int wave) const
{
    const auto found = std::ranges::find_if(m_segments, [&](const Segment &segment) {
        return segment.phase == phase && (segment.wave == wave || phase == &ComboDelete);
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
    return {segment.wave, segment.phase->key,
            number == segment.end() ? Position::PhaseEnd : number - segment.begin};
}

std::ptrdiff_t Run::orderOf(std::string_view phase) const
{
    const std::vector<const Phase *> &phases = game().phases;
    const auto found = std::ranges::find(phases, phase, &Phase::key);
    if (phase == ComboDelete.key)
        return std::ssize(phases);
    return found == phases.end() ? orderOf(wavePhasesOf(game()).front()->key)
                                 : found - phases.begin();
}

StepNumber Run::stepAt(const Position &position) const
{
    const auto wanted = std::pair(position.wave, orderOf(position.phase));
    for (const Segment &segment : m_segments) {
        const auto here = std::pair(segment.wave, orderOf(segment.phase->key));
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
    const auto afterCount =
        orderOf(segment.phase->key) - orderOf(phaseFor(game(), Role::Count)->key);
    const bool isCounted = afterCount > 0 || (afterCount == 0 && number == segment.end());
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
        const auto deliver = [&](Step &step) {
            if (++done == segment.end())
                step.level = endsWave ? Level::Wave : Level::Phase;
            visit(done, segment, step, state.sheet);
        };
        if (segment.keptSteps) {
            Step step;
            for (StepNumber at = segment.begin; at < std::min(to, segment.end()); ++at) {
                segment.keptSteps->load(at - segment.begin, step);
                step.applyTo(state.sheet);
                if (at == done)
                    deliver(step);
            }
            continue;
        }
        Tracer trace(state.sheet, progress);
        trace.record(done - segment.begin, to - segment.begin, deliver);
        try {
            runPhase(segment.phase, state, trace);
        } catch (const Tracer::RecordingDone &) {
            return;
        }
    }
}

} // namespace combosheet
