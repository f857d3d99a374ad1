#include "core/check/code_check.h"

#include "core/check/check_request.h"
#include "core/code/dialect.h"
#include "core/code/files/programs.h"
#include "core/code/own_game.h"
#include "core/engine/engine.h"
#include "core/io/tr.h"
#include "core/lab/shrink.h"

namespace combosheet {
namespace {

class CodeChecker
{
public:
    CodeChecker(const CodeCheckRequest &request, Progress &progress)
        : m_request(request), m_rules(request.setup.rules), m_progress(progress)
    {
        const Program &program = *request.program;
        std::vector<const Phase *> phases = replaceablePhases(*m_rules.game);
        if (program.isWholeGame())
            phases.push_back(&ComboDelete);
        for (const Phase *phase : phases)
            m_result.phases.push_back(
                {.phase = phase->key,
                 .kind = program.has(phase->key) ? Kind::Right : Kind::Missing,
                 .note = noteOnPhase(program, phase->key, *m_rules.game),
                 .isOpen = program.mayHave(phase->key)});
    }

    CodeCheckResult run()
    {
        bool hasTriedAll = false;
        try {
            tryAllBoards();
            hasTriedAll = true;
            m_result.coverage = coverage();
            if (m_request.program->isWholeGame())
                tellOfRules();
        } catch (const OutOfTime &) {
            for (PhaseVerdict &verdict : m_result.phases) {
                if (verdict.kind == Kind::Right && !hasTriedAll)
                    verdict.kind = Kind::Unfinished;
            }
        }
        return m_result;
    }

private:
    void tryAllBoards()
    {
        std::vector<Board> chosen = m_request.userBoards;
        for (const TrickyBoard &tricky : trickyBoardsToTry(m_rules, m_request.allowsGarbage))
            chosen.push_back(tricky.board);
        const int firstRandom = static_cast<int>(chosen.size());
        // Holes come last, so that a fault that shows without them is told without them.
        const int firstHoled = firstRandom + m_request.randomBoards;
        const int total =
            firstHoled + (m_request.allowsHoles ? 20 + m_request.randomBoards / 10 : 0);

        for (int &number = m_result.boards; number < total && isAnyInDoubt(); ++number) {
            m_progress.report(number, total);
            Setup setup = m_request.setup;
            setup.seed += static_cast<Seed>(number);
            if (number < firstHoled && isStillRight(phaseFor(*m_rules.game, Role::Deal)->key))
                tryOn({setup, 0});
            if (number < firstRandom)
                tryOn(chosenTrial(withBoard(setup, chosen[number])));
            else if (number < firstHoled)
                tryOn(randomTrial(setup, number - firstRandom, false));
            else
                tryOn(randomTrial(setup, number - firstHoled, true));
        }
        for (const Phase *phase : m_rules.game->phases) {
            if (phase->isRandom() && isAnyInDoubt() && isStillRight(phase->key)) {
                if (const auto verdict = checkRandomness(phase, m_request, m_leftOut, m_progress))
                    verdictOn(phase->key) = *verdict;
            }
        }
        // A remark on one board is not true of a phase that fails on another.
        if (!isStillRight(phaseFor(*m_rules.game, Role::Count)->key))
            m_result.notes.clear();
    }

    using Kind = PhaseVerdict::Kind;
    static constexpr int UsualWaves = 3;

    /// A game is loaded afresh for the last two.
    enum class Pass { Count, Fresh, Record };

    /// A dealt setup tries only the deal.
    struct Trial
    {
        Setup setup;
        int waves = 0;
        bool hasHoles = false;
    };

    Trial chosenTrial(const Setup &setup) const
    {
        Setup unrefilled = setup;
        unrefilled.rules.skyfall = Skyfall::Off;
        return {setup,
                m_request.maxWaves.value_or(std::max(UsualWaves, resolve(unrefilled).chains()))};
    }

    Trial randomTrial(Setup setup, int number, bool hasHoles) const
    {
        setup.cells =
            (hasHoles ? holedTestBoard : randomTestBoard)(m_rules, m_request.setup.seed, number);
        if (hasHoles && setup.rules.skyfall == Skyfall::Random)
            setup.rules.skyfall = Skyfall::Off;
        return {m_request.allowsGarbage ? setup : withoutGarbage(setup),
                m_request.maxWaves.value_or(UsualWaves), hasHoles};
    }

    QString coverage() const
    {
        QStringList sentences{
            Tr::tr("Correct on %1.").arg(boardsInWords(m_result.boards, m_rules))};
        if (const Program &program = *m_request.program;
            program.isWholeGame() && !program.has("Count_Delete") && !program.has(ComboDelete.key))
            sentences << Tr::tr("But how the game finds and clears matches was not checked, "
                                "because the adapter has no `count_delete`.");
        if (!m_request.allowsHoles && m_rules.game->isRefilled)
            sentences << Tr::tr("Boards with gaps were left out.");
        if (!m_request.allowsGarbage && m_rules.game->orbThatJoinsNothing() != Orb::Empty)
            sentences << Tr::tr("Boards with garbage were left out.");
        return sentences.join(' ');
    }

    void tellOfRules()
    {
        const std::vector<SourceFile> &files = m_request.program->files();
        const std::optional<Adapter> adapter = adapterIn(files);
        m_result.rules = toQString(followedBy(
            rulesInWords(m_rules),
            adapter ? Text::tr("To change the rules, edit %1.")(lineInWords(adapter->place, files))
                    : Text::tr("It is run as a script (%1).")(files.front().dialect->name)));
        for (PhaseVerdict &verdict : m_result.phases) {
            if (!adapter || verdict.kind != Kind::Wrong
                || verdict.fault->phase->role != Role::Clear)
                continue;
            const std::string others = otherRulesThatPass(m_request, verdict, m_progress);
            if (others.empty())
                continue;
            Fault &fault = *verdict.fault;
            fault.message = followedBy(
                Text::tr("The code would be correct under other rules: %1. If you meant those, put "
                         "them in the settings line. Under the current rules it is wrong.")(others),
                fault.message);
            fault.sentence = describe(fault, files, *m_rules.game);
        }
    }

    bool isAnyInDoubt()
    {
        return m_request.askedPhase ? isStillRight(m_request.askedPhase->key)
                                    : m_result.count(Kind::Right) > 0;
    }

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

    std::vector<Fault> faultsOn(const Trial &trial, const std::set<std::string_view> &leftOut,
                                Pass pass = Pass::Count)
    {
        const bool isRecording = pass == Pass::Record;
        const Setup &setup = trial.setup;
        const Game &game = *m_rules.game;
        Setup refilled = setup;
        refilled.rules.skyfall = Skyfall::Random;
        CodeRun code(m_request.program, refilled,
                     {.isRecording = isRecording,
                      .isCorrected = true,
                      .leftOut = leftOut,
                      .isFresh = pass == Pass::Fresh},
                     m_progress);
        const auto runPhaseOfWave = [&](const Phase *phase, State &state) {
            if (beginsWave(phase, m_rules))
                m_waveBoards[state.wave] = state.sheet.board();
            const bool isRefilled = setup.rules.skyfall == Skyfall::Random;
            if (phase->role != Role::Refill || isRefilled)
                code.runPhase(phase, state);
            // Without skyfall, Color_Reset gets a copy of the gaps to show what it can do.
            const Phase *refill = phaseFor(game, Role::Refill);
            if (phase->role == Role::Drop && state.wave > 0 && !isRefilled && !state.isHalted
                && code.replaces(refill)) {
                State copy = state;
                copy.setup = std::make_shared<const Setup>(refilled);
                code.runPhase(refill, copy);
                state.isHalted = copy.isHalted;
            }
        };
        code.play(setup, trial.waves, runPhaseOfWave);
        if (m_result.notes.empty() && !isRecording)
            m_result.notes = code.notes();
        return code.faults();
    }

    void tryOn(const Trial &trial)
    {
        const std::vector<Fault> faults = faultsOn(trial, m_leftOut);
        const bool hasHitLimit = !faults.empty() && faults.back().isLimit;
        if (hasHitLimit)
            m_leftOut.insert(faults.back().procedure);
        for (const Fault &fault : faults) {
            if (isStillRight(fault.procedure))
                blame(fault, trial);
            if (m_request.program->isWholeGame()) // Its phases need nothing of each other.
                m_leftOut.insert(fault.procedure);
        }
        if (hasHitLimit)
            tryOn(trial); // The phases after it have not had their turn.
    }

    void blame(Fault fault, Trial trial)
    {
        const auto keep = [&] {
            verdictOn(fault.procedure) = {fault.procedure, fault.wrong ? Kind::Wrong : Kind::Error,
                                          fault, trial.setup};
        };
        keep(); // The time may run out while the board is shrunk.
        std::set<std::string_view> leftOut = m_leftOut;
        leftOut.erase(fault.procedure); // It may have been wrong before it hit a limit.
        bool hasHitLimit = false;
        const auto failsAlike = [&](const Trial &other, Pass pass = Pass::Count) {
            if (hasHitLimit && pass != Pass::Record)
                return false;
            const std::vector<Fault> faults = faultsOn(other, leftOut, pass);
            // Each further board could cost a whole limit. The smallest so far will do.
            hasHitLimit |= !faults.empty() && faults.back().isLimit;
            const auto again = std::ranges::find(faults, fault.procedure, &Fault::procedure);
            if (again == faults.end() || again->isLimit
                || again->wrong.has_value() != fault.wrong.has_value())
                return false;
            fault = *again;
            trial = other;
            return true;
        };
        const auto failsOn = [&](const Board &board) {
            return failsAlike({withBoard(trial.setup, board), trial.waves, trial.hasHoles});
        };
        const bool isOfCascade = fault.phase == &ComboDelete;
        const bool keepsState = m_request.program->kind() == CodeKind::Adapter;
        if (!fault.isLimit && keepsState && !failsAlike(Trial(trial), Pass::Fresh)) {
            fault.message = followedBy(
                fault.message,
                Text::tr("This depends on earlier boards: when the game is loaded afresh, it gets "
                         "this board right. Does it keep something from one call to the next?")());
            fault.sentence = describe(fault, m_request.program->files(), *m_rules.game);
        } else if (!fault.isLimit) {
            constexpr int MaxTrials = 300;
            if (isOfCascade) {
                trial.setup = withBoard(trial.setup, startingBoard(trial.setup));
                trial.setup.rules.skyfall = Skyfall::Off;
            }
            const Trial unshrunk = trial;
            if (trial.hasHoles)
                failsAlike(withHolesFilled(trial));
            // What falls in at random would hide how simple the board can be.
            if (trial.setup.rules.skyfall == Skyfall::Random && fault.wave > 0
                && failsAlike(Trial(trial)))
                failsAlike({withBoard(trial.setup, m_waveBoards.at(fault.wave)), 1});
            if (!trial.setup.isDealt())
                shrink({trial.setup, isOfCascade ? SkyfallWaveLimit : trial.waves, MaxTrials,
                        trial.hasHoles},
                       failsOn, m_progress);
            // Only recorded steps tell which line did what.
            if (!failsAlike({trial.setup, fault.wave, trial.hasHoles}, Pass::Record) && keepsState)
                failsAlike(unshrunk, Pass::Record);
        }
        if (trial.hasHoles && m_rules.game->isRefilled && !(keepsState && fault.wrong)) {
            fault.message = followedBy(
                fault.message,
                Text::tr(
                    "It goes wrong only on a board that starts with empty cells. If your game "
                    "always fills them first, the option --skyfall on leaves such boards out.")());
            fault.sentence = describe(fault, m_request.program->files(), *m_rules.game);
        }
        keep();
    }

    Trial withHolesFilled(Trial trial) const
    {
        Random random;
        trial.setup.rules = m_rules;
        trial.setup.cells = filledQuietly(*trial.setup.cells, m_rules, random);
        return {trial.setup, trial.waves};
    }

    const CodeCheckRequest &m_request;
    const Rules &m_rules;
    Progress &m_progress;
    CodeCheckResult m_result;
    std::set<std::string_view> m_leftOut;
    std::map<int, Board> m_waveBoards; ///< As each wave of the last trial began.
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
        {Kind::Unfinished, "unfinished", Text::tr("out of time")},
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

CodeCheckRequest codeCheckOf(const Workbook &workbook)
{
    const Rules rules = asPlayed(workbook.boards[workbook.current].setup.rules);
    CodeCheckRequest request{.setup = Setup::defaults(*rules.game)};
    request.setup.rules = rules;
    for (const NamedBoard &board : workbook.boards) {
        if (board.setup.cells && board.setup.rules.game == rules.game
            && board.setup.rules.size == rules.size)
            request.userBoards.push_back(*board.setup.cells);
    }
    return request;
}

void spareWhatItNeverMeets(CodeCheckRequest &request, bool mayLeaveOutHoles)
{
    const std::optional<Adapter> adapter = adapterIn(request.program->files());
    const Dialect *script = request.program->files().front().dialect.get();
    request.allowsGarbage &=
        (!adapter || adapter->allowsGarbage) && (!script || script->allowsGarbage);
    request.allowsHoles &= !script && !(mayLeaveOutHoles && adapter && adapter->alwaysRefills());
    std::erase_if(request.userBoards, [&](const Board &board) {
        return !request.allowsGarbage && holdsGarbage(board, *request.setup.rules.game);
    });
}

CodeCheckResult checkCode(const CodeCheckRequest &request, Progress &progress)
{
    Program &program = *request.program;
    try {
        if (program.kind() == CodeKind::Adapter && request.allowsGarbage)
            proveAdapter(program, request.setup.rules, true, progress);
    } catch (const CodeError &error) {
        throw Error(nameOf(error.place, program.files()) + ": " + error.what());
    }
    return CodeChecker(request, progress).run();
}

} // namespace combosheet
