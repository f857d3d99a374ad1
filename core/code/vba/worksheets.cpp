#include "core/code/vba/worksheets.h"

namespace combosheet::vba {

/// For the board's sheet while the code has other names in use, and none of them is its own.
static constexpr char UnnamedSheet[] = "ActiveSheet";

Worksheets::Worksheets(const Rules &rules, SheetPlan plan) : m_rules(rules), m_plan(std::move(plan))
{
    if (m_plan.isTrial)
        m_plan.shownName = UnnamedSheet;
    if (m_plan.own)
        m_plan.shownName = m_plan.own->activeName;
    m_plan.boardNames.insert(lowered(m_plan.shownName));
    m_active = &m_sheets.emplace_back(m_plan.shownName, m_rules, !m_plan.own);
    if (!m_plan.own)
        return;
    for (const SavedSheet &sheet : m_plan.own->sheets)
        (sheet.name == m_active->name ? *m_active
                                      : m_sheets.emplace_back(sheet.name, m_rules, false))
            .load(sheet);
}

void Worksheets::beginPhase(Host &host)
{
    m_active = &m_sheets.front();
    setHost(host);
}

void Worksheets::setHost(Host &host)
{
    m_host = &host;
    for (CellStore &sheet : m_sheets)
        sheet.setHost(host);
}

void Worksheets::activate(CellStore &sheet)
{
    if (m_active != &m_sheets.front() && m_active != &sheet)
        m_home = &sheet;
    m_active = &sheet;
}

CellStore &Worksheets::named(const std::string &name)
{
    constexpr std::size_t MostSheets = 1000;
    const std::string key = lowered(name);
    if (m_plan.boardNames.contains(key))
        return m_sheets.front();
    for (CellStore &sheet : m_sheets) {
        if (lowered(sheet.name) == key)
            return sheet;
    }
    for (CellStore &sheet : m_sheets) {
        if (sheet.saved && lowered(sheet.saved->codeName) == key)
            return sheet;
    }
    if (key.empty() || m_sheets.size() == MostSheets)
        fail(BadSubscript);
    m_sheets.emplace_back(name, m_rules, m_plan.isTrial);
    if (m_host) // A workbook's names are looked up before any phase has begun.
        m_sheets.back().setHost(*m_host);
    return m_sheets.back();
}

CellStore &Worksheets::numbered(long long number)
{
    if (number < 1)
        fail(BadSubscript);
    return named(m_plan.own && number <= std::ssize(m_plan.own->sheets)
                     ? m_plan.own->sheets[number - 1].name
                     : "Sheet" + std::to_string(number));
}

SheetPlan Worksheets::planAfterTrial(bool usesActiveSheet) const
{
    const auto onlyWhere = [&](bool CellStore::*holds) {
        return std::ranges::count(m_sheets, true, holds) == 1
                   ? &*std::ranges::find(m_sheets, true, holds)
                   : nullptr;
    };
    const CellStore *board = onlyWhere(&CellStore::wasRead);
    // A score is read too, to add to it. But it does not lie where the layers do.
    if (!board && !m_sheets.front().wasRead)
        board = onlyWhere(&CellStore::wasReadInLayers);
    if (!board && m_sheets.size() == 2 && !usesActiveSheet && m_plan.boardNames.size() == 1)
        board = &m_sheets.back();
    // A recorded macro selects another sheet, and then its own again.
    if (m_home && (!board || board == &m_sheets.front()))
        board = m_home;

    SheetPlan plan{m_plan.boardNames, board ? board->name : UnnamedSheet};
    for (const CellStore &sheet : m_sheets) {
        if (&sheet != board && &sheet != &m_sheets.front() && sheet.wasReadInLayers)
            plan.lookalike = sheet.name;
    }
    return plan;
}

} // namespace combosheet::vba
