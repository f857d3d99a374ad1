#include "ui/drawing/painting/grid_painter.h"

#include "core/io/tr.h"
#include "ui/drawing/painting/cell_painter.h"

#include <QPainter>

namespace combosheet {

GridMetrics GridMetrics::fitting(QSize room, Size size, double scale)
{
    const QSize inside = room - GridMetrics{0, scale}.sizeOf(size);
    return {std::max(1, std::min(inside.width() / size.columns, inside.height() / size.rows)),
            scale};
}

int bestColumnCount(int count, const std::function<GridMetrics(int, int)> &gridFor)
{
    const auto sideWith = [&](int columns) {
        return gridFor(columns, rowsFor(count, columns)).side;
    };
    int best = 1;
    for (int columns = 2; columns <= count; ++columns) {
        if (sideWith(columns) > sideWith(best))
            best = columns;
    }
    return best;
}

void paintCells(QPainter &painter, const Snapshot &snapshot, const Layer *layer, double side,
                const Theme &theme)
{
    // Real lines, because a PDF viewer can round away the gap between two filled cells.
    const Size size = snapshot.rules().size;
    const QRectF all(0, 0, size.columns * side, size.rows * side);
    painter.fillRect(all, theme.card);
    painter.setPen(QPen(theme.gridLine, 1, Qt::SolidLine, Qt::FlatCap));
    for (int column = 1; column <= size.columns; ++column)
        painter.drawLine(QLineF(0, 0, 0, all.height()).translated(column * side - 0.5, 0));
    for (int row = 1; row <= size.rows; ++row)
        painter.drawLine(QLineF(0, 0, all.width(), 0).translated(0, row * side - 0.5));

    for (const Cell cell : readingOrder(size))
        paintContents(painter, {cell.column * side, cell.row * side, side, side},
                      snapshot.lookAt({layer, cell}), theme);
    paintGuides(painter, snapshot, layer, side, theme);
}

void paintGrid(QPainter &painter, const Snapshot &snapshot, const Layer *layer, GridMetrics metrics,
               const Theme &theme)
{
    const Size size = snapshot.rules().size;
    const Cell corner = sheetCell(snapshot.rules(), {layer, {}});
    const int left = metrics.rowHeaderWidth();
    const int top = metrics.columnHeaderHeight();
    const int side = metrics.side;

    painter.save();
    painter.fillRect(QRect({}, metrics.sizeOf(size)), theme.header);
    for (int column = 0; column < size.columns; ++column)
        paintHeader(painter, QRect(left + column * side, 0, side, top),
                    toQString(columnName(corner.column + column)), metrics.headerTextSize(), false,
                    theme);
    for (int row = 0; row < size.rows; ++row)
        paintHeader(painter, QRect(0, top + row * side, left, side),
                    QString::number(corner.row + row + 1), metrics.headerTextSize(), false, theme);
    painter.translate(left, top);
    paintCells(painter, snapshot, layer, side, theme);
    painter.restore();
}

} // namespace combosheet
