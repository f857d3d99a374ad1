#include "ui/window/exports.h"

#include "core/formats/tr.h"
#include "ui/dialogs/export_options.h"
#include "ui/document/session.h"
#include "ui/pictures/picture.h"
#include "ui/pictures/picture_formats.h"
#include "ui/window/document_files.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace combosheet {

static ExportJob jobForScreen(Session &session)
{
    Playhead &playhead = session.playhead();
    if (!playhead.isReady())
        fail(Tr::tr("The run has not been worked out yet, so there is nothing to export."));
    playhead.setPlaying(false);
    return {.workbook = session.document().workbook(),
            .run = playhead.cursor().sharedRun(),
            .at = playhead.cursor().number(),
            .digits = session.preferences().showsNumbers};
}

void exportAs(Session &session, QWidget *window, Format format, bool asNumberedFiles)
{
    if (!format.missingPackage.isEmpty())
        fail(missingPackageMessage(format.missingPackage));
    if (asNumberedFiles)
        format.kind = Format::Kind::Slides;

    ExportJob job = jobForScreen(session);
    if (!askExportOptions(window, format, Tr::tr("Export…"), job))
        return;
    const QString path = askSavePath(window, format.title, job.board().name, format.extension);
    if (!path.isEmpty())
        writeInBackground(session, path, [format, job, path](Progress &progress) {
            exportToFile(format, job, path, progress);
        });
}

void writeInBackground(Session &session, const QString &path,
                       const std::function<void(Progress &)> &write)
{
    if (session.exportJob().isRunning())
        fail(Tr::tr("Another export is under way. Wait for it, or cancel it."));
    const auto work = [write, path](Progress &progress) {
        write(progress);
        return QFileInfo(path).fileName();
    };
    session.exportJob().start(work, [&session](const QString &name) {
        session.tell({Notice::Kind::Success, Tr::tr("Exported %1.").arg(name)});
    });
}

void copyAs(Session &session, const Format &format)
{
    QString text = QString::fromUtf8(format.write(jobForScreen(session), Progress::unwatched()));
    text.remove(QChar::ByteOrderMark);
    QGuiApplication::clipboard()->setText(format.kind == Format::Kind::Link ? text.trimmed()
                                                                            : text);
    session.tell({Notice::Kind::Success, Tr::tr("Copied: %1.").arg(format.title)});
}

void copyPicture(Session &session, QWidget *window, bool asksForPanels)
{
    ExportJob job = jobForScreen(session);
    job.panels = rememberedPanels(job.run->game());
    job.scale = 2;
    if (asksForPanels && !askExportOptions(window, pngFormat(), Tr::tr("Copy"), job))
        return;
    QGuiApplication::clipboard()->setImage(imageOf(pictureOf(job), job.scale));
    session.tell({Notice::Kind::Success, Tr::tr("Copied a picture, ready to paste into a slide.")});
}

} // namespace combosheet
