#pragma once

#include "core/code/language.h"
#include "core/code/sheet_host.h"
#include "core/code/verdict.h"
#include "core/engine/run.h"

namespace combosheet {

/// Called at the start of each wave, if the code has it.
constexpr std::string_view WaveStart = "Wave_Start";

/// A program's phases on one board, each judged as it ends.
class CodeRun : public UserPhases
{
public:
    struct Options
    {
        bool isRecording = true;
        /// After a fault, puts the right values on the sheet and goes on.
        bool isCorrected = false;
        std::set<std::string_view> leftOut; ///< Keys of procedures not to call.
        long long stepsToRecord = Host::MaxPhaseSteps;
        bool isFresh = false; ///< A game is loaded again first, as it always is to be recorded.
        bool stopsAtFault = false; ///< As soon as the fault can be seen on the board.
    };

    CodeRun(std::shared_ptr<Program> program, const Setup &setup, Options options,
            Progress &progress);

    /// Runs a setup with the program's phases in place of ours, and keeps every step.
    static std::pair<std::shared_ptr<const Run>, std::shared_ptr<const CodeRun>>
    record(std::shared_ptr<Program> program, const Setup &setup, Progress &progress);
    /// The same, with a say in how. Unrecorded, it has the sheets between the phases and no more.
    static std::pair<std::shared_ptr<const Run>, std::shared_ptr<const CodeRun>>
    record(std::shared_ptr<Program> program, const Setup &setup, Options options,
           Progress &progress);

    /// Plays a board and keeps no steps. `onPhase` comes in place of each phase, and calls
    /// runPhase() for it if it is to run.
    using PhaseHook = std::function<void(const Phase *, State &)>;
    Result play(const Setup &setup, int maxWaves, const PhaseHook &onPhase = {});
    void runPhase(const Phase *phase, State &state);

    const std::vector<SourceFile> &files() const { return m_files; }
    const std::vector<Fault> &faults() const override { return m_faults; }
    const std::vector<std::string> &output() const override { return m_host.output(); }
    /// Remarks on what is right, but unusual.
    std::vector<std::string> notes() const;
    /// What the last phase has done.
    const Clues &clues() const { return m_host.clues(); }

    void prepare(State &state) const override;
    void run(const Phase *phase, State &state, Tracer &trace) override;
    bool takesPartIn(const Phase *phase) const override;
    bool replaces(const Phase *phase) const override;
    std::shared_ptr<const ValueTexts> texts() const override { return m_host.texts(); }
    Script linesOf(const Phase *phase) const override { return m_host.linesRunIn(phase); }
    UserSource source() const override { return userSourceOf(m_files); }

private:
    /// Thrown when a phase has ended whose steps were not all recorded.
    struct StepsMissed
    {
    };

    bool calls(std::string_view procedure) const { return m_called.contains(procedure); }
    /// Returns whether it ran to its end.
    bool call(std::string_view procedure, const Layer *result, State &state);
    void runUserPhase(const Phase *phase, State &state, Tracer &trace);
    Fault &addWrongCells(const Phase *phase, const WrongCells &wrong, const Sheet &right,
                         const State &state);
    void haltIfUnreadable(std::string_view culprit, bool isCounted, State &state);
    void blankBuiltInLayersFrom(const Phase *first, State &state, Tracer &trace);

    // For a whole game: game_run.cpp.
    void runGamePhase(const Phase *phase, State &state, Tracer &trace);
    std::pair<Sheet, std::optional<WrongCells>> judgeGame(const Phase *phase, State ours,
                                                          const Sheet &after) const;
    void runCascade(State &state);
    void setBoardBack(const Board &board, bool isAfterCascade, State &state, Tracer &trace);

    std::shared_ptr<Program> m_program;
    const bool m_isWholeGame;
    std::vector<SourceFile> m_files;
    Rules m_rules;
    Progress &m_progress;
    bool m_isCorrected;
    bool m_stopsAtFault;
    std::set<std::string_view> m_called;
    SheetHost m_host;
    std::unique_ptr<Execution> m_execution;
    std::vector<Fault> m_faults;
    std::optional<Board> m_boardBeforeCascade;
    bool m_numbersOtherwise = false;
};

/// The phases that code may replace.
std::vector<const Phase *> replaceablePhases(const Game &game);
/// Those that this program may have: for a whole game, no masks, and ComboDelete too.
std::vector<const Phase *> phasesOpenTo(const Program &program, const Game &game);

/// "mine.bas, line 15"
std::string nameOf(SourcePlace place, const std::vector<SourceFile> &files);
/// Within a sentence: "line 15 of mine.bas", or for a program of one file, "line 15".
std::string lineInWords(SourcePlace place, const std::vector<SourceFile> &files);
/// The fault's sentence, from its other fields.
std::string describe(const Fault &fault, const std::vector<SourceFile> &files, const Game &game);

} // namespace combosheet
