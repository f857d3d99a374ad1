#include "ui/panels/sheet/range_names.h"

#include "core/io/parsing.h"
#include "core/io/tr.h"

#include <QRegularExpression>

namespace combosheet {

QString nameOf(const Selection &selection, const Rules &rules)
{
    const auto nameAt = [&](QPoint point) {
        return toQString(nameOf(rules, {selection.current.layer, {point.y(), point.x()}}));
    };
    QStringList names;
    for (const QRect &range : selection.ranges) {
        names << nameAt(range.topLeft());
        if (range.size() != QSize(1, 1))
            names.last() += ':' + nameAt(range.bottomRight());
    }
    return names.join(',');
}

/// A lone column or row gets its other half from the layer's corner.
static std::optional<Address> cornerNamed(QString name, Cell cornerOnSheet, const Rules &rules)
{
    static const QRegularExpression onlyLetters("^[A-Za-z]+$");
    static const QRegularExpression onlyDigits("^[0-9]+$");
    if (name.contains(onlyLetters))
        name += QString::number(cornerOnSheet.row + 1);
    else if (name.contains(onlyDigits))
        name.prepend(toQString(columnName(cornerOnSheet.column)));
    return addressNamed(rules, name.toStdString());
}

std::optional<Selection> selectionNamed(const QString &name, const Rules &rules,
                                        const Layer *current)
{
    const Cell topLeft = sheetCell(rules, {current, {}});
    const Cell bottomRight =
        sheetCell(rules, {current, {rules.size.rows - 1, rules.size.columns - 1}});
    Selection selection{.ranges = {}};
    const QString plain = halfWidth(name).remove('$').remove(' ');
    for (const QString &range : plain.split(',')) {
        const auto first = cornerNamed(range.section(':', 0, 0), topLeft, rules);
        const auto last = cornerNamed(range.section(':', -1), bottomRight, rules);
        if (!first || !last || first->layer != last->layer
            || (!selection.ranges.isEmpty() && first->layer != selection.current.layer))
            return std::nullopt;
        selection.current = *first;
        selection.ranges << QRect::span({first->cell.column, first->cell.row},
                                        {last->cell.column, last->cell.row});
    }
    return selection;
}

} // namespace combosheet
