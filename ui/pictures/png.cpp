#include "core/formats/safe_save.h"
#include "core/formats/tr.h"
#include "ui/pictures/picture_formats.h"
#include "ui/pictures/slides.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryDir>

namespace combosheet {

static QByteArray pngOf(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

Format pngFormat()
{
    return {.key = "png",
            .extension = "png",
            .title = Tr::tr("PNG picture"),
            .kind = Format::Kind::Picture,
            .write = [](const ExportJob &job, Progress &) {
                return pngOf(imageOf(pictureOf(job), job.scale));
            }};
}

void writeNumberedPngs(const ExportJob &job, const QString &path, Progress &progress)
{
    // The pages gather beside their goal and move only at the end, so a cancel leaves none.
    const QFileInfo goal(path);
    const QTemporaryDir gathering(goal.dir().filePath(".combosheet-XXXXXX"));
    if (!gathering.isValid())
        fail(Tr::tr("Cannot write in %1: %2")
                 .arg(QDir::toNativeSeparators(goal.path()), gathering.errorString()));

    Slides slides(job);
    const int digits = std::max(3, static_cast<int>(QString::number(slides.count()).size()));
    QStringList names;
    for (int index = 0; index < slides.count(); ++index) {
        progress.report(index, slides.count());
        names << goal.completeBaseName()
                     + QString("-%1.png").arg(index + 1, digits, 10, QChar('0'));
        saveFile(gathering.filePath(names.last()), pngOf(slides.image(index)));
    }
    progress.check();
    for (const QString &name : names) {
        QFile page(gathering.filePath(name));
        QFile::remove(goal.dir().filePath(name));
        if (!page.rename(goal.dir().filePath(name)))
            fail(Tr::tr("Cannot write in %1: %2")
                     .arg(QDir::toNativeSeparators(goal.path()), page.errorString()));
    }
}

} // namespace combosheet
