#include "ui/drawing/pictures/picture_formats.h"

namespace combosheet {

QByteArray (*const QuickPngWriter)(const QImage &) = nullptr;

} // namespace combosheet
