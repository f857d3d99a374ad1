#include "core/io/tr.h"
#include "ui/panels/sheet/formula_bar.h"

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
static std::optional<Address> addressOfCorner(Cell named, Cell corner, const Rules &rules)
{
    return addressAt(rules, {named.row < 0 ? corner.row : named.row,
                             named.column < 0 ? corner.column : named.column});
}

std::optional<Selection> selectionNamed(const QString &name, const Rules &rules,
                                        const Layer *current)
{
    const Cell topLeft = sheetCell(rules, {current, {}});
    const Cell bottomRight =
        sheetCell(rules, {current, {rules.size.rows - 1, rules.size.columns - 1}});
    Selection selection{.ranges = {}};
    for (const SheetRange &range : rangesNamed(plainForm(name).toStdString())) {
        const auto first = addressOfCorner(range.first, topLeft, rules);
        const auto last = addressOfCorner(range.last, bottomRight, rules);
        if (!first || !last || first->layer != last->layer
            || (!selection.ranges.isEmpty() && first->layer != selection.current.layer))
            return std::nullopt;
        selection.current = *first;
        selection.ranges << QRect::span({first->cell.column, first->cell.row},
                                        {last->cell.column, last->cell.row});
    }
    return selection.ranges.isEmpty() ? std::nullopt : std::optional(selection);
}

} // namespace combosheet
