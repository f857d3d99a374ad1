#pragma once

#include "ui/drawing/painting/cell_look.h"
#include "ui/drawing/theme/theme.h"

#include <QPainterPath>

class QPainter;
class QRectF;

// The one painter of cells, for the screen and for pictures. It works on any thread.
namespace combosheet {

/// A square cell with its background and its right and bottom grid lines.
void paintCell(QPainter &painter, const QRectF &cell, const CellLook &look, const Theme &theme);
/// The same without background or lines, for a grid that has drawn its own.
void paintContents(QPainter &painter, const QRectF &cell, const CellLook &look, const Theme &theme);
/// Only the orb or number, for things that move over a grid or stand beside text.
void paintFace(QPainter &painter, const QRectF &cell, const CellLook &look, const Theme &theme);
/// A column's letter or a row's number, smaller than `textSize` if it must be.
void paintHeader(QPainter &painter, const QRectF &rect, const QString &text, double textSize,
                 bool isLit, const Theme &theme);

/// An orb's own shape, so that colour is never the only cue. It fits a circle of radius 1.
QPainterPath shapeOf(Symbol symbol);

} // namespace combosheet
