#pragma once

#include "core/engine/judge.h"
#include "core/engine/state.h"
#include "core/trace/tracer.h"

namespace combosheet {

class Run;
struct Segment;

/// One way to carry out a phase, or the first part of it.
struct Method
{
    std::string_view key;
    Text summary;
    std::function<void(State &, Tracer &)> run;
    std::function<Script(const Setup &)> script; ///< Every line that `run` can report.
    const List *list = nullptr;                  ///< Shown even while it is empty.
    std::vector<const Variable *> userVariables; ///< So that conditions can name them.
    bool canBeWrong = false;
    bool takesPasses = false;    ///< With a limit on them, it can be wrong too.
    bool followsCorners = false; ///< It can group in a game where corners join.
    int colorsNeeded = 2;
    Text title;   ///< Only where the key is a plain word, and no name.
    Text heading; ///< Above the code, with the phase as %1: "Count, with a queue".

    std::string name() const { return title.isEmpty() ? std::string(key) : title(); }
};

/// What the wave loop needs to know of a phase.
enum class Role { Deal, Move, Find, Count, Clear, Drop, Refill };

/// What a student does to predict a phase.
enum class Task {
    None,        ///< It draws random colours, or follows the player.
    MarkCells,   ///< Marks the cells that will be matched, or cleared.
    GroupCells,  ///< Gives each group any one number.
    NumberCells, ///< Gives each group its own number.
    PlaceOrbs,
};

/// A step of a game's wave: how it is computed, narrated, predicted and judged.
struct Phase
{
    std::string_view key; ///< The workbook's procedure name, such as "Combo_Wide".
    Text purpose;
    Role role = Role::Find;
    std::vector<const Layer *> reads{&BoardLayer};
    const Layer *writes = &BoardLayer;

    // The chosen method runs first, if there is a choice, and then `run`, if there is one.
    Methods::Choice choice = nullptr;
    const std::vector<Method> *methods = nullptr;
    void (*run)(State &, Tracer &) = nullptr;
    Script (*script)(const Setup &) = nullptr;
    const List *list = nullptr;
    /// If it cannot be run twice with the same result, a run keeps its steps.
    bool isReplayable = true;

    std::string (*summary)(const Run &, const Segment &) = nullptr;
    Task task = Task::None;
    Text instruction;
    Judge judge = judgeValues;

    bool isOfWave() const { return role != Role::Deal && role != Role::Move; }
    bool isRandom() const { return role == Role::Deal || role == Role::Refill; }
    /// Null if it has no choice, or not that method.
    const Method *methodUnder(const Methods &chosen) const;
    Methods choosing(const Method &method, Methods others) const
    {
        others.*choice = method.key;
        return others;
    }
};

/// Somebody's game plays every wave in one call. No game lists it, and it has no built-in method.
inline const Phase ComboDelete{
    .key = "Combo_Delete", .purpose = Text::tr("play every wave"), .role = Role::Clear};

/// Runs a phase between the lines that all share: the wave's opening, and the phase's end.
void runPhase(const Phase *phase, State &state, Tracer &trace);
// The three parts of that.
void openPhase(const Phase *phase, State &state, Tracer &trace);
void runBuiltIn(const Phase *phase, State &state, Tracer &trace);
void closePhase(Tracer &trace);
bool beginsWave(const Phase *phase, const Rules &rules);
/// Every line that runPhase() can report under this setup.
Script scriptOf(const Phase *phase, const Setup &setup);
/// The container that the phase shows, or null.
const List *listUsedBy(const Phase *phase, const Setup &setup);

// Each is null if the game has no such phase.
const Phase *phaseFor(const Game &game, Role role);
const Phase *writerOf(const Game &game, const Layer *layer);
const Phase *groupingPhaseOf(const Game &game);

std::span<const Phase *const> wavePhasesOf(const Game &game);
/// The deal, the move if there is one, and the phases of a wave.
std::vector<const Phase *> phasesOf(const Setup &setup);
/// The phases of every game, this one's first, and ComboDelete. Several may share a key.
std::vector<const Phase *> allPhases(const Game &first = defaultGame());
/// The methods that any game offers for a choice.
std::vector<const Method *> allMethods(Methods::Choice choice);

/// The methods that can run this phase under this setup. Empty unless it has a choice of them.
std::vector<const Method *> methodsOf(const Phase *phase, const Setup &setup);
bool takesPassLimit(const Phase *phase, const Setup &setup);
bool canBeWrong(const Phase *phase, const Setup &setup);
bool canMisgroup(const Setup &setup);

} // namespace combosheet
