#include "ui/panels/lessons/listed_items.h"

#include <algorithm>

namespace combosheet {

QList<ListedItem> itemsOfLines(const QStringList &lines, QList<ListedItem> before, CutItems &cut)
{
    QList<ListedItem> items;
    for (const QString &line : lines) {
        const auto same = std::ranges::find(before, line, &ListedItem::line);
        items << (same != before.end() ? before.takeAt(same - before.begin())
                  : cut.contains(line) ? ListedItem{line, cut.take(line)}
                                       : ListedItem{.line = line, .isEdited = true});
    }
    for (ListedItem &item : items) {
        if (item.isEdited && !before.isEmpty())
            item.value = before.takeFirst().value;
    }
    for (const ListedItem &gone : std::as_const(before))
        cut.insert(gone.line, gone.value);
    return items;
}

} // namespace combosheet
