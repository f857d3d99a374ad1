#pragma once

#include "core/code/vba/cell_store.h"

#include <deque>
#include <set>

namespace combosheet::vba {

/// Which names stand for the sheet that the board is on. Any other is a blank sheet of its own.
struct SheetPlan
{
    std::set<std::string> boardNames; ///< In lower case.
    std::string shownName = "Sheet1"; ///< What the board's sheet says that it is called.
    bool isTrial = false;             ///< The board is on every sheet, to see which are read.
    std::string lookalike; ///< Another sheet, which the code reads where the layers would be.
};

/// The sheets of the workbook. One comes to be when the code first names it.
class Worksheets
{
public:
    Worksheets(const Rules &rules, SheetPlan plan);

    /// Each phase begins on the board's sheet.
    void beginPhase(Host &host);
    CellStore &active() { return *m_active; }
    void activate(CellStore &sheet);
    CellStore &named(const std::string &name);
    std::deque<CellStore> &all() { return m_sheets; }

    SheetPlan planAfterTrial(bool usesActiveSheet) const;

private:
    Rules m_rules;
    SheetPlan m_plan;
    Host *m_host = nullptr;
    std::deque<CellStore> m_sheets; ///< The board's first.
    CellStore *m_active;
    const CellStore *m_home = nullptr; ///< The last that the code went back to from another.
};

} // namespace combosheet::vba
