#include "ui/drawing/painting/grid_painter.h"

#include <QPainter>

namespace combosheet {

QPixmap thumbnailOf(const Rules &rules, const Sheet &sheet, QSize room, double pixelRatio,
                    const Theme &theme)
{
    const Size size = rules.size;
    const int side = std::max(1, std::min(room.width() / size.columns, room.height() / size.rows));
    QPixmap picture(QSize(size.columns, size.rows) * side * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(theme.card);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCells(painter, Snapshot(rules, sheet.board()), &BoardLayer, side, theme);

    const Grid<int> &combos = sheet[&CountLayer];
    painter.setOpacity(combos == Grid<int>(size) ? 0 : 0.7);
    for (const Cell cell : readingOrder(size)) {
        if (combos[cell] == 0)
            painter.fillRect(cell.column * side, cell.row * side, side, side, theme.card);
    }
    return picture;
}

QIcon untintedIcon(const QPixmap &thumbnail)
{
    QIcon icon(thumbnail);
    icon.addPixmap(thumbnail, QIcon::Selected);
    return icon;
}

} // namespace combosheet
