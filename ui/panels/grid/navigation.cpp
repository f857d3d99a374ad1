#include "ui/panels/grid/navigation.h"

#include "ui/drawing/widgets/controls.h"

#include <QKeyEvent>

namespace combosheet {
namespace {

Cell shifted(Cell cell, Cell by)
{
    return {cell.row + by.row, cell.column + by.column};
}

/// To the last of a stretch of filled cells, or else to the next filled one, or else to the edge.
Cell endOfStretch(Cell from, Cell direction, const Grid<int> &values)
{
    const auto next = [&](Cell cell) { return shifted(cell, direction); };
    const bool isInStretch = values[from] != 0 && values.value(next(from)) != 0;
    Cell cell = from;
    while (values.contains(next(cell))
           && (isInStretch ? values[next(cell)] != 0 : cell == from || values[cell] == 0))
        cell = next(cell);
    return cell;
}

std::optional<Cell> targetOf(const QKeyEvent &key, Cell from, const Grid<int> &values)
{
    static const QHash<int, Cell> directions{{Qt::Key_Up, {-1, 0}},
                                             {Qt::Key_Down, {1, 0}},
                                             {Qt::Key_Left, {0, -1}},
                                             {Qt::Key_Right, {0, 1}}};
    const bool isFar = key.modifiers() & Qt::ControlModifier;
    const Cell last{values.size().rows - 1, values.size().columns - 1};
    switch (key.key()) {
    case Qt::Key_Home:
        return Cell{isFar ? 0 : from.row, 0};
    case Qt::Key_End:
        return Cell{isFar ? last.row : from.row, last.column};
    case Qt::Key_PageUp:
        return Cell{0, from.column};
    case Qt::Key_PageDown:
        return Cell{last.row, from.column};
    default:
        break;
    }
    if (!directions.contains(key.key()))
        return std::nullopt;
    const Cell direction = directions[key.key()];
    if (isFar)
        return endOfStretch(from, direction, values);
    return values.contains(shifted(from, direction)) ? shifted(from, direction) : from;
}

/// Shift moves the corner that lies opposite the active cell.
std::optional<Selection> stretched(const QKeyEvent &key, Selection selection,
                                   const Grid<int> &values)
{
    const Cell active = selection.current.cell;
    QRect &range = selection.ranges.last();
    const bool isAtTop = active.row < range.bottom();
    const bool isAtLeft = active.column < range.right();
    const QPoint fixed(isAtLeft ? range.left() : range.right(),
                       isAtTop ? range.top() : range.bottom());
    const std::optional<Cell> target = targetOf(
        key, {isAtTop ? range.bottom() : range.top(), isAtLeft ? range.right() : range.left()},
        values);
    if (!target)
        return std::nullopt;
    range = QRect::span(fixed, {target->column, target->row});
    if (!selection.contains(active))
        selection.current.cell = {fixed.y(), fixed.x()};
    return selection;
}

} // namespace

Selection advanced(const Selection &selection, Size size, Qt::Orientation way, int by)
{
    std::vector<Cell> cells = readingOrder(size);
    if (!selection.isOneCell())
        std::erase_if(cells, [&](Cell cell) { return !selection.contains(cell); });
    if (way == Qt::Vertical)
        std::ranges::stable_sort(cells, {}, &Cell::column);
    const auto index = std::ranges::find(cells, selection.current.cell) - cells.begin();
    const Address next{selection.current.layer,
                       cells[(index + by + std::ssize(cells)) % std::ssize(cells)]};
    return selection.isOneCell() ? Selection::of(next) : Selection{next, selection.ranges};
}

std::optional<Selection> selectionAfter(const QKeyEvent &key, const Selection &selection,
                                        const Grid<int> &values)
{
    const Size size = values.size();
    const bool hasShift = key.modifiers() & Qt::ShiftModifier;
    const bool hasControl = key.modifiers() & Qt::ControlModifier;
    if (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab)
        return advanced(selection, size, Qt::Horizontal,
                        key.key() == Qt::Key_Tab && !hasShift ? 1 : -1);
    if (isEnterKey(key)) {
        if (!selection.isOneCell())
            return advanced(selection, size, Qt::Vertical, hasShift ? -1 : 1);
        const Cell next = shifted(selection.current.cell, {hasShift ? -1 : 1, 0});
        return size.contains(next) ? Selection::of({selection.current.layer, next}) : selection;
    }
    if (key.key() == Qt::Key_Space && (hasShift || hasControl)) {
        Selection lines = selection;
        for (QRect &range : lines.ranges) {
            if (hasControl)
                range.setRect(range.x(), 0, range.width(), size.rows);
            if (hasShift)
                range.setRect(0, range.y(), size.columns, range.height());
        }
        return lines;
    }
    if (hasShift)
        return stretched(key, selection, values);
    const std::optional<Cell> target = targetOf(key, selection.current.cell, values);
    return target ? std::optional(Selection::of({selection.current.layer, *target})) : std::nullopt;
}

} // namespace combosheet
