#include "core/engine/faults.h"

#include <algorithm>

namespace combosheet {

const OwnFault *faultIn(const Run &run, const Segment &segment)
{
    if (!run.userPhases())
        return nullptr;
    const std::vector<OwnFault> &faults = run.userPhases()->ownFaults();
    const auto found = std::ranges::find_if(faults, [&](const OwnFault &fault) {
        return fault.phase == segment.phase && fault.wave == segment.wave;
    });
    return found == faults.end() ? nullptr : &*found;
}

const OwnFault *faultToTellAt(const Cursor &cursor)
{
    const UserPhases *own = cursor.run().userPhases();
    if (!own || own->ownFaults().empty())
        return nullptr;
    const OwnFault *here = faultIn(cursor.run(), cursor.segment());
    return here ? here : &own->ownFaults().front();
}

const OwnFault *faultToShowAt(const Cursor &cursor)
{
    const Run &run = cursor.run();
    if (!run.userPhases())
        return nullptr;
    if (const OwnFault *here = faultIn(run, cursor.segment()); here && here->right)
        return here;
    const std::vector<OwnFault> &faults = run.userPhases()->ownFaults();
    const auto first = std::ranges::find_if(faults, [&](const OwnFault &fault) {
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
    if (std::ranges::count(run.userPhases()->ownFaults(), phase, &OwnFault::phase) > 0)
        return {Text::tr("yours: different"), Mark::Different};
    if (std::ranges::count(run.segments(), phase, &Segment::phase) > 0)
        return {Text::tr("yours: right"), Mark::Right};
    return {Text::tr("yours: not run"), Mark::Untried};
}

StepNumber stepOf(const OwnFault &fault, const Run &run)
{
    const Segment &segment = *run.find(fault.phase, fault.wave);
    StepNumber found = segment.end();
    const auto look = [&](StepNumber number, const Segment &, const Step &step, const Sheet &) {
        const bool isCulprit =
            fault.cells.empty()
                ? !step.holds
                : std::ranges::count(step.writes, fault.cells.front(), &CellWrite::address) > 0;
        if (isCulprit && step.line->texts)
            found = number;
    };
    run.replay(segment.begin, segment.end(), look);
    return found;
}

Text wayTo(const OwnFault &fault)
{
    if (!fault.isOfLine)
        return Text::tr("Go to that phase");
    return fault.cells.empty() ? Text::tr("Go to that line") : Text::tr("Go to that write");
}

} // namespace combosheet
