#include "core/engine/faults.h"

namespace combosheet {

const Fault *firstFaultIn(const Run &run)
{
    const UserPhases *code = run.userPhases();
    return code && !code->faults().empty() ? &code->faults().front() : nullptr;
}

const Fault *firstFaultOf(std::string_view procedure, const Run &run)
{
    if (!run.userPhases())
        return nullptr;
    const std::vector<Fault> &faults = run.userPhases()->faults();
    const auto found = std::ranges::find(faults, procedure, &Fault::procedure);
    return found == faults.end() ? nullptr : &*found;
}

const Segment *firstUserSegmentIn(const Run &run)
{
    const auto found = std::ranges::find_if(
        run.segments(), [&](const Segment &segment) { return run.isUserCode(segment.phase); });
    return found == run.segments().end() ? nullptr : &*found;
}

const Fault *faultIn(const Run &run, const Segment &segment)
{
    if (!run.userPhases())
        return nullptr;
    const std::vector<Fault> &faults = run.userPhases()->faults();
    const auto found = std::ranges::find_if(faults, [&](const Fault &fault) {
        return fault.phase == segment.phase && run.find(fault.phase, fault.wave) == &segment;
    });
    return found == faults.end() ? nullptr : &*found;
}

const Fault *faultToTellAt(const Cursor &cursor)
{
    const Fault *here = faultIn(cursor.run(), cursor.segment());
    return here ? here : firstFaultIn(cursor.run());
}

const Fault *faultToShowAt(const Cursor &cursor)
{
    const Run &run = cursor.run();
    if (!run.userPhases())
        return nullptr;
    if (const Fault *here = faultIn(run, cursor.segment()); here && here->right)
        return here;
    const std::vector<Fault> &faults = run.userPhases()->faults();
    const auto first = std::ranges::find_if(faults, [&](const Fault &fault) {
        return fault.right && fault.wave == std::max(1, cursor.segment().wave);
    });
    return first == faults.end() ? nullptr : &*first;
}

Standing standingOf(const Phase *phase, const Run &run)
{
    using Mark = Standing::Mark;
    if (!run.userPhases())
        return {phase->purpose, Mark::None};
    if (!run.isUserCode(phase))
        return {Text::tr("built in"), Mark::Untried};
    if (std::ranges::count(run.userPhases()->faults(), phase, &Fault::phase) > 0)
        return {Text::tr("yours: wrong"), Mark::Different};
    if (std::ranges::count(run.segments(), phase, &Segment::phase) > 0)
        return {Text::tr("yours: correct"), Mark::Right};
    return {Text::tr("yours: not run"), Mark::Untried};
}

StepNumber stepOf(const Fault &fault, const Run &run)
{
    const Segment &segment = *run.find(fault.phase, fault.wave);
    if (fault.wrong)
        return fault.leads.empty() ? segment.end() : segment.begin + fault.leads.front().step;
    StepNumber found = segment.end();
    const auto look = [&](StepNumber number, const Segment &, const Step &step, const Sheet &) {
        if (!step.holds && step.line->texts)
            found = number;
    };
    run.replay(segment.begin, segment.end(), look);
    return found;
}

Position endOfPhaseIn(const Fault &fault)
{
    return {fault.phase == &ComboDelete ? 0 : fault.wave, fault.procedure, Position::PhaseEnd};
}

Text wayTo(const Fault &fault)
{
    if (fault.placeToShow().line == 0)
        return Text::tr("Go to that phase");
    return fault.wrong && fault.isAtWrite && fault.placeToShow() == fault.place
               ? Text::tr("Show the line that wrote it")
               : Text::tr("Go to that line");
}

} // namespace combosheet
