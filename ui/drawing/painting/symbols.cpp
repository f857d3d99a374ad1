#include "ui/drawing/painting/cell_painter.h"

#include <QTransform>

namespace combosheet {
namespace {

QPainterPath disc(double x, double y, double radius)
{
    QPainterPath path;
    path.addEllipse(QPointF(x, y), radius, radius);
    return path;
}

QPainterPath slab(double x, double y, double width, double height)
{
    QPainterPath path;
    path.addRoundedRect(x, y, width, height, 10, 10);
    return path;
}

/// At radius 100, because Qt cuts one small curve out of another coarsely.
QPainterPath largeShapeOf(Symbol symbol)
{
    QPainterPath path;
    switch (symbol) {
    case Symbol::Triangle:
        path.addPolygon(QPolygonF({{0, -95}, {88, 62}, {-88, 62}, {0, -95}}));
        break;
    case Symbol::Drop:
        path.moveTo(0, -98);
        path.cubicTo(25, -55, 62, -15, 62, 28);
        path.cubicTo(62, 108, -62, 108, -62, 28);
        path.cubicTo(-62, -15, -25, -55, 0, -98);
        break;
    case Symbol::Leaf:
        path.moveTo(-70, 70);
        path.cubicTo(-85, -30, -30, -80, 70, -70);
        path.cubicTo(85, 30, 30, 80, -70, 70);
        break;
    case Symbol::Star:
        path.moveTo(0, -105);
        for (const QPointF tip :
             {QPointF(105, 0), QPointF(0, 105), QPointF(-105, 0), QPointF(0, -105)})
            path.quadTo((path.currentPosition() + tip) * 0.16, tip);
        break;
    case Symbol::Moon:
        return disc(0, 0, 86) - disc(44, -26, 70);
    case Symbol::Heart:
        path.moveTo(0, 86);
        path.cubicTo(-150, -15, -58, -118, 0, -42);
        path.cubicTo(58, -118, 150, -15, 0, 86);
        break;
    case Symbol::Cross:
        return QTransform().rotate(45).map(slab(-88, -19, 176, 38) | slab(-19, -88, 38, 176));
    case Symbol::Ring:
        return disc(0, 0, 80) - disc(0, 0, 44);
    case Symbol::Skull:
        return (disc(0, -16, 74) | slab(-42, 20, 84, 64)) - disc(-30, -12, 20) - disc(30, -12, 20);
    case Symbol::Square:
        return slab(-66, -66, 132, 132);
    case Symbol::Bolt:
        path.addPolygon(QPolygonF(
            {{34, -104}, {-72, 20}, {-10, 20}, {-34, 104}, {72, -20}, {10, -20}, {34, -104}}));
        break;
    case Symbol::None:
        break;
    }
    return path;
}

} // namespace

QPainterPath shapeOf(Symbol symbol)
{
    return QTransform::fromScale(0.01, 0.01).map(largeShapeOf(symbol));
}

} // namespace combosheet
