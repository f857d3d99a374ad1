#include "ui/drawing/painting/code_painter.h"

#include "core/io/tr.h"

#include <QPainter>

namespace combosheet {

QString indentedCode(const Line &line)
{
    return QString(2 * line.indent, ' ') + toQString(line.code());
}

double codeSizeFitting(const Script &script, double width, double largest)
{
    constexpr double Measured = 100;
    const QFontMetricsF metrics(codeFont(Measured));
    double widest = 1;
    for (const Line *line : script)
        widest = std::max(widest, metrics.horizontalAdvance(indentedCode(*line)));
    // Hinting rounds each letter's width, which can add a few percent.
    return std::max(1.0, std::floor(std::min(largest, Measured * width / widest * 0.97)));
}

BreakpointDot dotOf(const Breakpoint *breakpoint)
{
    if (!breakpoint || !breakpoint->isEnabled)
        return breakpoint ? BreakpointDot::Disabled : BreakpointDot::None;
    return breakpoint->condition.empty() ? BreakpointDot::Plain : BreakpointDot::Conditional;
}

void paintDot(QPainter &painter, QPointF centre, BreakpointDot dot, double radius,
              const Theme &theme)
{
    const bool isFilled = dot == BreakpointDot::Plain || dot == BreakpointDot::Conditional;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(dot == BreakpointDot::None ? theme.faintText : theme.bad, 1.5));
    painter.setBrush(isFilled ? QBrush(theme.bad) : Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(theme.card, 2));
    if (dot == BreakpointDot::Conditional)
        painter.drawLine(centre - QPointF(radius / 2, 0), centre + QPointF(radius / 2, 0));
    painter.restore();
}

void paintScript(QPainter &painter, const QRectF &rect, const Script &script, const Line *lit,
                 double largest, const Theme &theme)
{
    const double lineHeight =
        std::min(largest * 1.8,
                 rect.height() / static_cast<double>(std::max<std::size_t>(script.size(), 1)));
    const double margin = largest * 0.7;
    painter.setFont(codeFont(
        codeSizeFitting(script, rect.width() - 2 * margin, std::min(largest, lineHeight / 1.2))));
    painter.setPen(theme.text);
    QRectF row(rect.topLeft(), QSizeF(rect.width(), lineHeight));
    for (const Line *line : script) {
        if (line == lit)
            painter.fillRect(row, theme.accentTint);
        painter.drawText(row.adjusted(margin, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                         indentedCode(*line));
        row.translate(0, lineHeight);
    }
}

} // namespace combosheet
