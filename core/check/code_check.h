#pragma once

#include "core/code/code_run.h"
#include "core/document/workbook.h"

// Somebody's phases, each tried on many boards.
namespace combosheet {

struct CodeCheckRequest
{
    std::shared_ptr<Program> program;
    Setup setup; ///< The rules and the seed. Under random skyfall, gaps are refilled between waves.
    std::vector<Board> userBoards; ///< Tried first.
    int randomBoards = 500;
    int maxWaves = 3;
    /// If there is one, only its verdict counts: the check ends as soon as that is known.
    const Phase *askedPhase = nullptr;
};

struct PhaseVerdict
{
    enum class Kind { Missing, Right, Wrong, Error };

    std::string_view phase;
    Kind kind = Kind::Missing;
    std::optional<Fault> fault;
    Setup setup; ///< On which it shows: shrunk, unless it is a deal or hit a limit.
};
template<>
std::span<const Choice<PhaseVerdict::Kind>> choices();

struct CodeCheckResult
{
    std::vector<PhaseVerdict> phases; ///< In the game's order, then Wave_Start if it failed.
    std::set<std::string> notes;
    int boards = 0;

    int count(PhaseVerdict::Kind kind) const;
    /// Null if no phase is wrong or fails.
    const PhaseVerdict *firstFailure() const;
    bool passes() const { return !firstFailure() && count(PhaseVerdict::Kind::Right) > 0; }
};

/// Throws Cancelled.
CodeCheckResult checkCode(const CodeCheckRequest &request,
                          Progress &progress = Progress::unwatched());

// What `run`, `check` and `grade` say of somebody's code. Fields are added to, and never changed.

/// The field "code" of `run --json`.
QJsonObject codeRunToJson(const CodeRun &run, const Rules &rules);
QJsonObject codeCheckToJson(const CodeCheckResult &result, const Rules &rules);

/// A failed phase in words, with its board.
QString faultWithBoard(const PhaseVerdict &verdict, const Program &program);
/// A verdict a line, and then each fault.
QString reportOf(const CodeCheckResult &result, const Program &program);
/// A tab for each failed phase, stopped just after it, with the fault as its notes.
Workbook failingBoardsOf(const CodeCheckResult &result, const Program &program);

} // namespace combosheet
