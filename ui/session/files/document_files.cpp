#include "ui/session/files/document_files.h"

#include "core/document/json_document.h"
#include "core/formats/workbooks/seal.h"
#include "core/formats/workbooks/suite_document.h"
#include "core/grading/submissions.h"
#include "core/io/file_reading.h"
#include "core/io/input_limits.h"
#include "core/io/tr.h"
#include "ui/drawing/widgets/controls.h"

#include <QApplication>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace combosheet {

/// Several boards from a file that does not name them are "games 1", "games 2" and so on.
static Reading namedAfter(const QString &path, Reading reading)
{
    std::vector<NamedBoard> &boards = reading.workbook.boards;
    const QString name = QFileInfo(path).completeBaseName();
    if (!reading.isDocument && !reading.isSuite && boards.size() > 1 && !name.isEmpty()) {
        for (std::size_t index = 0; index < boards.size(); ++index)
            boards[index].name = name + ' ' + QString::number(index + 1);
    }
    return reading;
}

/// Whether Save may write back to the file.
static bool isOwnFile(const Reading &reading, const KnownFile &file)
{
    return reading.isDocument || (reading.isSuite && isWorkbookPath(file.path));
}

struct DocumentFiles::Found
{
    KnownFile file;
    Reading reading;
    bool isLesson = false;
    std::optional<Ambiguity> ambiguity;
    QString error;
};

DocumentFiles::DocumentFiles(Document &document, UserCodeFiles &code, LessonFiles &lessons,
                             Notices &notices, SaveFailures &failures, QWidget *window)
    : m_document(document), m_code(code), m_lessons(lessons), m_notices(notices),
      m_failures(failures), m_window(window)
{
    QObject::connect(&document, &Document::replaced, &m_readJob, &Job::cancel);
    QObject::connect(&document, &Document::replaced, &m_readJob,
                     [this] { m_failures.clear("document"); });
    QObject::connect(&document, &Document::fileDisturbed, &m_readJob, [this] { tellOfFile(); });
}

void DocumentFiles::startNew()
{
    if (!mayLeave())
        return;
    const Game &game = m_document.game();
    m_document.reset({{{.name = defaultBoardName(1),
                        .setup = Setup::typed(game, Board(game.defaultRules.size))}}});
}

void DocumentFiles::chooseAndOpen()
{
    const QString path =
        askOpenPath(m_window, Tr::tr("Boards and code") + " (*.json *.txt *.csv *.tsv *.xlsx *.zip "
                                  + codeFilePatterns() + ')');
    if (!path.isEmpty())
        open(path);
}

void DocumentFiles::open(const QMimeData &data)
{
    if (!data.urls().value(0).isLocalFile())
        return read({{.text = data.text()}});
    QList<Source> files;
    for (const QUrl &url : data.urls())
        files << Source{.path = url.toLocalFile()};
    // Code comes last, since only there is it opened as code, all of it together.
    std::ranges::stable_partition(files, [](const Source &file) { return !isCodeFile(file.path); });
    read(files);
}

void DocumentFiles::read(const QList<Source> &sources)
{
    if (sources.size() == 1 && !sources.first().path.isEmpty() && isClass(sources.first().path))
        return openClass(sources.first().path);
    QStringList codePaths;
    for (const Source &source : sources) {
        if (isCodeFile(source.path))
            codePaths << source.path;
    }
    // A workbook with macros holds a board too, and that comes first.
    if (codePaths.size() == sources.size() && !isMacroWorkbook(codePaths.first()))
        return m_code.open(codePaths);

    const auto work = [source = sources.first()](Progress &) -> Found {
        try {
            if (source.path.isEmpty())
                return {.reading = readText(source.text, source.settings)};
            if (!source.isToEdit && isLessonFile(source.path))
                return {.isLesson = true};
            return {.file = KnownFile::at(source.path),
                    .reading = namedAfter(source.path, readFile(source.path, source.settings))};
        } catch (const Ambiguity &ambiguity) {
            return {.ambiguity = ambiguity};
        } catch (const Error &error) {
            return {.error = QString::fromUtf8(error.what())};
        }
    };
    m_readJob.start(work, std::bind_front(&DocumentFiles::take, this, sources), UnfeltWait);
}

void DocumentFiles::take(QList<Source> sources, const Found &found)
{
    // A dialog that was opened meanwhile must not have the document changed under it.
    if (QApplication::activeModalWidget())
        return QTimer::singleShot(100, &m_readJob, [=, this] { take(sources, found); });

    if (found.ambiguity) {
        QStringList labels;
        for (const Ambiguity::Answer &answer : found.ambiguity->answers)
            labels << answer.label;
        if (const int chosen = ask(m_window, found.ambiguity->question, labels); chosen >= 0) {
            sources.first().settings = found.ambiguity->answers[chosen].settings;
            return read(sources);
        }
    } else if (!found.error.isEmpty()) {
        m_notices.tellError(found.error);
        offerMacrosOf(sources.first().path);
    } else if (found.isLesson) {
        m_lessons.start(sources.first().path);
    } else if (!(found.reading.isDocument || found.reading.isSuite) || found.file.path.isEmpty()) {
        if (m_document.addBoards(Tr::tr("Import board"), found.reading.workbook.boards))
            m_notices.tellNotes(found.reading.notes);
        noteRecentFile(found.file.path);
        offerMacrosOf(found.file.path);
    } else if (mayLeave()) {
        // Saving may just have rewritten this very file.
        if (found.file.state() != KnownFile::State::Same)
            return read(sources);
        show(found.reading, found.file);
    }
    if (sources.size() > 1)
        read(sources.mid(1));
}

void DocumentFiles::offerMacrosOf(const QString &path)
{
    if (!isMacroWorkbook(path))
        return;
    const Notice &told = m_notices.notice();
    m_notices.tell({told.kind,
                    (told.text + ' ' + Tr::tr("The workbook may have macros too.")).trimmed(),
                    Tr::tr("Step through them"), [this, path] { m_code.open({path}); }});
}

void DocumentFiles::openArgument(const QString &argument, const Settings &settings)
{
    if (QFileInfo::exists(argument) && isClass(argument))
        return openClass(QFileInfo(argument).absoluteFilePath());
    if (!QFileInfo(argument).isFile())
        return show(readArgument(argument, settings), {});
    if (isCodeFile(argument) && !isMacroWorkbook(argument)) {
        readSources(argument); // A file that cannot be read is bad input.
        return m_code.open({argument});
    }
    const KnownFile file = KnownFile::at(argument);
    if (isLessonFile(file.path)) {
        // There is no window to keep waiting yet, and a broken lesson is bad input.
        Lesson lesson = readLessonFile(file.path);
        if (settings != Settings())
            lesson.notes << Tr::tr("A lesson has its own settings, so the options have no effect.");
        return m_lessons.play(lesson, file.path);
    }
    const Reading reading = namedAfter(argument, readFile(argument, settings));
    if (!isOwnFile(reading, file) || settings == Settings())
        return show(reading, file);

    Reading asSaved = readFile(argument);
    asSaved.workbook.current = reading.workbook.current;
    show(asSaved, file);
    if (m_document.edit(Tr::tr("Command-line options"),
                        [&](Workbook &workbook) { workbook = reading.workbook; }))
        m_notices.tellNotes(reading.notes);
}

void DocumentFiles::tellOfFile()
{
    const QString name = m_document.file().name();
    if (m_document.fileState() == KnownFile::State::Gone)
        m_notices.tell({Notice::Kind::Error, Tr::tr("%1 has been deleted or moved.").arg(name),
                        Tr::tr("Save"), [this] { save(); }});
    else
        m_notices.tell({Notice::Kind::Note, Tr::tr("Another program has changed %1.").arg(name),
                        Tr::tr("Reload"), [this] { reload(); }});
}

void DocumentFiles::show(const Reading &reading, const KnownFile &file)
{
    m_document.reset(reading.workbook, isOwnFile(reading, file) ? file : KnownFile());
    if (!reading.workbook.code.empty())
        m_code.turnToDocument();
    noteRecentFile(file.path);
    m_notices.tellNotes(reading.notes);
}

bool DocumentFiles::save()
{
    if (!finishTyping(*m_window))
        return false;
    // Someone who only edits a file of code has no document to be asked about.
    const bool isOnlyCode = m_code.code().isWatched() && !m_document.isModified();
    return m_code.save() && (isOnlyCode || saveDocument());
}

static bool wasSavedByOthers(const KnownFile &workbook)
try {
    return workbook.state() != KnownFile::State::Gone
           && !hasUnbrokenSeal(readFileUpTo(MaxInputBytes, workbook.path));
} catch (const Error &) {
    return true;
}

bool DocumentFiles::saveDocument()
{
    enum Answer { SaveAs, Replace };
    const KnownFile file = m_document.file();
    if (file.path.isEmpty())
        return saveAs();
    if (isWorkbookPath(file.path) && wasSavedByOthers(file)) {
        const QString question =
            Tr::tr("Another program has saved %1 since ComboSheet wrote it, or it comes from an "
                   "earlier version. Saving over it could lose what was added there, such as "
                   "formulas, colours or sheets.")
                .arg(file.name());
        return ask(m_window, question, {Tr::tr("Save under another name…")}) == 0
               && askAndSave(Tr::tr("%1 copy").arg(QFileInfo(file.path).completeBaseName()),
                             droppedByWorkbook(m_document.workbook()).isEmpty());
    }
    if (file.state() != KnownFile::State::Changed)
        return saveTo(file.path);
    const int answer =
        ask(m_window,
            Tr::tr("Another program has changed %1. Replacing it loses those changes.")
                .arg(file.name()),
            {Tr::tr("Save as…"), Tr::tr("Replace")});
    return answer == SaveAs ? saveAs() : answer == Replace && saveTo(file.path);
}

bool DocumentFiles::saveAs()
{
    if (!finishTyping(*m_window))
        return false;
    const QString known = m_document.file().path;
    const QString title =
        m_document.workbook().lesson.value_or(LessonDraft()).fields.value("title").toString();
    return askAndSave(known.isEmpty() ? (title.isEmpty() ? Tr::tr("boards") : title)
                                      : QFileInfo(known).completeBaseName(),
                      isWorkbookPath(known) && droppedByWorkbook(m_document.workbook()).isEmpty());
}

bool DocumentFiles::askAndSave(const QString &name, bool asWorkbook)
{
    const QString path = asWorkbook
                             ? askSavePath(m_window, Tr::tr("Excel workbook"), name, "xlsx")
                             : askSavePath(m_window, Tr::tr("ComboSheet document"), name, "json");
    return !path.isEmpty() && saveTo(path);
}

bool DocumentFiles::saveTo(const QString &path)
{
    if (const QStringList dropped = droppedByWorkbook(m_document.workbook());
        isWorkbookPath(path) && !dropped.isEmpty()) {
        const QString question =
            Tr::tr("A workbook cannot hold %1. A ComboSheet document keeps everything.")
                .arg(dropped.join(Tr::tr(" and ")));
        return ask(m_window, question, {Tr::tr("Save as a document…")}) == 0
               && askAndSave(QFileInfo(path).completeBaseName(), false);
    }
    return m_failures.save("document", [&] {
        m_document.saveAs(path);
        noteRecentFile(path);
        m_notices.tell(savedNotice(path));
        m_lessons.checkSaved();
    });
}

bool DocumentFiles::mayLeave()
{
    if (!finishTyping(*m_window))
        return false;
    m_document.lookAtFile();
    return !m_document.isModified()
           || mayLeaveUnsaved(m_window, Tr::tr("This document has changes that are not saved."),
                              [this] { return saveDocument(); });
}

} // namespace combosheet
