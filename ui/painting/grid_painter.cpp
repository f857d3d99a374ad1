#include "ui/painting/grid_painter.h"

#include "core/formats/tr.h"
#include "ui/painting/cell_painter.h"
#include "ui/painting/guides.h"

#include <QPainter>

namespace combosheet {

GridMetrics GridMetrics::fitting(QSize room, Size size, double scale)
{
    const QSize inside = room - GridMetrics{0, scale}.sizeOf(size);
    return {std::max(1, std::min(inside.width() / size.columns, inside.height() / size.rows)),
            scale};
}

void paintCells(QPainter &painter, const Snapshot &snapshot, Layer layer, double side,
                const Theme &theme)
{
    for (const Cell cell : readingOrder(snapshot.rules().size))
        paintCell(painter, {cell.column * side, cell.row * side, side, side},
                  snapshot.lookAt({layer, cell}), theme);
    paintGuides(painter, snapshot, layer, side, theme);
}

void paintGrid(QPainter &painter, const Snapshot &snapshot, Layer layer, GridMetrics metrics,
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
