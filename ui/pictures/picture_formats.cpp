#include "ui/pictures/picture_formats.h"

#include "core/formats/safe_save.h"
#include "core/formats/tr.h"

namespace combosheet {

std::vector<Format> allFormats()
{
    std::vector<Format> formats = coreFormats();
    formats.insert(formats.end(), {pngFormat(), svgFormat(), pdfFormat(), gifFormat()});
    return formats;
}

void exportToFile(const Format &format, const ExportJob &job, const QString &path,
                  Progress &progress)
{
    if (format.key == "png" && (job.from || job.to || job.everyStep))
        return writeNumberedPngs(job, path, progress);
    const QByteArray bytes = format.write(job, progress);
    progress.check();
    saveFile(path, bytes);
}

Format missingFormat(Format format, const QString &package)
{
    format.missingPackage = package;
    format.write = [package](const ExportJob &, Progress &) -> QByteArray {
        fail(missingPackageMessage(package));
    };
    return format;
}

} // namespace combosheet
