#include "core/check/code_check.h"

#include "core/engine/scorer.h"
#include "core/lab/shrink.h"
#include "core/lab/test_boards.h"

namespace combosheet {
namespace {

class CodeChecker
{
public:
    CodeChecker(const CodeCheckRequest &request, Progress &progress)
        : m_request(request), m_rules(request.setup.rules), m_progress(progress)
    {
        for (const Phase *phase : replaceablePhases(*m_rules.game))
            m_result.phases.push_back(
                {phase->key, request.program->has(phase->key) ? Kind::Right : Kind::Missing});
    }

    CodeCheckResult run()
    {
        if (m_result.count(Kind::Right) == 0)
            return m_result;
        std::vector<Board> boards = m_request.userBoards;
        for (const TrickyBoard &tricky : trickyBoards(m_rules))
            boards.push_back(tricky.board);
        const int chosen = static_cast<int>(boards.size());
        m_result.boards = chosen + m_request.randomBoards;

        for (int number = 0; number < m_result.boards; ++number) {
            if (m_request.askedPhase && !isStillRight(m_request.askedPhase->key)) {
                m_result.boards = number;
                return m_result;
            }
            m_progress.report(number, m_result.boards);
            Setup setup = m_request.setup;
            setup.seed += static_cast<Seed>(number);
            if (isStillRight(phaseFor(*m_rules.game, Role::Deal)->key))
                tryOn(setup);
            tryOn(withBoard(setup, number < chosen ? boards[number]
                                                   : randomTestBoard(m_rules, m_request.setup.seed,
                                                                     number - chosen)));
        }
        for (const auto &[phase, dealt] : m_dealt)
            requireEveryColor(phase, dealt);
        return m_result;
    }

private:
    using Kind = PhaseVerdict::Kind;
    struct Dealt
    {
        std::set<Orb> colors;
        int cells = 0;
        Setup last;
    };

    bool isStillRight(std::string_view phase)
    {
        const auto found = std::ranges::find(m_result.phases, phase, &PhaseVerdict::phase);
        return found == m_result.phases.end() || found->kind == Kind::Right;
    }

    PhaseVerdict &verdictOn(std::string_view phase)
    {
        const auto found = std::ranges::find(m_result.phases, phase, &PhaseVerdict::phase);
        return found == m_result.phases.end() ? m_result.phases.emplace_back() : *found;
    }

    /// A dealt setup tries only the deal.
    std::vector<Fault> faultsOn(const Setup &setup, bool isRecording = false)
    {
        const Game &game = *m_rules.game;
        Setup refilled = setup;
        refilled.rules.skyfall = Skyfall::Random;
        CodeRun code(m_request.program, refilled, {isRecording, true, m_leftOut}, m_progress);
        const auto runOn = [&](State &state, const Phase *phase) {
            const Board before = state.sheet.board();
            code.runPhase(phase, state);
            if (code.replaces(phase) && (phase->role == Role::Deal || phase->role == Role::Refill))
                noteDealt(m_dealt[phase], before, state.sheet.board(), setup);
        };

        const auto runPhaseOfWave = [&](const Phase *phase, State &state) {
            const bool isRefilled = setup.rules.skyfall == Skyfall::Random;
            if (phase->role != Role::Refill || isRefilled)
                runOn(state, phase);
            // Without skyfall, Color_Reset gets a copy of the gaps to show what it can do.
            const Phase *refill = phaseFor(game, Role::Refill);
            if (phase->role == Role::Drop && state.wave > 0 && !isRefilled && !state.isHalted
                && code.replaces(refill)) {
                State copy = state;
                copy.setup = std::make_shared<const Setup>(refilled);
                runOn(copy, refill);
                state.isHalted = copy.isHalted;
            }
        };
        code.play(setup, setup.isDealt() ? 0 : m_request.maxWaves, runPhaseOfWave);
        m_result.notes.insert(code.notes().begin(), code.notes().end());
        return code.faults();
    }

    static void noteDealt(Dealt &dealt, const Board &before, const Board &after, const Setup &setup)
    {
        dealt.last = setup;
        for (const Cell cell : readingOrder(after.size())) {
            if (before[cell] == Orb::Empty && after[cell] != Orb::Empty) {
                dealt.colors.insert(after[cell]);
                ++dealt.cells;
            }
        }
    }

    void tryOn(const Setup &setup)
    {
        const std::vector<Fault> faults = faultsOn(setup);
        const bool hasHitLimit = !faults.empty() && faults.back().isLimit;
        if (hasHitLimit)
            m_leftOut.insert(faults.back().procedure);
        for (const Fault &fault : faults) {
            if (isStillRight(fault.procedure))
                blame(fault, setup);
        }
        if (hasHitLimit)
            tryOn(setup); // The phases after it have not had their turn.
    }

    void blame(Fault fault, Setup setup)
    {
        const auto failsAlike = [&](const Setup &other, bool isRecording) {
            const std::vector<Fault> faults = faultsOn(other, isRecording);
            if (!faults.empty() && faults.back().isLimit
                && faults.back().procedure != fault.procedure)
                throw Abandoned();
            const auto again = std::ranges::find(faults, fault.procedure, &Fault::procedure);
            if (again != faults.end() && again->isLimit)
                throw Abandoned();
            if (again == faults.end() || again->wrong.has_value() != fault.wrong.has_value())
                return false;
            fault = *again;
            setup = other;
            return true;
        };
        try {
            if (!m_leftOut.contains(fault.procedure)) {
                constexpr int MaxTrials = 300;
                const ShrinkRequest request{setup, m_request.maxWaves, MaxTrials};
                const auto fails = [&](const Board &board) {
                    return failsAlike(withBoard(request.setup, board), false);
                };
                if (!setup.isDealt())
                    shrink(request, fails, m_progress);
                failsAlike(Setup(setup), true); // Only recorded steps tell which line wrote what.
            }
        } catch (const Abandoned &) {
            // Each further board could cost a whole limit. The smallest so far will do.
        }
        verdictOn(fault.procedure) = {fault.procedure, fault.wrong ? Kind::Wrong : Kind::Error,
                                      fault, setup};
    }

    void requireEveryColor(const Phase *phase, const Dealt &dealt)
    {
        constexpr int CellsEnoughToTell = 200;
        for (int value = 1; value <= m_rules.colors; ++value) {
            if (dealt.colors.contains(orbOf(value)) || dealt.cells < CellsEnoughToTell
                || !isStillRight(phase->key))
                continue;
            const std::string message = Text::tr("In %1 cells it never dealt the value %2 (%3).")(
                dealt.cells, value, m_rules.game->kindOf(orbOf(value))->name());
            const Fault fault{.procedure = phase->key,
                              .phase = phase,
                              .message = message,
                              .wrong = WrongCells(),
                              .board = Board(m_rules.size)};
            verdictOn(phase->key) = {phase->key, Kind::Wrong, fault, dealt.last};
        }
    }

    struct Abandoned
    {
    };

    const CodeCheckRequest &m_request;
    const Rules &m_rules;
    Progress &m_progress;
    CodeCheckResult m_result;
    std::set<std::string_view> m_leftOut;
    std::map<const Phase *, Dealt> m_dealt;
};

} // namespace

template<>
std::span<const Choice<PhaseVerdict::Kind>> choices()
{
    using Kind = PhaseVerdict::Kind;
    static constexpr Choice<Kind> all[] = {
        {Kind::Missing, "missing", Text::tr("not written")},
        {Kind::Right, "right", Text::tr("right")},
        {Kind::Wrong, "wrong", Text::tr("wrong")},
        {Kind::Error, "error", Text::tr("error")},
    };
    return all;
}

int CodeCheckResult::count(PhaseVerdict::Kind kind) const
{
    return static_cast<int>(std::ranges::count(phases, kind, &PhaseVerdict::kind));
}

const PhaseVerdict *CodeCheckResult::firstFailure() const
{
    const auto found = std::ranges::find_if(
        phases, [](const PhaseVerdict &verdict) { return verdict.fault.has_value(); });
    return found == phases.end() ? nullptr : &*found;
}

CodeCheckResult checkCode(const CodeCheckRequest &request, Progress &progress)
{
    return CodeChecker(request, progress).run();
}

} // namespace combosheet
