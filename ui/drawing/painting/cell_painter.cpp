#include "ui/drawing/painting/cell_painter.h"

#include <QPainter>

namespace combosheet {
namespace {

/// Below this many pixels a digit is only a smudge.
constexpr double SmallestDigits = 6;
constexpr double ReadableDigits = 14;

QRectF shrunk(const QRectF &rect, double by)
{
    return rect.adjusted(by, by, -by, -by);
}

/// Bars of this width from the cell's centre to each side that is joined.
void paintJoins(QPainter &painter, const QRectF &cell, std::uint8_t joins, double width)
{
    for (std::size_t side = 0; side < Sides.size(); ++side) {
        if (!(joins & 1U << side))
            continue;
        const QPointF outwards(Sides[side].column, Sides[side].row);
        const QPointF across = outwards.transposed() * width / 2;
        painter.drawRect(
            QRectF(cell.center() - across, cell.center() + across + outwards * cell.width() / 2)
                .normalized());
    }
}

void paintNumber(QPainter &painter, const QRectF &cell, const CellLook &look, const QColor &color,
                 bool isBold)
{
    const QString digits = look.text.isEmpty() ? QString::number(look.number) : look.text;
    const double side = cell.width();
    // In a small cell a number takes more of the room, so as to stay at a size that can be read.
    const double usual =
        std::max(std::clamp(26.0, side * 0.44, side * 0.52), std::min(ReadableDigits, side * 0.7));
    const double size = std::min(usual, side * 1.4 / static_cast<double>(digits.size()));
    if (size < SmallestDigits)
        return;
    painter.setFont(textFont(size, isBold));
    painter.setPen(color);
    painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, digits);
}

void paintOrb(QPainter &painter, const QRectF &cell, const CellLook &look, const Theme &theme)
{
    const double side = cell.width();
    painter.setBrush(theme.orb(look.orb, look.color));
    paintJoins(painter, cell, look.joins, side * 0.5);
    if (const QColor rim = Theme::rimOf(look.color); rim != QColor(look.color))
        painter.setPen(QPen(rim, std::max(1.0, side * 0.025)));
    painter.drawEllipse(shrunk(cell, side * 0.1));
    const double radius = side * 0.225;
    const QTransform place(radius, 0, 0, radius, cell.center().x(), cell.center().y());
    painter.fillPath(place.map(shapeOf(look.symbol)), Theme::symbolOn(look.color));
}

/// A disc in the top right corner, with a sign made of strokes in a circle of radius 1.
void paintBadge(QPainter &painter, const QRectF &cell, const QColor &color,
                const QList<QLineF> &sign, const Theme &theme)
{
    const double radius = std::clamp(cell.width() * 0.19, 3.0, 14.0);
    const QPointF centre = cell.topRight() + QPointF(-radius - 1, radius + 1);
    painter.setPen(QPen(theme.card, 1));
    painter.setBrush(color);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(theme.card, radius * 0.25, Qt::SolidLine, Qt::RoundCap));
    for (const QLineF &stroke : sign)
        painter.drawLine(centre + stroke.p1() * radius, centre + stroke.p2() * radius);
}

void paintMarks(QPainter &painter, const QRectF &cell, const CellLook &look, const Theme &theme)
{
    const double width = std::clamp(cell.width() * 0.04, 1.0, 5.0) + (cell.width() > 16 ? 0.7 : 0);
    // A halo in the card's colour keeps an outline visible on every orb.
    const auto outline = [&](const QColor &color, bool isDashed) {
        const QRectF rect = shrunk(cell.adjusted(0, 0, -1, -1), width / 2);
        QPen pen(color, width, Qt::SolidLine, Qt::FlatCap);
        if (isDashed)
            pen.setDashPattern({2, 1.2});
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme.card, width + 1));
        painter.drawRoundedRect(rect, width, width);
        painter.setPen(pen);
        painter.drawRoundedRect(rect, width, width);
    };
    if (look.has(CellLook::Discussed)) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme.literal, 2 * width));
        painter.drawRect(shrunk(cell.adjusted(0, 0, -1, -1), width));
    } else if (look.has(CellLook::Written))
        outline(theme.accent, false);
    else if (look.has(CellLook::Read))
        outline(theme.text, true);
    else if (look.has(CellLook::Wrong))
        outline(theme.bad, false);

    if (look.has(CellLook::Wrong))
        paintBadge(painter, cell, theme.bad,
                   {{-0.35, -0.35, 0.35, 0.35}, {-0.35, 0.35, 0.35, -0.35}}, theme);
    else if (look.has(CellLook::Right))
        paintBadge(painter, cell, theme.good, {{-0.45, 0, -0.12, 0.35}, {-0.12, 0.35, 0.45, -0.35}},
                   theme);
    else if (look.has(CellLook::Differs))
        paintBadge(painter, cell, theme.text,
                   {{-0.45, -0.2, 0.45, -0.2}, {-0.45, 0.2, 0.45, 0.2}, {-0.22, 0.5, 0.22, -0.5}},
                   theme);
    if (look.has(CellLook::Watched)) {
        const double radius = std::max(2.0, cell.width() * 0.09);
        painter.setPen(QPen(theme.card, 1));
        painter.setBrush(theme.bad);
        painter.drawEllipse(cell.topLeft() + QPointF(radius + 2, radius + 2), radius, radius);
    }
}

QColor translucent(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace

void paintFace(QPainter &painter, const QRectF &cell, const CellLook &look, const Theme &theme)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double side = cell.width();
    switch (look.face) {
    case CellLook::Face::Orb:
        paintOrb(painter, cell, look, theme);
        break;
    case CellLook::Face::Number:
        paintNumber(painter, cell, look, theme.text, false);
        break;
    case CellLook::Face::FaintNumber:
        paintNumber(painter, cell, look, theme.mutedText, false);
        break;
    case CellLook::Face::Matched:
        painter.fillRect(cell.adjusted(0, 0, -1, -1),
                         theme.orb(look.orb, Theme::rimOf(look.color).rgb()));
        paintNumber(painter, cell, look, Theme::onOrb(look.color), true);
        break;
    case CellLook::Face::Label: {
        const double margin = std::floor(side * 0.08);
        painter.setBrush(theme.orbTint(theme.orb(look.orb, look.color)));
        paintJoins(painter, cell, look.joins, side - 2 * margin);
        painter.drawRoundedRect(shrunk(cell, margin), side * 0.2, side * 0.2);
        paintNumber(painter, cell, look, theme.text, true);
        break;
    }
    case CellLook::Face::Blank:
        break;
    }
    painter.restore();
}

void paintCell(QPainter &painter, const QRectF &cell, const CellLook &look, const Theme &theme)
{
    painter.fillRect(cell, theme.gridLine);
    painter.fillRect(cell.adjusted(0, 0, -1, -1), theme.card);
    paintContents(painter, cell, look, theme);
}

void paintContents(QPainter &painter, const QRectF &cell, const CellLook &look, const Theme &theme)
{
    painter.save();
    // The selection goes behind a face that leaves room for it, so that no orb changes colour.

    const bool isCovered =
        look.face == CellLook::Face::Matched || look.face == CellLook::Face::Label;
    const QColor selection =
        translucent(theme.accent, look.has(CellLook::Current) && !isCovered ? 62 : 34);
    if (look.has(CellLook::Selected) && !isCovered)
        painter.fillRect(cell, selection);
    paintFace(painter, cell, look, theme);
    if (look.has(CellLook::Hidden))
        painter.fillRect(cell, translucent(theme.faintText, 110));
    if (look.has(CellLook::Selected) && isCovered)
        painter.fillRect(cell, selection);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarks(painter, cell, look, theme);
    painter.restore();
}

void paintHeader(QPainter &painter, const QRectF &rect, const QString &text, double textSize,
                 bool isLit, const Theme &theme)
{
    painter.fillRect(rect, isLit ? theme.accentTint : theme.header);
    const double fitting = rect.width() * 1.4 / static_cast<double>(text.size());
    const double size = std::min({textSize, rect.height() * 0.8, fitting});
    if (size < SmallestDigits)
        return;
    painter.setFont(textFont(size));
    painter.setPen(isLit ? theme.text : theme.mutedText);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace combosheet
