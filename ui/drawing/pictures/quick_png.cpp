#include "core/io/tr.h"
#include "ui/drawing/pictures/picture_formats.h"

#include <QImage>

#include <png.h>

namespace combosheet {

static QByteArray writeQuickPng(const QImage &image)
{
    const QImage pixels = image.convertToFormat(QImage::Format_RGB888);
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(pixels.width()),
                     .height = static_cast<png_uint_32>(pixels.height()),
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    // The worst case costs nothing: memory that is never written is never given.
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (!png_image_write_to_memory(&header, bytes.data(), &size, 0, pixels.constBits(),
                                   static_cast<png_int_32>(pixels.bytesPerLine()), nullptr))
        fail(Tr::tr("The PNG could not be encoded: %1").arg(QString::fromLatin1(header.message)));
    return bytes.first(static_cast<qsizetype>(size));
}

QByteArray (*const QuickPngWriter)(const QImage &) = writeQuickPng;

} // namespace combosheet
