#include "core/engine/algorithm.h"

#include "core/phases/phases.h"

namespace combosheet {
namespace {

constexpr Line BeginWave{"wave.begin", 0, Text::tr("new wave: clear the layers"),
                         Text::tr("Wave %1 begins, with blank layers.")};
constexpr Line EndPhase{"phase.end", 0, Text::tr("done"), Text::tr("The phase is done.")};

struct Algorithm
{
    void (*run)(State &, Tracer &);
    Script (*script)(const Setup &);
};

const Algorithm &algorithmOf(Phase phase)
{
    // In the order of the Phase enumeration.
    static constexpr Algorithm algorithms[] = {
        {colorFirst, colorFirstScript}, {moveOrb, moveOrbScript},
        {comboWide, comboWideScript},   {comboHeight, comboHeightScript},
        {compare, compareScript},       {group, groupScript},
        {count, countScript},           {countDelete, countDeleteScript},
        {dropCombo, dropComboScript},   {colorReset, colorResetScript},
    };
    return algorithms[static_cast<int>(phase)];
}

bool beginsWave(Phase phase, const Rules &rules)
{
    return phase == gameOf(rules).wavePhases.front();
}

void beginWave(State &state, Tracer &trace)
{
    const std::vector<Cell> cells = readingOrder(state.rules().size);
    for (const Layer layer : gameOf(state.rules()).layers) {
        for (const Cell cell : cells) {
            if (layer != Layer::Board && state.sheet[{layer, cell}] != 0)
                trace.write({layer, cell}, 0);
        }
    }
    trace.step(BeginWave, state.wave);
}

template<typename Enum>
Method methodWith(Enum Methods::*setting, Enum value, Methods methods)
{
    methods.*setting = value;
    return {keyOf(value), choiceOf(value).summary, methods};
}

} // namespace

void runPhase(Phase phase, State &state, Tracer &trace)
{
    trace.clearVariables();
    if (beginsWave(phase, state.rules()))
        beginWave(state, trace);
    algorithmOf(phase).run(state, trace);
    trace.unset(Variable::Cell);
    trace.step(EndPhase);
}

Script scriptOf(Phase phase, const Setup &setup)
{
    Script script = algorithmOf(phase).script(setup);
    if (beginsWave(phase, setup.rules))
        script.insert(script.begin(), &BeginWave);
    script.push_back(&EndPhase);
    return script;
}

std::vector<Method> methodsOf(Phase phase, const Setup &setup)
{
    const Game &game = gameOf(setup.rules);
    std::vector<Method> methods;
    if (phase == Phase::ColorFirst && game.deals.size() > 1) {
        for (const Deal deal : game.deals) {
            if (setup.rules.colors >= colorsNeededBy(deal))
                methods.push_back(methodWith(&Methods::deal, deal, setup.methods));
        }
    } else if (phase == Phase::ComboWide || phase == Phase::ComboHeight) {
        for (const Choice<Scan> &scan : choices<Scan>())
            methods.push_back(methodWith(&Methods::scan, scan.value, setup.methods));
    } else if (phase == game.groupingPhase) {
        for (const Choice<Grouping> &grouping : choices<Grouping>())
            methods.push_back(methodWith(&Methods::grouping, grouping.value, setup.methods));
    }
    return methods;
}

std::optional<List> listUsedBy(Phase phase, const Setup &setup)
{
    // In the order of the Grouping enumeration.
    constexpr std::optional<List> groupingLists[] = {
        List::Queue, {}, List::Member, List::Trail, List::Parent};
    if (phase == gameOf(setup.rules).groupingPhase)
        return groupingLists[static_cast<int>(setup.methods.grouping)];
    if ((phase == Phase::ComboWide || phase == Phase::ComboHeight)
        && setup.methods.scan == Scan::Stack)
        return List::Stack;
    return phase == Phase::Move ? std::optional(List::Trail) : std::nullopt;
}

bool takesPassLimit(Phase phase, const Setup &setup)
{
    return phase == gameOf(setup.rules).groupingPhase && setup.methods.grouping == Grouping::Sweep;
}

} // namespace combosheet
