#pragma once

#include "core/code/vba/containers.h"
#include "core/code/vba/range_names.h"
#include "core/model/random.h"

namespace combosheet::vba {

/// The Excel that built-in functions and objects see, for one execution.
struct Environment
{
    Environment(const Rules &rules, const SheetPlan &plan, Seed seed)
        : sheets(rules, plan), random(seed)
    {
    }

    /// Each line break in the text starts a new line of output.
    void print(std::string_view text);

    Host *host = nullptr;
    Worksheets sheets;
    Containers containers;
    std::shared_ptr<RangeNames> names = std::make_shared<RangeNames>(sheets);
    Random random;
    double lastRandom = 0;
    bool isRandomRestarted = false; ///< By Rnd of a negative number.
    double clock = 0; ///< In seconds. It moves when it is read, so that waiting takes no time.
    std::optional<std::pair<CellStore *, Area>> clipboard;
    bool isClipboardCut = false;
    Fault error; ///< What Err tells.
    std::map<std::string, Value>
        singletons; ///< The objects of which there is one, so that `Is` holds.
};

/// The one object of that name.
template<typename Kind, typename... Parts>
Value singleton(Environment &environment, const std::string &name, Parts &...parts)
{
    Value &object = environment.singletons[name];
    if (!object.body)
        object = newObject<Kind>(environment, parts...);
    return object;
}

} // namespace combosheet::vba
