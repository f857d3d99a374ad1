#include "core/document/workbook_change.h"

namespace combosheet {

WorkbookChange::WorkbookChange(const Workbook &before, const Workbook &after)
    : m_current{before.current, after.current}, m_otherKeys{before.otherKeys, after.otherKeys}
{
    if (before.code != after.code)
        m_code = {before.code, after.code};
    if (before.lesson != after.lesson)
        m_lesson = {before.lesson, after.lesson};

    const std::vector<NamedBoard> &old = before.boards;
    const std::vector<NamedBoard> &now = after.boards;
    if (old.size() == now.size()) {
        for (std::ptrdiff_t at = 0; at < std::ssize(old); ++at) {
            if (old[at] != now[at])
                m_splices.push_back({at, {{{old[at]}, {now[at]}}}});
        }
        return;
    }
    // Boards came or went: keep what lies between the common start and the common end.
    const auto [oldFirst, nowFirst] = std::ranges::mismatch(old, now);
    const auto [oldLast, nowLast] = std::mismatch(old.rbegin(), std::reverse_iterator(oldFirst),
                                                  now.rbegin(), std::reverse_iterator(nowFirst));
    m_splices.push_back(
        {oldFirst - old.begin(),
         {std::vector(oldFirst, oldLast.base()), std::vector(nowFirst, nowLast.base())}});
}

void WorkbookChange::turn(Workbook &workbook, Side from, Side to) const
{
    for (const auto &[at, boards] : m_splices) {
        const auto first = workbook.boards.begin() + at;
        if (boards[from].size() == boards[to].size())
            std::ranges::copy(boards[to], first);
        else
            workbook.boards.insert(workbook.boards.erase(first, first + std::ssize(boards[from])),
                                   boards[to].begin(), boards[to].end());
    }
    workbook.current = m_current[to];
    workbook.otherKeys = m_otherKeys[to];
    if (m_code)
        workbook.code = (*m_code)[to];
    if (m_lesson)
        workbook.lesson = (*m_lesson)[to];
}

} // namespace combosheet
