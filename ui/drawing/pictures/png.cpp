#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/pictures/slides.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QTemporaryDir>

namespace combosheet {

static QByteArray pngOf(const QImage &image)
{
    // Qt tries five filters on every row. That makes the smallest file, and is slow for a poster.
    constexpr qint64 PosterPixels = 8'000'000;
    if (QuickPngWriter && qint64(image.width()) * image.height() > PosterPixels)
        return QuickPngWriter(image);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

QByteArray writePng(const ExportJob &job, Progress &)
{
    return pngOf(imageOf(pictureOf(job), job.scale));
}

QStringList numberedPngPaths(const QString &path, int count)
{
    const QFileInfo goal(path);
    const int digits = std::max(3, static_cast<int>(QString::number(count).size()));
    QStringList paths;
    for (int number = 1; number <= count; ++number)
        paths << goal.dir().filePath(goal.completeBaseName()
                                     + QString("-%1.png").arg(number, digits, 10, QChar('0')));
    return paths;
}

static QStringList pagesOtherThan(const QStringList &written, const QFileInfo &goal)
{
    const QRegularExpression page('^' + QRegularExpression::escape(goal.completeBaseName())
                                  + R"(-\d{3,}\.png$)");
    const QSet<QString> ours(written.begin(), written.end());
    QStringList others;
    for (const QString &name : goal.dir().entryList(QDir::Files, QDir::Name).filter(page)) {
        if (const QString path = goal.dir().filePath(name); !ours.contains(path))
            others << path;
    }
    return others;
}

ExportedFiles writeNumberedPngs(const ExportJob &job, const QString &path, Progress &progress)
{
    // The pages gather beside their goal and move only at the end, so a cancel leaves none.
    const QFileInfo goal(path);
    const QTemporaryDir gathering(goal.dir().filePath(".combosheet-XXXXXX"));
    if (!gathering.isValid())
        fail(Tr::tr("Cannot write in %1: %2")
                 .arg(QDir::toNativeSeparators(goal.path()), gathering.errorString()));

    Slides slides(job, progress);
    const QStringList paths = numberedPngPaths(path, slides.count());
    for (int index = 0; index < slides.count(); ++index) {
        progress.report(index, slides.count());
        saveFile(gathering.filePath(QString::number(index)), pngOf(slides.image(index)));
    }
    progress.check();
    for (int index = 0; index < slides.count(); ++index) {
        QFile page(gathering.filePath(QString::number(index)));
        QFile::remove(paths[index]);
        if (!page.rename(paths[index]))
            fail(Tr::tr("Cannot write in %1: %2")
                     .arg(QDir::toNativeSeparators(goal.path()), page.errorString()));
    }
    return {paths, pagesOtherThan(paths, goal)};
}

} // namespace combosheet
