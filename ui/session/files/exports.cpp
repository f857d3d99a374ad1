#include "ui/session/files/exports.h"

#include "core/io/tr.h"
#include "ui/drawing/pictures/picture.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/theme/localized.h"
#include "ui/session/files/export_options.h"
#include "ui/session/files/file_dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace combosheet {

Exports::Exports(Playhead &playhead, Display &display, Notices &notices, QWidget *window)
    : m_playhead(playhead), m_display(display), m_notices(notices), m_window(window)
{
    QObject::connect(&m_fileJob, &Job::cancelled, &notices,
                     [&notices] { notices.tell({.text = Tr::tr("The export was cancelled.")}); });
}

ExportJob Exports::jobFor(const Format &format)
{
    if (!m_playhead.isReady())
        fail(Tr::tr("The run has not been worked out yet, so there is nothing to export."));
    m_playhead.setPlaying(false);
    // The Build view shows the starting board, wherever the run has got to.
    const bool isOfStart = format.kind == Format::Kind::Code || format.kind == Format::Kind::Link
                           || m_display.view() == ViewId::Build;
    return {.workbook = m_playhead.document().workbook(),
            .run = m_playhead.cursor().sharedRun(),
            .at = isOfStart ? m_playhead.run().startStep() : m_playhead.cursor().number(),
            .digits = m_display.preferences().showsNumbers};
}

static QString inOneLine(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(' ');
}

static QString whatItHolds(const ExportJob &job)
{
    return Tr::tr("It holds %1.").arg(momentOf(job));
}

void Exports::copyMoment(const ExportJob &job, const Maker &make)
{
    const auto put = [this, job, make](const Copy &copy) {
        if (copy.contents.typeId() == QMetaType::QImage)
            QGuiApplication::clipboard()->setImage(copy.contents.value<QImage>());
        else
            QGuiApplication::clipboard()->setText(copy.contents.toString());

        Notice notice{Notice::Kind::Success, inOneLine({copy.message, whatItHolds(job)})};
        if (job.step() != job.run->startStep()) {
            ExportJob ofStart = job;
            ofStart.at.reset();
            notice.actionText = Tr::tr("Copy the start");
            notice.action = [this, ofStart, make] { copyMoment(ofStart, make); };
        }
        m_notices.tell(notice);
    };
    m_copyJob.start(std::bind_front(make, job), put, UnfeltWait);
}

void Exports::exportAs(Format format, bool asNumberedFiles)
{
    if (!format.missingPackage.isEmpty())
        fail(missingPackageMessage(format.missingPackage));
    if (asNumberedFiles)
        format.kind = Format::Kind::Slides;

    ExportJob job = jobFor(format);
    if (!askExportOptions(m_window, format, Tr::tr("Export…"), job))
        return;
    const bool isOfRun =
        format.kind == Format::Kind::Slides || format.kind == Format::Kind::WebPage;
    exportTo(job.board().name, format, job, isOfRun ? QString() : whatItHolds(job));
}

void Exports::exportBoards(const Format &format, const QList<int> &indexes)
{
    if (!format.missingPackage.isEmpty())
        fail(missingPackageMessage(format.missingPackage));
    const Workbook &all = m_playhead.document().workbook();
    ExportJob job{.workbook = {.code = all.code}};
    job.isOfAllBoards = true;
    for (const int index : indexes)
        job.workbook.boards.push_back(all.boards[index]);
    exportTo(Tr::tr("boards"), format, job, Tr::tr("Boards in it: %1.").arg(indexes.size()));
}

void Exports::exportLesson(const Format &format, const Lesson &lesson)
{
    exportTo(localized(lesson.title), format, {.lesson = std::make_shared<const Lesson>(lesson)});
}

void Exports::exportTo(const QString &suggestedName, const Format &format, const ExportJob &job,
                       const QString &remark)
{
    const QString path = askSavePath(m_window, format.title, suggestedName, format.extension);
    if (path.isEmpty())
        return;
    // The file dialog knew nothing of numbered names.
    if (const QStringList paths = exportPaths(format, job, path);
        paths != QStringList(path) && !mayReplace(m_window, paths))
        return;
    writeInBackground([format, job, path, remark](Progress &progress) {
        const ExportedFiles files = exportToFile(format, job, path, progress);
        return Notice{files.olderPages.isEmpty() ? Notice::Kind::Success : Notice::Kind::Note,
                      inOneLine({files.summary(), remark, files.note, files.olderPagesNote()})};
    });
}

void Exports::writeInBackground(const std::function<Notice(Progress &)> &write)
{
    if (m_fileJob.isRunning())
        fail(Tr::tr("Another export is under way. Wait for it, or cancel it."));
    m_fileJob.start(write, [this](const Notice &notice) { m_notices.tell(notice); });
}

void Exports::copyAs(const Format &format)
{
    copyMoment(jobFor(format), [format](const ExportJob &job, Progress &progress) {
        const Written written = format.write(job, progress);
        const QString text = QString::fromUtf8(written.bytes).remove(QChar::ByteOrderMark);
        return Copy{format.kind == Format::Kind::Link ? text.trimmed() : text,
                    inOneLine({Tr::tr("Copied: %1.").arg(format.title), written.note})};
    });
}

void Exports::copyPicture(bool asksForPanels)
{
    ExportJob job = jobFor(pngFormat());
    job.panels = rememberedPanels(job.run->game());
    job.scale = 2;
    if (asksForPanels && !askExportOptions(m_window, pngFormat(), Tr::tr("Copy"), job))
        return;
    copyMoment(job, [](const ExportJob &chosen, Progress &) {
        return Copy{imageOf(pictureOf(chosen), chosen.scale), Tr::tr("Copied a picture.")};
    });
}

} // namespace combosheet
