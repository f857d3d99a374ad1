#pragma once

#include "core/code/program.h"
#include "core/code/verdict.h"
#include "core/engine/user_phases.h"

#include <set>

namespace combosheet {

/// Called at the start of each wave, if the code has it.
constexpr std::string_view WaveStart = "Wave_Start";

/// Something that a phase got wrong, or that stopped it.
struct Fault
{
    std::string_view phase; ///< Its key, or WaveStart.
    int wave = 0;
    SourcePlace place; ///< The line that failed, or that last wrote the cell.
    std::string message;
    std::optional<WrongCells> wrong;    ///< Without it, this is an error.
    std::shared_ptr<const Sheet> right; ///< Not for colours that are drawn at random.
    CellValue actual;
    Board board; ///< As the phase left it.
    std::optional<int> errorNumber;
    bool isLimit = false;
};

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
    };

    CodeRun(std::shared_ptr<Program> program, const Setup &setup, Options options,
            Progress &progress);

    /// Ends the program's work, on the thread that it ran on. The results stay.
    void finish();

    const std::vector<SourceFile> &files() const { return m_files; }
    const std::vector<Fault> &faults() const { return m_faults; }
    const std::vector<std::string> &output() const override { return m_host.output(); }
    /// Remarks on what is right, but unusual.
    const std::set<std::string> &notes() const { return m_notes; }

    void run(const Phase *phase, State &state, Tracer &trace) override;
    bool takesPartIn(const Phase *phase) const override;
    bool replaces(const Phase *phase) const override;
    std::shared_ptr<const ValueTexts> texts() const override { return m_host.texts(); }
    Script linesOf(const Phase *phase) const override { return m_host.linesRunIn(phase); }
    const std::vector<OwnFault> &ownFaults() const override { return m_ownFaults; }
    std::string source() const override;

private:
    bool calls(std::string_view procedure) const { return m_called.contains(procedure); }
    /// Returns whether it ran to its end.
    bool call(std::string_view procedure, const Layer *result, State &state);
    void runUserPhase(const Phase *phase, State &state, Tracer &trace);
    void haltIfUnreadable(std::string_view culprit, bool isCounted, State &state);
    void blankBuiltInLayersFrom(const Phase *first, State &state, Tracer &trace);

    std::shared_ptr<Program> m_program;
    std::vector<SourceFile> m_files;
    Rules m_rules;
    bool m_isCorrected;
    std::set<std::string_view> m_called;
    SheetHost m_host;
    std::unique_ptr<Execution> m_execution;
    std::vector<Fault> m_faults;
    std::vector<OwnFault> m_ownFaults;
    std::set<std::string> m_notes;
};

/// The phases that code may replace.
std::vector<const Phase *> replaceablePhases(const Game &game);
/// "mine.bas, line 15"
std::string nameOf(SourcePlace place, const std::vector<SourceFile> &files);
/// "Combo_Wide is wrong in wave 1 (mine.bas, line 15): E18 holds 400, and should hold 40."
std::string describe(const Fault &fault, const std::vector<SourceFile> &files);

} // namespace combosheet
