#include "core/document/workbook.h"

#include <QSet>

namespace combosheet {

void Workbook::renameBoard(int index, const QString &name)
{
    // Of boards with one name, a page means the first.
    const QString old = boards[index].name;
    if (lesson && std::ranges::find(boards, old, &NamedBoard::name) == boards.begin() + index) {
        for (LessonDraft::Page &page : lesson->pages)
            page.board = page.board == old ? name : page.board;
    }
    boards[index].name = name;
}

void Workbook::removeBoardsIf(const std::function<bool(int index)> &isDoomed)
{
    QSet<QString> seen;
    QSet<QString> gone;
    const int wasCurrent = std::exchange(current, 0);
    for (int index = 0; NamedBoard & board : std::exchange(boards, {})) {
        if (isDoomed(index) && !seen.contains(board.name))
            gone << board.name;
        seen << board.name;
        if (!isDoomed(index)) {
            current = index <= wasCurrent ? static_cast<int>(boards.size()) : current;
            boards.push_back(std::move(board));
        }
        ++index;
    }
    if (lesson)
        std::erase_if(lesson->pages,
                      [&](const LessonDraft::Page &page) { return gone.contains(page.board); });
}

} // namespace combosheet
