#include "ui/drawing/pictures/picture_formats.h"

#include "core/formats/catalog/writers.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "ui/drawing/pictures/slides.h"
#include "ui/drawing/web/web_page.h"

#include <QFileInfo>

namespace combosheet {

static Format drawnFormat(const QString &key, const QString &title, Format::Kind kind,
                          PictureWriter write, const QString &options, const QString &package = {})
{
    return {key, key, title, kind, nullptr, write ? QString() : package, write, options.split(' ')};
}

Format pngFormat()
{
    Format png = drawnFormat("png", Tr::tr("PNG picture"), Format::Kind::Picture, writePng,
                             "panels scale from to every");
    png.usualScale = 2;
    png.hasPages = true;
    return png;
}

static Format pdfFormat()
{
    Format pdf = drawnFormat("pdf", Tr::tr("PDF slides"), Format::Kind::Slides, writePdf,
                             "panels from to every");
    pdf.holdsSuite = true;
    pdf.write = withNote(pdf.write, noteOnUnusedCode);
    return pdf;
}

Format handoutFormat()
{
    return {.key = "handout",
            .extension = "pdf",
            .title = Tr::tr("Handout"),
            .kind = Format::Kind::Handout,
            .write = writeHandout};
}

std::vector<Format> allFormats()
{
    using Kind = Format::Kind;
    std::vector<Format> formats = coreFormats();
    formats.insert(formats.end(),
                   {pngFormat(),
                    drawnFormat("svg", Tr::tr("SVG picture"), Kind::Picture, SvgWriter,
                                "panels scale", "qt6-svg-dev"),
                    pdfFormat(),
                    drawnFormat("gif", Tr::tr("Animated GIF"), Kind::Slides, GifWriter,
                                "panels scale from to every frame-time", "libcgif-dev"),
                    webPageFormat(), handoutFormat()});
    return formats;
}

static QString namesOf(const QStringList &paths)
{
    const QString first = QFileInfo(paths.first()).fileName();
    return paths.size() == 1 ? first
                             : Tr::tr("%1 to %2").arg(first, QFileInfo(paths.last()).fileName());
}

QString ExportedFiles::summary() const
{
    return Tr::tr("Exported %1.").arg(namesOf(written));
}

QString ExportedFiles::olderPagesNote() const
{
    return olderPages.isEmpty()
               ? QString()
               : Tr::tr("Older pictures are still among them: %1.").arg(namesOf(olderPages));
}

static bool isNumbered(const Format &format, const ExportJob &job)
{
    return format.hasPages && (job.from || job.to || job.pace);
}

QStringList exportPaths(const Format &format, const ExportJob &job, const QString &path)
{
    return isNumbered(format, job) ? numberedPngPaths(path, Slides(job).count())
                                   : QStringList(path);
}

ExportedFiles exportToFile(const Format &format, const ExportJob &job, const QString &path,
                           Progress &progress)
{
    if (!format.missingPackage.isEmpty())
        fail(missingPackageMessage(format.missingPackage));
    if (isNumbered(format, job))
        return writeNumberedPngs(job, path, progress);
    const Written written = format.write(job, progress);
    progress.check();
    saveFile(path, written.bytes);
    return {.written = {path}, .note = written.note};
}

} // namespace combosheet
