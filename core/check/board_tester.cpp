#include "core/check/board_tester.h"

#include "core/code/code_run.h"
#include "core/code/files/programs.h"
#include "core/engine/narration.h"
#include "core/io/tr.h"

namespace combosheet {
namespace {

/// One board that hangs should not hide the others, but each such board costs a whole limit.
constexpr int MostLimitsHit = 3;
/// Each program in Python is a process.
constexpr std::size_t MostProgramsKept = 16;

BoardOutcome outcomeFrom(const Result &result, const Setup &setup)
{
    if (result.ending == Ending::DealGaveUp)
        return {.problem = toQString(dealGaveUpMessage(setup)), .result = result};
    // Random skyfall is meant to stop at the limit.
    if (result.ending == Ending::Halted
        || (result.ending == Ending::WaveLimit && setup.rules.skyfall != Skyfall::Random))
        return {.problem = Tr::tr("The run did not end."), .result = result};
    return {.actual = expectationFrom(result, setup), .result = result};
}

Result resolveWith(CodeRun &code, const Setup &setup)
{
    Board boardOfLastWave;
    return code.play(setup, SkyfallWaveLimit, [&](const Phase *phase, State &state) {
        // Wrong code that clears nothing would find the same combos in every wave.
        if (beginsWave(phase, setup.rules)) {
            const Board before = std::exchange(boardOfLastWave, state.sheet.board());
            state.isHalted |= before == boardOfLastWave && !code.faults().empty();
        }
        if (!state.isHalted)
            code.runPhase(phase, state);
    });
}

} // namespace

std::optional<bool> BoardOutcome::agreesWith(const Expectation &expected, const Game &game) const
{
    if (expected.isEmpty())
        return std::nullopt;
    return !actual.isEmpty() && differencesBetween(actual, expected, game).isEmpty();
}

BoardOutcome BoardTester::outcomeOf(const Setup &setup, Progress &progress)
try {
    if (m_code.empty())
        return outcomeFrom(resolve(setup, {}, progress), setup);
    if (m_limitsHit == MostLimitsHit)
        return {
            .problem =
                Tr::tr("This was not run, because the code had to be stopped on %1 other boards.")
                    .arg(MostLimitsHit)};
    return outcomeWithCode(setup, progress);
} catch (const Error &error) {
    return {.problem = error.what()};
}

const BoardTester::ReadCode &BoardTester::codeUnder(Rules rules, Progress &progress)
{
    // Code is not told of the skyfall, so boards that differ only in that share a program.
    rules.skyfall = Skyfall::Off;
    rules.queue.clear();
    if (const auto found = std::ranges::find(m_read, rules, &ReadCode::rules);
        found != m_read.end())
        return *found;

    ReadCode read{rules};
    try {
        read.program = readProgram(m_code, rules, progress);
    } catch (const Error &error) {
        read.problem = error.what();
    }
    if (m_read.size() == MostProgramsKept)
        m_read.erase(m_read.begin());
    return m_read.emplace_back(std::move(read));
}

BoardOutcome BoardTester::outcomeWithCode(const Setup &setup, Progress &progress)
{
    const ReadCode &read = codeUnder(setup.rules, progress);
    if (!read.program)
        return {.problem = read.problem};

    CodeRun::Options options{.isRecording = false};
    for (const Phase *phase : setup.rules.game->phases) {
        if (phase->isRandom())
            options.leftOut.insert(phase->key);
    }
    CodeRun code(read.program, setup, options, progress);
    BoardOutcome outcome = outcomeFrom(resolveWith(code, setup), setup);
    if (!code.faults().empty()) {
        outcome.problem = toQString(code.faults().front().sentence);
        m_limitsHit += code.faults().back().isLimit ? 1 : 0;
    }
    return outcome;
}

} // namespace combosheet
