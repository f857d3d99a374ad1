#include "core/formats/workbooks/suite_document.h"

#include "core/formats/workbooks/xlsx_writer.h"
#include "core/io/tr.h"

namespace combosheet {

bool isWorkbookPath(const QString &path)
{
    return path.endsWith(".xlsx", Qt::CaseInsensitive);
}

QStringList droppedByWorkbook(const Workbook &document)
{
    QStringList dropped;
    if (!document.code.empty())
        dropped << Tr::tr("your code");
    if (document.hasLesson())
        dropped << Tr::tr("the lesson");
    bool hasOtherKeys = !document.otherKeys.isEmpty();
    for (const NamedBoard &board : document.boards) {
        if (!board.breakpoints.empty())
            dropped << Tr::tr("the breakpoints");
        if (board.notes.size() > LongestExcelText)
            dropped << Tr::tr("the end of very long notes");
        hasOtherKeys = hasOtherKeys || !board.otherKeys.isEmpty();
    }
    if (hasOtherKeys)
        dropped << Tr::tr("the keys that were added to the file by hand");
    dropped.removeDuplicates();
    return dropped;
}

} // namespace combosheet
