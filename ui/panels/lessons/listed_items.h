#pragma once

#include <QJsonValue>
#include <QMultiMap>
#include <QStringList>

// A question's hints, choices and replies are edited as plain text, an item to a line. But an item
// holds more than its line shows: other languages, code, a condition. So after each edit the lines
// are matched to the items again. A line that is unchanged keeps its item wherever it has moved, a
// line that was cut earlier gets its item back, and what is left over was edited in place.
namespace combosheet {

struct ListedItem
{
    QString line;
    QJsonValue value = QJsonValue::Undefined;
    bool isEdited = false; ///< The value does not have the line's words yet.
};

/// The values of lines that have gone, in case they are pasted again.
using CutItems = QMultiMap<QString, QJsonValue>;

QList<ListedItem> itemsOfLines(const QStringList &lines, QList<ListedItem> before, CutItems &cut);

} // namespace combosheet
