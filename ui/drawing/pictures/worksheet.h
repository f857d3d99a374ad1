#pragma once

#include "core/document/workbook.h"
#include "core/teaching/practice_board.h"

namespace combosheet {

constexpr int MostWorksheetBoards = 200;

struct WorksheetPlan
{
    enum class Part { Tasks, Key, Both };

    /// Boards are made for its seed S, S+1, ... under its rules...
    Setup like;
    int count = 4;
    Difficulty difficulty = Difficulty::Usual;
    std::vector<NamedBoard> userBoards; ///< ...unless there are any of these.
    QStringList asked;                  ///< The grids to fill in. Empty for all.
};

/// What a worksheet can ask for under this game: each layer but the board, and "fall".
QStringList worksheetGridsOf(const Game &game);

/// An A4 PDF of boards with blank layers. The key starts on a new page. Throws Error.
QByteArray worksheetPdf(const WorksheetPlan &worksheet, WorksheetPlan::Part part,
                        Progress &progress);

} // namespace combosheet
