#pragma once

#include "core/formats/format.h"

class QImage;
class QPainter;
class QSize;

namespace combosheet {

/// coreFormats(), and png, svg, pdf, gif, html and handout.
std::vector<Format> allFormats();

struct ExportedFiles
{
    QStringList written;    ///< Paths, in order.
    QStringList olderPages; ///< Numbered pictures of the same name that were there, and still are.
    QString note;           ///< The writer's.

    /// "Exported s-001.png to s-012.png."
    QString summary() const;
    /// Empty if there are no older pages.
    QString olderPagesNote() const;
};

/// The files that exportToFile() would write. A png job with a range or a pace has
/// NAME-001.png and so on.
QStringList exportPaths(const Format &format, const ExportJob &job, const QString &path);
/// Saves safely: all of the files, or none.
ExportedFiles exportToFile(const Format &format, const ExportJob &job, const QString &path,
                           Progress &progress);

Format pngFormat();
Format handoutFormat();
QByteArray writePng(const ExportJob &job, Progress &progress);
QByteArray writePdf(const ExportJob &job, Progress &progress);
QByteArray writeHandout(const ExportJob &job, Progress &progress);
/// One board of a suite: its start, its first waves and its end, with what is expected of it.
void paintSuitePage(QPainter &painter, QSize page, const NamedBoard &board, Progress &progress);
/// The size is in pixels, at 96 to the inch.
QByteArray pdfOfPages(const QString &title, QSize pageSize, int count, Progress &progress,
                      const std::function<void(QPainter &, int)> &paintPage);
using PictureWriter = QByteArray (*)(const ExportJob &, Progress &);
extern const PictureWriter SvgWriter, GifWriter; ///< Null in a build without their library.
extern QByteArray (*const QuickPngWriter)(const QImage &); ///< Likewise.

QStringList numberedPngPaths(const QString &path, int count);
ExportedFiles writeNumberedPngs(const ExportJob &job, const QString &path, Progress &progress);

} // namespace combosheet
