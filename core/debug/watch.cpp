#include "core/debug/variables.h"

#include "core/debug/step_facts.h"

namespace combosheet {

std::string valueOfWatch(std::string_view expression, const Cursor &cursor)
{
    const Run &run = cursor.run();
    const Condition watch(expression, run.rules(), Condition::Scope::Watch,
                          run.userPhases() ? run.userPhases()->source() : UserSource());
    StepFacts moment(run);
    moment.moveTo(cursor.number(), cursor.segment(), cursor.step(), cursor.sheet());
    return watch.shownValue(moment);
}

} // namespace combosheet
