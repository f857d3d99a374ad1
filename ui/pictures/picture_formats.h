#pragma once

#include "core/formats/format.h"

namespace combosheet {

/// coreFormats(), and png, svg, pdf and gif.
std::vector<Format> allFormats();

/// Saves safely. A png job with a range or `everyStep` writes NAME-001.png and so on: all of them,
/// or none.
void exportToFile(const Format &format, const ExportJob &job, const QString &path,
                  Progress &progress);

Format pngFormat();
Format svgFormat();
Format pdfFormat();
Format gifFormat();

/// A format whose library was absent when the program was built: writing it says so.
Format missingFormat(Format format, const QString &package);

void writeNumberedPngs(const ExportJob &job, const QString &path, Progress &progress);

} // namespace combosheet
