#include "core/engine/engine.h"

#include "core/engine/algorithm.h"
#include "core/engine/narration.h"
#include "core/engine/wave_loop.h"
#include "core/grouping/grouping.h"

#include <algorithm>

namespace combosheet {
namespace {

PhaseRunner silentRunner(State &state, const Progress &progress = Progress::unwatched())
{
    return [&state, &progress](Phase phase) {
        progress.check();
        Tracer trace(state.sheet, progress);
        runPhase(phase, state, trace);
    };
}

/// Runs a wave's phases up to, but not including, the given one.
void runWaveUntil(Phase stop, State &state)
{
    const PhaseRunner run = silentRunner(state);
    for (const Phase phase : gameOf(state.rules()).wavePhases) {
        if (phase == stop)
            return;
        run(phase);
    }
}

/// The numbers that a method gives, before small groups are dropped.
Grid<int> numbersBy(const Methods &methods, const Rules &rules, Sheet sheet)
{
    Tracer trace(sheet, Progress::unwatched());
    groupCells(rules, methods, sheet, trace);
    return sheet[gameOf(rules).groupingLayer];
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
    runWaveUntil(Phase::CountDelete, state);
    return state.sheet;
}

std::vector<Cell> vanishingCells(const Board &board, const Rules &rules)
{
    State state(Setup{.rules = rules, .cells = board});
    runWaveUntil(Phase::CountDelete, state);
    std::vector<Cell> cells = readingOrder(board.size());
    std::erase_if(cells, [&](Cell cell) { return state.sheet[{Layer::Count, cell}] == 0; });
    return cells;
}

std::vector<Cell> misgroupedCells(const Board &board, const Rules &rules, const Methods &methods)
{
    State state(Setup{.rules = rules, .cells = board});
    runWaveUntil(gameOf(rules).groupingPhase, state);
    const Grid<int> numbers = numbersBy(methods, rules, state.sheet);

    std::vector<int> members(board.size().area() + 1);
    for (const int number : numbers.values())
        ++members[number];

    // No method joins strangers, so a mistake is always a split. The largest part counts as right.
    std::vector<Cell> cutOff;
    for (const std::vector<Cell> &group : groupsOn(numbersBy({}, rules, state.sheet))) {
        const Cell inLargestPart =
            std::ranges::max(group, {}, [&](Cell cell) { return members[numbers[cell]]; });
        std::ranges::copy_if(group, std::back_inserter(cutOff),
                             [&](Cell cell) { return numbers[cell] != numbers[inLargestPart]; });
    }
    return cutOff;
}

bool groupsWrongly(const Setup &setup)
{
    State state(setup);
    openRun(state, silentRunner(state));
    return !misgroupedCells(state.sheet.board(), setup.rules, setup.methods).empty();
}

} // namespace combosheet
