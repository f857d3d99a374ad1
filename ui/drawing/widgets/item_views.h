#pragma once

#include <functional>

class QAbstractItemView;
class QListView;
class QModelIndex;
class QTreeWidget;

namespace combosheet {

/// Long items wrap, and are never cut short.
void wrapItems(QListView &list);

/// Rows of three parts, with no header: a mark, the words, which get the spare room, and a detail.
QTreeWidget *makeRowList(const char *role);

/// By a click, or by Enter.
void onItemChosen(QAbstractItemView &view, const std::function<void(const QModelIndex &)> &choose);

} // namespace combosheet
