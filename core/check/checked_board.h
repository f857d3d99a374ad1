#pragma once

#include "core/check/check_request.h"
#include "core/check/phase_answers.h"

namespace combosheet {

/// One board put to the program.
struct CheckedBoard
{
    enum class Outcome {
        Agrees,
        Differs,
        NoAnswer,
        Broke,    ///< `run.end` says how.
        Unsteady, ///< It failed on this board once, and passed when asked again.
    };

    Setup setup; ///< Ready to open in the debugger.
    Outcome outcome = Outcome::Agrees;
    std::optional<Answer> expected; ///< Of Question::Phases, only with `place`.
    std::optional<Answer> actual;
    const Layer *layer = nullptr;     ///< What the answers stand for, if they are grids.
    std::optional<PhaseOfWave> place; ///< Of Question::Phases: the first that is wrong.
    ProgramRun run;

    bool agrees() const { return outcome == Outcome::Agrees; }
    /// Empty unless both answers are grids.
    std::vector<Cell> wrongCells() const;
};

/// The header, the board and the footer. Throws Error if a name in braces is unknown.
std::string inputFor(const CheckRequest &request, const Setup &setup);
/// Runs the program on one board, and judges what it prints.
CheckedBoard askProgram(const CheckRequest &request, const Setup &setup, Progress &progress);

} // namespace combosheet
