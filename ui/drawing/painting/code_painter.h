#pragma once

#include "core/debug/breakpoint.h"
#include "ui/drawing/theme/theme.h"

class QPainter;
class QPointF;
class QRectF;

namespace combosheet {

/// A line of pseudocode with its indentation, in the current language.
QString indentedCode(const Line &line);

/// The largest text size, up to `largest`, at which every line fits the width.
double codeSizeFitting(const Script &script, double width, double largest);

enum class BreakpointDot { None, Plain, Conditional, Disabled };
BreakpointDot dotOf(const Breakpoint *breakpoint);
/// None is a faint ring, to show where to click.
void paintDot(QPainter &painter, QPointF centre, BreakpointDot dot, double radius,
              const Theme &theme);

/// A whole script, as large as fits, with one line lit (or none).
void paintScript(QPainter &painter, const QRectF &rect, const Script &script, const Line *lit,
                 double largest, const Theme &theme);

} // namespace combosheet
