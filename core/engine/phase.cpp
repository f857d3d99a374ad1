#include "core/engine/phase.h"

namespace combosheet {
namespace {

constexpr Line BeginWave{"wave.begin", 0, Text::tr("start again with blank layers"),
                         Text::tr("Wave %1 begins, with blank layers.")};
constexpr Line EndPhase{"phase.end", 0, Text::tr("done"), Text::tr("The phase is done.")};

void beginWave(State &state, Tracer &trace)
{
    const std::vector<Cell> cells = readingOrder(state.rules().size);
    for (const Layer *layer : state.rules().game->layers) {
        const Grid<int> &values = state.sheet[layer];
        if (layer == &BoardLayer || std::ranges::none_of(values.values(), std::identity()))
            continue;
        for (const Cell cell : cells) {
            if (values[cell] != 0)
                trace.write({layer, cell}, 0);
        }
    }
    const Text ofChain = Text::tr("The search for chain %1 begins, with blank layers.");
    trace.explain(BeginWave, true, state.rules().game->wording(BeginWave.sentence, ofChain),
                  state.wave);
}

const Phase *firstPhase(const Game &game, const auto &isWanted)
{
    const auto found = std::ranges::find_if(game.phases, isWanted);
    return found == game.phases.end() ? nullptr : *found;
}

} // namespace

const Method *Phase::methodUnder(const Methods &chosen) const
{
    if (!methods)
        return nullptr;
    const auto found = std::ranges::find(*methods, chosen.*choice, &Method::key);
    return found == methods->end() ? nullptr : &*found;
}

bool beginsWave(const Phase *phase, const Rules &rules)
{
    return phase == wavePhasesOf(*rules.game).front();
}

void runPhase(const Phase *phase, State &state, Tracer &trace)
{
    openPhase(phase, state, trace);
    runBuiltIn(phase, state, trace);
    closePhase(trace);
}

void openPhase(const Phase *phase, State &state, Tracer &trace)
{
    trace.clearVariables();
    if (beginsWave(phase, state.rules()))
        beginWave(state, trace);
}

void runBuiltIn(const Phase *phase, State &state, Tracer &trace)
{
    if (const Method *method = phase->methodUnder(state.methods()))
        method->run(state, trace);
    if (phase->run)
        phase->run(state, trace);
}

void closePhase(Tracer &trace)
{
    trace.unset(Variable::Cell);
    trace.step(EndPhase);
}

Script scriptOf(const Phase *phase, const Setup &setup)
{
    const Method *method = phase->methodUnder(setup.methods);
    Script script = method ? method->script(setup) : Script();
    if (phase->script)
        std::ranges::copy(phase->script(setup), std::back_inserter(script));
    if (beginsWave(phase, setup.rules))
        script.insert(script.begin(), &BeginWave);
    script.push_back(&EndPhase);
    return script;
}

const List *listUsedBy(const Phase *phase, const Setup &setup)
{
    const Method *method = phase->methodUnder(setup.methods);
    return method ? method->list : phase->list;
}

const Phase *phaseFor(const Game &game, Role role)
{
    return firstPhase(game, [&](const Phase *phase) { return phase->role == role; });
}

const Phase *writerOf(const Game &game, const Layer *layer)
{
    return firstPhase(game, [&](const Phase *phase) { return phase->writes == layer; });
}

const Phase *groupingPhaseOf(const Game &game)
{
    return firstPhase(game, [](const Phase *phase) { return phase->choice == &Methods::grouping; });
}

std::span<const Phase *const> wavePhasesOf(const Game &game)
{
    return {std::ranges::find_if(game.phases, &Phase::isOfWave), game.phases.end()};
}

std::vector<const Phase *> phasesOf(const Setup &setup)
{
    std::vector<const Phase *> phases = setup.rules.game->phases;
    if (setup.move.empty())
        std::erase(phases, phaseFor(*setup.rules.game, Role::Move));
    return phases;
}

std::vector<const Phase *> allPhases(const Game &first)
{
    std::vector<const Phase *> phases = first.phases;
    for (const Game *game : games()) {
        std::ranges::copy_if(game->phases, std::back_inserter(phases), [&](const Phase *phase) {
            return std::ranges::count(phases, phase) == 0;
        });
    }
    phases.push_back(&ComboDelete);
    return phases;
}

std::vector<const Method *> allMethods(Methods::Choice choice)
{
    std::vector<const Method *> methods;
    for (const Phase *phase : allPhases()) {
        for (std::size_t at = 0; phase->choice == choice && at < phase->methods->size(); ++at) {
            if (const Method &method = (*phase->methods)[at]; !findByKey(methods, method.key))
                methods.push_back(&method);
        }
    }
    return methods;
}

std::vector<const Method *> methodsOf(const Phase *phase, const Setup &setup)
{
    std::vector<const Method *> methods;
    if (!phase->methods || phase->methods->size() < 2)
        return methods;
    const bool needsCorners =
        phase->choice == &Methods::grouping && setup.rules.game->joinsAtCorners;
    for (const Method &method : *phase->methods) {
        if (setup.rules.colors >= method.colorsNeeded && (!needsCorners || method.followsCorners))
            methods.push_back(&method);
    }
    return methods;
}

bool takesPassLimit(const Phase *phase, const Setup &setup)
{
    const Method *method = phase->methodUnder(setup.methods);
    return method && method->takesPasses;
}

bool canBeWrong(const Phase *phase, const Setup &setup)
{
    const Method *method = phase->methodUnder(setup.methods);
    return method && (method->canBeWrong || (method->takesPasses && setup.methods.passes));
}

bool canMisgroup(const Setup &setup)
{
    return canBeWrong(groupingPhaseOf(*setup.rules.game), setup);
}

} // namespace combosheet
