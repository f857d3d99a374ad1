#pragma once

#include "ui/drawing/painting/snapshot.h"
#include "ui/drawing/theme/theme.h"

#include <QIcon>
#include <QPainterPath>
#include <QPixmap>
#include <QSize>

class QPainter;

namespace combosheet {

/// The measures of a grid with its sheet headers, the same on screen and in pictures.
struct GridMetrics
{
    static constexpr int ReadableSide = 20; ///< Leaves room for a number of 14 pixels.

    int side;     ///< Of a cell.
    double scale; ///< Of the headers: 1 at 100% zoom.

    /// The largest cells with which a grid fits the room.
    static GridMetrics fitting(QSize room, Size size, double scale);

    int rowHeaderWidth() const { return qRound(25 * scale); }
    int columnHeaderHeight() const { return qRound(19 * scale); }
    double headerTextSize() const { return 11 * scale; }
    QSize sizeOf(Size size) const
    {
        return {rowHeaderWidth() + side * size.columns, columnHeaderHeight() + side * size.rows};
    }
};

/// Into how many columns to put `count` grids for the largest cells. `gridFor` fits one grid, given
/// the number of columns and of rows.
int bestColumnCount(int count, const std::function<GridMetrics(int, int)> &gridFor);

constexpr int rowsFor(int count, int columns)
{
    return (count + columns - 1) / columns;
}

/// A layer's cells and guides, without headers, from the painter's origin.
void paintCells(QPainter &painter, const Snapshot &snapshot, const Layer *layer, double side,
                const Theme &theme);
/// The same under its sheet headers.
void paintGrid(QPainter &painter, const Snapshot &snapshot, const Layer *layer, GridMetrics metrics,
               const Theme &theme);

/// The board, as large as fits. If the sheet's Count numbers any cells, all others are faded.
QPixmap thumbnailOf(const Rules &rules, const Sheet &sheet, QSize room, double pixelRatio,
                    const Theme &theme);

/// For a list. It stays as it is when selected, since a tint would change the orbs' colours.
QIcon untintedIcon(const QPixmap &thumbnail);

/// What runs across cells: a move's path, the robot and its trail, a sweep's direction.
struct Guide
{
    enum class Kind { Route, Sweep, Robot, RobotFace };
    static constexpr double CellSide = 100; ///< The unit of the paths.

    Kind kind;
    QPainterPath path;
};

std::vector<Guide> guidesOn(const Snapshot &snapshot, const Layer *layer);
/// The grid's first cell is at the painter's origin.
void paintGuides(QPainter &painter, const Snapshot &snapshot, const Layer *layer, double side,
                 const Theme &theme);

} // namespace combosheet
