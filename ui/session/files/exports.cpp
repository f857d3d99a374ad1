#include "ui/session/files/exports.h"

#include "core/io/tr.h"
#include "ui/drawing/pictures/picture.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/theme/localized.h"
#include "ui/drawing/web/web_page.h"
#include "ui/drawing/widgets/form_dialog.h"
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
    const bool isOfStart = format.kind == Format::Kind::Code || format.kind == Format::Kind::Tests
                           || format.kind == Format::Kind::Link
                           || m_display.view() == ViewId::Build;
    Workbook workbook = m_playhead.document().workbook();
    if (format.kind == Format::Kind::Document) // The one format that would take every board along.
        workbook = {.boards = {m_playhead.document().board()}, .code = workbook.code};
    return {.workbook = workbook,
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

/// With no indexes, every board.
ExportScope Exports::scopeOfBoards(const QString &title, const QList<int> &indexes) const
{
    return {title, [indexes, &all = m_playhead.document().workbook()](const Format &) {
                ExportJob job{.workbook = {.code = all.code}, .isOfAllBoards = true};
                for (const int index : indexes)
                    job.workbook.boards.push_back(all.boards[index]);
                if (indexes.isEmpty())
                    job.workbook.boards = all.boards;
                return job;
            }};
}

void Exports::exportFor(const ExportPurpose &purpose, const std::optional<QList<int>> &selected)
{
    std::vector<ExportScope> scopes{
        {Tr::tr("this board"), std::bind_front(&Exports::jobFor, this)},
        scopeOfBoards(
            Tr::tr("all the boards (%1)").arg(m_playhead.document().workbook().boards.size()), {})};
    if (selected && selected->size() > 1)
        scopes.push_back(
            scopeOfBoards(Tr::tr("the selected boards (%1)").arg(selected->size()), *selected));
    const std::optional<ExportChoice> choice =
        askExport(m_window, purpose, scopes, selected ? static_cast<int>(scopes.size()) - 1 : 0);
    if (!choice)
        return;
    const auto &[format, job] = *choice;
    if (job.isOfAllBoards)
        return exportTo(Tr::tr("boards"), format, job,
                        Tr::tr("Boards in it: %1.").arg(job.workbook.boards.size()));
    const bool isOfRun =
        format.kind == Format::Kind::Slides || format.kind == Format::Kind::WebPage;
    exportTo(job.board().name, format, job, isOfRun ? QString() : whatItHolds(job));
}

void Exports::exportLesson(const Lesson &lesson)
{
    const ExportScope whole{{}, [shared = std::make_shared<const Lesson>(lesson)](const Format &) {
                                return ExportJob{.lesson = shared};
                            }};
    if (const std::optional<ExportChoice> choice = askExport(
            m_window, {"lesson", Tr::tr("Export a lesson"), {webPageFormat(), handoutFormat()}},
            {whole}))
        exportTo(localized(lesson.title), choice->format, choice->job);
}

void Exports::exportTo(const QString &suggestedName, const Format &format, const ExportJob &job,
                       const QString &remark)
{
    const QString path =
        askSavePath(m_window, format.title, format.fileName.arg(suggestedName), format.extension);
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
    if (const Format png = pngFormat(); asksForPanels) {
        FormDialog dialog(m_window, Tr::tr("A picture"), Tr::tr("Copy"));
        const std::function<void()> finish = addPictureOptions(dialog, png, job);
        if (!dialog.run([&] { finish(); }))
            return;
    }
    copyMoment(job, [](const ExportJob &chosen, Progress &) {
        return Copy{imageOf(pictureOf(chosen), chosen.scale), Tr::tr("Copied a picture.")};
    });
}

} // namespace combosheet
