#include "ui/session/document/size_budget.h"

#include "core/document/json_document.h"
#include "core/io/input_limits.h"

namespace combosheet {

static qint64 savedSizeOf(const Workbook &workbook)
{
    // Stepping is no edit, yet a later position can take a few more letters.
    constexpr qint64 RoomForPosition = 32;
    try {
        return writeDocument(workbook).size() + RoomForPosition * std::ssize(workbook.boards);
    } catch (const Error &) {
        return 2 * MaxDocumentBytes; // Too large to write at all.
    }
}

bool SizeBudget::allows(const Workbook &before, const Workbook &after)
{
    Workbook touched;
    if (after.otherKeys != before.otherKeys)
        touched.otherKeys = after.otherKeys;
    if (after.lesson != before.lesson)
        touched.lesson = after.lesson;
    if (after.code != before.code)
        touched.code = after.code;
    for (std::size_t index = 0; index < after.boards.size(); ++index) {
        if (index >= before.boards.size() || after.boards[index] != before.boards[index])
            touched.boards.push_back(after.boards[index]);
    }
    m_room -= savedSizeOf(touched);
    if (m_room < 0)
        m_room = MaxDocumentBytes - savedSizeOf(after);
    // A tightly written file may be too large from the start, and only edits can shrink it.
    return m_room >= 0 || MaxDocumentBytes - m_room <= savedSizeOf(before);
}

} // namespace combosheet
