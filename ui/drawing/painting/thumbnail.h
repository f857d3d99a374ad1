#pragma once

#include "core/trace/sheet.h"
#include "ui/drawing/theme/theme.h"

#include <QIcon>
#include <QPixmap>

namespace combosheet {

/// The board, as large as fits. If the sheet's Count numbers any cells, all others are faded.
QPixmap thumbnailOf(const Rules &rules, const Sheet &sheet, QSize room, double pixelRatio,
                    const Theme &theme);

/// For a list. It stays as it is when selected, since a tint would change the orbs' colours.
QIcon untintedIcon(const QPixmap &thumbnail);

} // namespace combosheet
