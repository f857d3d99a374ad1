#include "core/engine/engine.h"

#include "core/engine/narration.h"
#include "core/engine/wave_loop.h"

namespace combosheet {
namespace {

PhaseRunner silentRunner(State &state, const Progress &progress = Progress::unwatched())
{
    return [&state, &progress](const Phase *phase) {
        progress.check();
        Tracer trace(state.sheet, progress);
        runPhase(phase, state, trace);
    };
}

/// Runs a wave's phases up to, but not including, the given one.
void runWaveUntil(const Phase *stop, State &state)
{
    const PhaseRunner run = silentRunner(state);
    for (const Phase *phase : wavePhasesOf(*state.rules().game)) {
        if (phase == stop)
            return;
        run(phase);
    }
}

/// The numbers that a method gives, before small groups are dropped.
Grid<int> numbersBy(const Methods &methods, const Phase *grouping, State state)
{
    state.setup = std::make_shared<const Setup>(Setup{state.rules(), methods});
    Tracer trace(state.sheet, Progress::unwatched());
    grouping->methodUnder(methods)->run(state, trace);
    return state.sheet[grouping->writes];
}

} // namespace

Result resolve(const Setup &setup, std::optional<int> maxWaves, Progress &progress)
{
    State state(setup);
    return playRun(state, silentRunner(state, progress), maxWaves);
}

Board startingBoard(const Setup &setup)
{
    State state(setup);
    Board board = openRun(state, silentRunner(state));
    if (state.dealGaveUp)
        throw Error(dealGaveUpMessage(setup));
    return board;
}

Sheet firstWaveSheet(const Setup &setup)
{
    State state(setup);
    openRun(state, silentRunner(state));
    runWaveUntil(phaseFor(*state.rules().game, Role::Clear), state);
    return state.sheet;
}

std::vector<Cell> vanishingCells(const Board &board, const Rules &rules)
{
    State state(Setup{.rules = rules, .cells = board});
    runWaveUntil(phaseFor(*state.rules().game, Role::Clear), state);
    std::vector<Cell> cells = readingOrder(board.size());
    std::erase_if(cells, [&](Cell cell) { return state.sheet[{&CountLayer, cell}] == 0; });
    return cells;
}

std::vector<Cell> misgroupedCells(const Board &board, const Rules &rules, const Methods &methods)
{
    State state(Setup{.rules = rules, .cells = board});
    const Phase *grouping = groupingPhaseOf(*rules.game);
    runWaveUntil(grouping, state);
    const Grid<int> right = numbersBy({}, grouping, state);
    const std::vector<Cell> culprits =
        grouping->judge(right, numbersBy(methods, grouping, state)).culprits;
    if (culprits.empty())
        return {};
    // Group by group, from the floor, as the combos are numbered.
    std::vector<Cell> cutOff;
    for (const std::vector<Cell> &group : groupsOn(right))
        std::ranges::copy_if(group, std::back_inserter(cutOff),
                             [&](Cell cell) { return std::ranges::binary_search(culprits, cell); });
    return cutOff;
}

bool groupsWrongly(const Setup &setup)
{
    State state(setup);
    openRun(state, silentRunner(state));
    return !misgroupedCells(state.sheet.board(), setup.rules, setup.methods).empty();
}

} // namespace combosheet
