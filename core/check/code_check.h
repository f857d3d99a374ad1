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
    std::optional<int> maxWaves; ///< Without it, three, or all those of a longer cascade.
    bool allowsGarbage = true;
    bool allowsHoles = true;
    /// If there is one, only its verdict counts: the check ends as soon as that is known.
    const Phase *askedPhase = nullptr;
};

struct PhaseVerdict
{
    /// Unfinished: it was right until the time ran out.
    enum class Kind { Missing, Right, Wrong, Error, Unfinished };

    std::string_view phase;
    Kind kind = Kind::Missing;
    std::optional<Fault> fault;
    Setup setup;        ///< On which it shows: shrunk, unless it is a deal or hit a limit.
    QString note;       ///< Why it is missing, if the code seems meant to have it.
    bool isOpen = true; ///< A whole game cannot have a mask, so that is not worth listing.
};
template<>
std::span<const Choice<PhaseVerdict::Kind>> choices();

struct CodeCheckResult
{
    std::vector<PhaseVerdict>
        phases; ///< In the game's order, then Combo_Delete or a failed Wave_Start.
    std::vector<std::string> notes;
    int boards = 0;
    QString coverage; ///< "Correct on 900 boards of 6x5, with up to six colours."
    QString rules;    ///< For a whole game: which it was judged by, and how to change them.

    int count(PhaseVerdict::Kind kind) const;
    /// Null if no phase is wrong or fails.
    const PhaseVerdict *firstFailure() const;
    bool passes() const { return !firstFailure() && count(PhaseVerdict::Kind::Right) > 0; }
};

/// As `check --code` would, under the rules of the board on top, and on the document's boards
/// first.
CodeCheckRequest codeCheckOf(const Workbook &workbook);
/// Leaves out the boards that an adapter or a script says it never meets.
void spareWhatItNeverMeets(CodeCheckRequest &request, bool mayLeaveOutHoles = true);

/// Throws Cancelled, or Error for a faulty adapter. Faults that were found in time are kept.
CodeCheckResult checkCode(const CodeCheckRequest &request,
                          Progress &progress = Progress::unwatched());

/// Why a deal or a refill that is right on every board is still not random. Nothing if it is.
std::optional<PhaseVerdict> checkRandomness(const Phase *phase, const CodeCheckRequest &request,
                                            const std::set<std::string_view> &leftOut,
                                            Progress &progress);

/// The settings under which a game's wrong phase would be right. Nothing if there are none.
std::string otherRulesThatPass(const CodeCheckRequest &request, const PhaseVerdict &verdict,
                               Progress &progress);

// What `run`, `check` and `grade` say of somebody's code. Fields are added to, and never changed.

/// The field "code" of `run --json`.
QJsonObject codeRunToJson(const CodeRun &run, const Rules &rules);
QJsonObject codeCheckToJson(const CodeCheckResult &result, const Program &program,
                            const Rules &rules);

/// "Board: RRR", or for a deal its seed.
QString whereItFails(const PhaseVerdict &verdict);
/// A failed phase in words, with its board.
QString faultWithBoard(const PhaseVerdict &verdict, const QString &linesBetween = {});
/// A verdict a line, and then each fault with the lines of code that it speaks of.
QString reportOf(const CodeCheckResult &result, const Program &program);
/// A tab for each failed phase, stopped just after it, with the fault as its notes.
Workbook failingBoardsOf(const CodeCheckResult &result);

} // namespace combosheet
