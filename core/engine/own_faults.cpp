#include "core/engine/own_faults.h"

#include <algorithm>

namespace combosheet {

const OwnFault *ownFaultIn(const Run &run, const Segment &segment)
{
    if (!run.own())
        return nullptr;
    const std::vector<OwnFault> &faults = run.own()->ownFaults();
    const auto found = std::ranges::find_if(faults, [&](const OwnFault &fault) {
        return fault.phase == segment.phase && fault.wave == segment.wave;
    });
    return found == faults.end() ? nullptr : &*found;
}

const OwnFault *faultToTellAt(const Cursor &cursor)
{
    const OwnPhases *own = cursor.run().own();
    if (!own || own->ownFaults().empty())
        return nullptr;
    const OwnFault *here = ownFaultIn(cursor.run(), cursor.segment());
    return here ? here : &own->ownFaults().front();
}

const OwnFault *faultToShowAt(const Cursor &cursor)
{
    const Run &run = cursor.run();
    if (!run.own())
        return nullptr;
    if (const OwnFault *here = ownFaultIn(run, cursor.segment()); here && here->right)
        return here;
    const std::vector<OwnFault> &faults = run.own()->ownFaults();
    const auto first = std::ranges::find_if(faults, [&](const OwnFault &fault) {
        return fault.right && fault.wave == std::max(1, cursor.segment().wave);
    });
    return first == faults.end() ? nullptr : &*first;
}

Standing standingOf(const Phase *phase, const Run &run)
{
    using Verdict = Standing::Verdict;
    if (!run.own())
        return {phase->purpose, Verdict::None};
    if (!run.isOwn(phase))
        return {Text::tr("built in"), Verdict::Untried};
    if (std::ranges::count(run.own()->ownFaults(), phase, &OwnFault::phase) > 0)
        return {Text::tr("yours: different"), Verdict::Different};
    if (std::ranges::count(run.segments(), phase, &Segment::phase) > 0)
        return {Text::tr("yours: right"), Verdict::Right};
    return {Text::tr("yours: not run"), Verdict::Untried};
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
