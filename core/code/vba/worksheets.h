#pragma once

#include "core/code/vba/cell_store.h"

#include <deque>
#include <set>

namespace combosheet::vba {

/// The workbook of a game behind an adapter, in which our layers have no place.
struct OwnWorkbook
{
    std::vector<SavedSheet> sheets;
    std::string activeName = "Sheet1";
    std::vector<std::pair<std::string, std::string>> names; ///< With what each refers to.
};

/// Which names stand for the sheet that the board is on. Any other is a blank sheet of its own.
struct SheetPlan
{
    std::set<std::string> boardNames; ///< In lower case.
    std::string shownName = "Sheet1"; ///< What the board's sheet says that it is called.
    bool isTrial = false;             ///< The board is on every sheet, to see which are read.
    std::string lookalike; ///< Another sheet, which the code reads where the layers would be.
    std::shared_ptr<const OwnWorkbook> own;
};

/// The sheets of the workbook. One comes to be when the code first names it.
class Worksheets
{
public:
    Worksheets(const Rules &rules, SheetPlan plan);

    /// Each phase begins on the board's sheet.
    void beginPhase(Host &host);
    void setHost(Host &host);
    CellStore &active() { return *m_active; }
    void activate(CellStore &sheet);
    CellStore &named(const std::string &name);
    /// From 1. As in a new workbook, the second is Sheet2 unless the workbook says otherwise.
    CellStore &numbered(long long number);
    bool isOfGame() const { return m_plan.own != nullptr; }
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
