#include "ui/drawing/pictures/picture.h"
#include "ui/drawing/pictures/picture_formats.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace combosheet {

static QByteArray writeSvg(const ExportJob &job, Progress &)
{
    const Picture picture = pictureOf(job);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(picture.size() * job.scale);
    generator.setViewBox(QRect({}, picture.size()));
    // Not the board's name: Qt 6.4 writes the title without escaping it.
    generator.setTitle("ComboSheet");
    generator.setDescription({});

    QPainter painter(&generator);
    picture.paint(painter);
    painter.end();
    // Qt names one family only, and a viewer that lacks it would fall back to a serif.
    return QByteArray(buffer.data())
        .replace("font-family=\"Noto Sans\"", "font-family=\"Noto Sans, sans-serif\"")
        .replace("font-family=\"DejaVu Sans Mono\"", "font-family=\"DejaVu Sans Mono, monospace\"");
}

const PictureWriter SvgWriter = writeSvg;

} // namespace combosheet
