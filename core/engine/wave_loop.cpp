#include "core/engine/wave_loop.h"

#include "core/engine/engine.h"

namespace combosheet {
namespace {

bool anythingFloats(const Sheet &sheet)
{
    return std::ranges::any_of(readingOrder(sheet.size()), [&](Cell cell) {
        return sheet.orbAt(cell) == Orb::Empty && sheet.orbAt(cell.above()) != Orb::Empty;
    });
}

/// Whether the wave found anything to clear.
bool playWave(State &state, const PhaseRunner &run, Result &result)
{
    const Game &game = *state.rules().game;
    for (const Phase *phase : wavePhasesOf(game)) {
        if (phase->role == Role::Refill && !game.isRefilled
            && state.rules().skyfall == Skyfall::Off)
            continue;
        run(phase);
        if (state.isHalted)
            return false;
        if (phase->role == Role::Count) {
            std::vector<Combo> combos = combosOn(state.sheet);
            if (combos.empty() && state.clearsLastWave)
                run(phaseFor(game, Role::Clear));
            if (combos.empty())
                return false;
            result.waves.push_back({state.sheet, std::move(combos)});
        }
    }
    return true;
}

} // namespace

Board openRun(State &state, const PhaseRunner &run)
{
    const Game &game = *state.rules().game;
    if (state.setup->isDealt())
        run(phaseFor(game, Role::Deal));
    Board start = state.sheet.board();
    if (state.dealGaveUp || state.isHalted)
        return start;
    if (!state.setup->move.empty())
        run(phaseFor(game, Role::Move));
    if (game.hasGravity && anythingFloats(state.sheet))
        run(phaseFor(game, Role::Drop));
    // Games differ in when they let such pieces fall, and none of them is wrong for that.
    if (state.playsCascade && !state.isHalted && !anythingFloats(state.sheet))
        run(&ComboDelete);
    return start;
}

Result playRun(State &state, const PhaseRunner &run, std::optional<int> maxWaves)
{
    if (state.rules().skyfall == Skyfall::Random)
        maxWaves = std::min(maxWaves.value_or(SkyfallWaveLimit), SkyfallWaveLimit);

    Result result{.start = openRun(state, run)};
    result.ending = state.dealGaveUp ? Ending::DealGaveUp : Ending::WaveLimit;
    while (result.ending == Ending::WaveLimit && !state.isHalted
           && (!maxWaves || state.wave < *maxWaves)) {
        ++state.wave;
        if (!playWave(state, run, result))
            result.ending = Ending::NothingMatches;
    }
    if (state.isHalted)
        result.ending = Ending::Halted;
    result.final = state.sheet.board();
    return result;
}

} // namespace combosheet
