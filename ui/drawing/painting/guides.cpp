#include "ui/drawing/painting/grid_painter.h"

#include <QPainter>

namespace combosheet {
namespace {

QPointF centreOf(Cell cell)
{
    return QPointF(cell.column + 0.5, cell.row + 0.5) * Guide::CellSide;
}

void addArrowHead(QPainterPath &path, QPointF from, QPointF tip, double length)
{
    for (const double turn : {-35.0, 35.0}) {
        const QLineF barb =
            QLineF::fromPolar(length, QLineF(tip, from).angle() + turn).translated(tip);
        path.moveTo(barb.p2());
        path.lineTo(tip);
    }
}

Guide routeThrough(const std::vector<Cell> &cells, bool hasArrow)
{
    QPainterPath path;
    path.addEllipse(centreOf(cells.front()), 5, 5);
    path.moveTo(centreOf(cells.front()));
    for (const Cell cell : cells)
        path.lineTo(centreOf(cell));
    if (hasArrow && cells.size() > 1)
        addArrowHead(path, centreOf(cells.end()[-2]), centreOf(cells.back()), 20);
    return {Guide::Kind::Route, path};
}

/// Two arrows from the cell, towards the neighbours that it is compared with.
Guide sweepFrom(Cell cell, int direction)
{
    QPainterPath path;
    const QPointF centre = centreOf(cell);
    for (const QPointF way : {QPointF(direction, 0), QPointF(0, direction)}) {
        const QPointF tip = centre + way * 70;
        path.moveTo(centre + way * 36);
        path.lineTo(tip);
        addArrowHead(path, centre, tip, 17);
    }
    return {Guide::Kind::Sweep, path};
}

void addRobot(std::vector<Guide> &guides, Cell cell)
{
    QPainterPath body;
    body.setFillRule(Qt::WindingFill);
    body.addRect(-3, -34, 6, 20);
    body.addEllipse(QPointF(0, -34), 7, 7);
    body.addRoundedRect(QRectF(-28, -17, 56, 44), 10, 10);
    QPainterPath face;
    face.addEllipse(QPointF(-12, -1), 6, 6);
    face.addEllipse(QPointF(12, -1), 6, 6);
    face.addRect(-12, 13, 24, 5);
    guides.push_back({Guide::Kind::Robot, body.translated(centreOf(cell))});
    guides.push_back({Guide::Kind::RobotFace, face.translated(centreOf(cell))});
}

} // namespace

std::vector<Guide> guidesOn(const Snapshot &snapshot, const Layer *layer)
{
    const Sheet &sheet = snapshot.sheet();
    std::vector<Guide> guides;
    if (layer == &BoardLayer) {
        std::vector<Cell> trail;
        for (const int cell : sheet[Trail])
            trail.push_back(unpacked(cell));
        const bool hasRobot = sheet[Variable::Robot] != Unset;
        if (!snapshot.movePath.empty())
            guides.push_back(routeThrough(snapshot.movePath, true));
        if (!trail.empty())
            guides.push_back(routeThrough(trail, !hasRobot));
        if (hasRobot)
            addRobot(guides, unpacked(sheet[Variable::Robot]));
    }
    if (layer == snapshot.groupingLayer() && sheet[Variable::Direction] != Unset
        && sheet[Variable::Cell] != Unset)
        guides.push_back(sweepFrom(unpacked(sheet[Variable::Cell]), sheet[Variable::Direction]));
    return guides;
}

void paintGuides(QPainter &painter, const Snapshot &snapshot, const Layer *layer, double side,
                 const Theme &theme)
{
    const double pixel = Guide::CellSide / side;
    const double width = std::max(pixel, 6.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1 / pixel, 1 / pixel);
    for (const auto &[kind, path] : guidesOn(snapshot, layer)) {
        const auto stroke = [&, &path = path](const QColor &color, double thickness) {
            painter.strokePath(path,
                               QPen(color, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        };
        if (kind == Guide::Kind::RobotFace) {
            painter.fillPath(path, theme.card);
            continue;
        }
        stroke(theme.card, width * 1.9); // A halo, to be seen on every orb.
        if (kind == Guide::Kind::Robot)
            painter.fillPath(path, theme.text);
        else
            stroke(kind == Guide::Kind::Sweep ? theme.accent : theme.text, width);
    }
    painter.restore();
}

} // namespace combosheet
