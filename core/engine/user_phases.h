#pragma once

#include "core/engine/phase.h"

namespace combosheet {

/// What somebody's own phase got wrong, or what stopped it.
struct OwnFault
{
    const Phase *phase;
    int wave;
    std::string sentence;
    std::vector<Address> cells;         ///< None for an error.
    std::shared_ptr<const Sheet> right; ///< What belongs there, if only one thing does.
    bool isOfLine = false;              ///< Not when a cell was left unwritten, for one.
};

/// Somebody's own code, at work in one run in place of some of the phases.
class UserPhases
{
public:
    virtual ~UserPhases() = default;

    /// Instead of runPhase(), for every phase. It halts the state if the run cannot go on.
    virtual void run(const Phase *phase, State &state, Tracer &trace) = 0;
    /// Whether any of the code runs in this phase, which then cannot be replayed.
    virtual bool takesPartIn(const Phase *phase) const = 0;
    virtual bool replaces(const Phase *phase) const = 0;
    virtual std::shared_ptr<const ValueTexts> texts() const = 0;
    /// Those of its lines that a replaced phase has run.
    virtual Script linesOf(const Phase *phase) const = 0;
    /// In the order of the run.
    virtual const std::vector<OwnFault> &ownFaults() const = 0;
    /// Every line that it printed in the run.
    virtual const std::vector<std::string> &output() const = 0;
    /// The text of all its files.
    virtual std::string source() const = 0;
};

} // namespace combosheet
