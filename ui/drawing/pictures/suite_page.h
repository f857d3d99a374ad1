#pragma once

#include "core/document/workbook.h"

#include <QSize>

class QPainter;

namespace combosheet {

/// One board of a suite: its start, its first waves and its end, with what is expected of it.
void paintSuitePage(QPainter &painter, QSize page, const NamedBoard &board, Progress &progress);

} // namespace combosheet
