#pragma once

#include "core/engine/run.h"

namespace combosheet {

struct Breakpoint
{
    using LineId = std::string;

    /// A phase's first step, each step of a pseudocode line, or each change of a cell.
    std::variant<const Phase *, LineId, Address> place;
    std::string condition; ///< Empty for always.
    bool isEnabled = true;

    bool operator==(const Breakpoint &) const = default;
};

/// Throws Error unless the breakpoint's place and condition make sense under these rules. The
/// condition may use the names in the text of the user's code.
void validate(const Breakpoint &breakpoint, const Rules &rules, const UserSource &userSource = {});

/// The steps at which an enabled breakpoint fires, ascending. A condition is judged just after
/// the step. A breakpoint that does not fit the run's rules never fires.
std::vector<StepNumber> hitsOf(const Run &run, const std::vector<Breakpoint> &breakpoints,
                               Progress &progress = Progress::unwatched());

} // namespace combosheet
