#pragma once

#include "core/code/vba/containers.h"
#include "core/code/vba/range_names.h"
#include "core/model/random.h"

namespace combosheet::vba {

/// The Excel that built-in functions and objects see, for one execution.
struct Environment
{
    Environment(const Rules &rules, Seed seed) : cells(rules), random(seed) {}

    /// Each line break in the text starts a new line of output.
    void print(std::string_view text);

    Host *host = nullptr;
    CellStore cells;
    Containers containers;
    std::shared_ptr<RangeNames> names = std::make_shared<RangeNames>();
    Random random;
    double lastRandom = 0;
    double clock = 0; ///< In seconds. It moves when it is read, so that waiting takes no time.
    Area selection;
    std::optional<Area> clipboard;
    bool isClipboardCut = false;
    Fault error; ///< What Err tells.
    std::map<std::string, Value>
        singletons; ///< The objects of which there is one, so that `Is` holds.
};

/// The one object of a class.
template<typename Kind>
Value singleton(Environment &environment, const char *name)
{
    Value &object = environment.singletons[name];
    if (!object.body)
        object = newObject<Kind>(environment);
    return object;
}

} // namespace combosheet::vba
