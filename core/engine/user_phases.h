#pragma once

#include "core/engine/phase.h"
#include "core/model/source.h"

namespace combosheet {

struct WrongCells
{
    std::vector<Address> cells;  ///< The first is the one to explain.
    std::optional<int> expected; ///< Of the first, unless several values would do.
    Text rule;                   ///< What the first breaks, if the value does not say. %1 names it.
};

/// A line of somebody's code, at one of the times that it ran.
struct CodeStep
{
    SourcePlace place;
    StepNumber step = 0; ///< Of its phase.
};

/// Something that somebody's own phase got wrong, or that stopped it.
struct Fault
{
    std::string_view procedure;   ///< A phase's key, or Wave_Start.
    const Phase *phase = nullptr; ///< The one in which that was called.
    int wave = 0;
    SourcePlace place;    ///< The line that failed, or that last wrote the cell.
    std::string message;  ///< The cause alone.
    std::string sentence; ///< "Count is wrong in wave 1 (mine.bas, line 15): ", and the cause.
    std::optional<WrongCells> wrong;    ///< Without it, this is an error.
    std::shared_ptr<const Sheet> right; ///< Not for colours that are drawn at random.
    CellValue actual;
    Board board; ///< As the phase left it.
    std::optional<int> errorNumber;
    bool isLimit = false;
    bool isAtWrite = true; ///< A game's wrong cell always has a place, even if no line wrote it.
    std::vector<CodeStep> leads; ///< What shows why a cell is wrong. The first is the one to go to.

    Text gist; ///< What is wrong, in a few words that many faults share: "splits a combo".

    SourcePlace placeToShow() const { return leads.empty() ? place : leads.front().place; }
    std::vector<Address> cells() const { return wrong ? wrong->cells : std::vector<Address>(); }
};

/// Somebody's own code, at work in one run in place of some of the phases.
class UserPhases
{
public:
    virtual ~UserPhases() = default;

    /// Before the first phase.
    virtual void prepare(State &state) const = 0;
    /// Instead of runPhase(), for every phase. It halts the state if the run cannot go on.
    virtual void run(const Phase *phase, State &state, Tracer &trace) = 0;
    /// Whether any of the code runs in this phase, which then cannot be replayed.
    virtual bool takesPartIn(const Phase *phase) const = 0;
    virtual bool replaces(const Phase *phase) const = 0;
    virtual std::shared_ptr<const ValueTexts> texts() const = 0;
    /// Those of its lines that a replaced phase has run.
    virtual Script linesOf(const Phase *phase) const = 0;
    /// In the order of the run.
    virtual const std::vector<Fault> &faults() const = 0;
    /// Every line that it printed in the run.
    virtual const std::vector<std::string> &output() const = 0;
    virtual UserSource source() const = 0;
};

} // namespace combosheet
