#include "core/debug/stepping.h"

namespace combosheet {

template<>
std::span<const Choice<Pace>> choices()
{
    static constexpr Choice<Pace> paces[] = {
        {Pace::Phase, "phase", Text::tr("each phase")},
        {Pace::Step, "step", Text::tr("each step")},
        {Pace::Group, "group", Text::tr("each group or pass")},
        {Pace::Hit, "hit", Text::tr("each breakpoint hit")},
    };
    return paces;
}

std::vector<StepNumber> framesOf(const Run &run, StepNumber from, StepNumber to, Pace pace,
                                 const std::vector<Breakpoint> &breakpoints, Progress &progress)
{
    std::vector<StepNumber> frames{from};
    if (pace == Pace::Hit) {
        std::ranges::copy_if(hitsOf(run, breakpoints, progress), std::back_inserter(frames),
                             [&](StepNumber hit) { return from < hit && hit <= to; });
        return frames;
    }
    if (pace == Pace::Group) {
        const auto takeGroupEnds = [&](StepNumber number, const Segment &, const Step &step,
                                       const Sheet &) {
            if (step.level >= Level::Group || number == to)
                frames.push_back(number);
        };
        run.replay(from, to, takeGroupEnds, progress);
    }
    while (frames.back() < to) {
        const StepNumber next = frames.back() + 1;
        frames.push_back(pace == Pace::Step ? next : std::min(run.segmentOf(next).end(), to));
    }
    return frames;
}

} // namespace combosheet
