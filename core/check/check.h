#pragma once

#include "core/check/checked_board.h"
#include "core/check/likely_cause.h"
#include "core/document/workbook.h"

namespace combosheet {

/// What became of one of the user's own boards.
struct UserBoardOutcome
{
    std::string name;
    std::variant<CheckedBoard, Text> trial; ///< Or why there was none. It keeps no output.
};

struct CheckResult
{
    int passed = 0; ///< Before the first failure.
    /// The first, shrunk unless the program hung, never stopped, or no board is to blame.
    std::optional<CheckedBoard> failure;
    std::string origin;      ///< A sentence that says which board that was.
    int vanishingBefore = 0; ///< Cells that vanish from it, before and after shrinking.
    int vanishingAfter = 0;
    std::vector<Cell> differingCells; ///< Where the answer is a grid.
    bool failsEverywhere = false;
    std::optional<LikelyCause> cause;
    std::vector<UserBoardOutcome> suite;
};

/// Tries all the user's own boards; then the tricky shapes and random boards, until one fails.
/// Throws Error (for a missing program too) or Cancelled.
CheckResult checkProgram(const CheckRequest &request, Progress &progress = Progress::unwatched());

/// What went wrong, or that all is well, in a sentence.
QString verdictOf(const CheckRequest &request, const CheckResult &result);
/// The verdict with the board and both answers, for a fixed-width font.
QString findingsOf(const CheckRequest &request, const CheckResult &result);
/// A total, and a line for each of the user's own boards. Empty if there are none.
QString userBoardsReportOf(const CheckRequest &request, const CheckResult &result);
/// Both of those.
QString reportOf(const CheckRequest &request, const CheckResult &result);
/// The failure as a tab, stopped where the answer is on the sheet, with the report as its notes.
NamedBoard failingBoardOf(const CheckRequest &request, const CheckResult &result);

} // namespace combosheet
