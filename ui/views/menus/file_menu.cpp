#include "core/io/safe_save.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/form_dialog.h"
#include "ui/views/menus/menus.h"

#include <QLineEdit>
#include <QMenuBar>

namespace combosheet {

static void saveAsLesson(Session &session, QWidget *window)
{
    const NamedBoard board = session.document.board();
    FormDialog dialog(window, Tr::tr("Save as lesson"));
    const QLineEdit *title = dialog.add(Tr::tr("Title"), new QLineEdit(board.name));
    dialog.addHint(
        Tr::tr("The lesson stops at the start, at each breakpoint's first hit, and at the end. The "
               "paragraphs of the board's notes are shown at those stops, in order."));
    const bool isConfirmed = dialog.run([&] {
        if (title->text().trimmed().isEmpty())
            fail(Tr::tr("A lesson needs a title."));
    });
    const QString path =
        isConfirmed ? askSavePath(window, Tr::tr("Lesson"), title->text(), "json") : QString();
    if (path.isEmpty())
        return;
    session.exports.writeInBackground(
        [&session, board, path, name = title->text().trimmed()](Progress &progress) {
            saveFile(path, lessonFrom(board, name, progress));
            return Notice{Notice::Kind::Success, savedNotice(path).text, Tr::tr("Try it"),
                          [&session, path] { session.lessonFiles.start(path); }};
        });
}

/// In a lesson that is the student's work, and not the document behind it.
static void saveWhatIsShown(Session &session, bool asksWhere)
{
    Workspace &lesson = session.lessonWorkspace;
    const bool hasProgram = session.lessons.lesson() && !lesson.playhead.code().isEmpty();
    const bool isPreview = session.lessons.lesson() && session.lessons.path().isEmpty();
    if (session.display.view() != ViewId::Learn || (isPreview && !hasProgram))
        return void(asksWhere ? session.files.saveAs() : session.files.save());
    const auto saveCopy = [&lesson] { lesson.codeFiles.saveCopy("mine"); };
    if (hasProgram && (asksWhere || !lesson.playhead.code().keptAs))
        return saveCopy();

    lesson.playhead.code().markAsVersion();
    session.saveFailures.clear("lessons"); // So that a failure is told again.
    if (!session.lessons.work().save())
        return;
    if (hasProgram)
        lesson.notices.tell({Notice::Kind::Success,
                             Tr::tr("Your program is saved for this course."),
                             Tr::tr("Save a copy…"), saveCopy});
    else
        lesson.notices.tell(
            {Notice::Kind::Success, Tr::tr("Your progress in the lessons is saved.")});
}

static void addEncodingCommands(QMenu *menu, Session &session, Commands &commands)
{
    const std::pair<int, QString> codePages[] = {
        {932, "日本語"},      {936, "简体中文"},  {950, "繁體中文"},
        {949, "한국어"},      {1252, "Western"},  {1250, "Central European"},
        {1251, "Кириллица"},  {1253, "Ελληνικά"}, {1254, "Türkçe"},
        {1255, "Hebrew"},     {1256, "Arabic"},   {1257, "Baltic"},
        {1258, "Tiếng Việt"}, {874, "Thai"}};
    for (const auto &[number, name] : codePages) {
        commands.addSwitch(
            menu, QString("encoding-%1").arg(number), QString("CP%1 (%2)").arg(number).arg(name),
            {}, [codePage = number] { return chosenCodePage() == codePage; },
            [number = number, &session] {
                storeCodePage(number);
                chooseCodePage(number);
                session.playhead.code().watched().lookAtFiles();
                emit session.playhead.code().changed(); // For the ticks.
            });
    }
}

static void addExportCommands(QMenu *menu, Session &session, Commands &commands)
{
    std::optional<Format::Kind> lastKind;
    for (const Format &format : allFormats()) {
        if (format.kind == Format::Kind::Document || format.kind == Format::Kind::Link
            || format.kind == Format::Kind::Handout)
            continue;
        if (std::exchange(lastKind, format.kind) != format.kind)
            menu->addSeparator();
        commands.add(menu, "export-" + format.key, literal(format.title) + "…", {},
                     [=, &session] { session.exports.exportAs(format); });
    }
    commands.add(menu, "export-numbered", Tr::tr("Numbered PNG pictures…"), {},
                 [=, &session] { session.exports.exportAs(pngFormat(), true); });
}

void addFileMenu(QMenuBar &bar, Session &session, Commands &commands)
{
    DocumentFiles &files = session.files;
    QMenu *menu = bar.addMenu(Tr::tr("&File"));
    commands.add(menu, "new", Tr::tr("&New"), {QKeySequence::New}, [&] { files.startNew(); });
    commands.add(menu, "open", Tr::tr("&Open…"), {QKeySequence::Open},
                 [&] { files.chooseAndOpen(); });

    QMenu *recent = commands.addSubmenu(menu, "recent-menu", Tr::tr("Open &recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [&files, recent] {
        recent->clear();
        for (const QString &path : recentFiles())
            recent->addAction(literal(QDir::toNativeSeparators(path)), recent,
                              [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QAction *reload = commands.add(menu, "reload", Tr::tr("Reload"), {}, [&] { files.reload(); });
    const Document &document = session.document;
    const auto followFile = [reload, &document] {
        reload->setEnabled(!document.file().path.isEmpty());
    };
    QObject::connect(&document, &Document::fileStateChanged, reload, followFile);
    followFile();
    addEncodingCommands(commands.addSubmenu(menu, "encoding-menu", Tr::tr("Encoding")), session,
                        commands);

    menu->addSeparator();
    commands.add(menu, "save", Tr::tr("&Save"), {QKeySequence::Save},
                 [&] { saveWhatIsShown(session, false); });
    commands.add(menu, "save-as", Tr::tr("Save &as…"), {{"Ctrl+Shift+S"}},
                 [&] { saveWhatIsShown(session, true); });
    commands.add(menu, "save-lesson", Tr::tr("Save as &lesson…"), {},
                 [&] { saveAsLesson(session, session.window); });
    addExportCommands(commands.addSubmenu(menu, "export-menu", Tr::tr("&Export")), session,
                      commands);
    menu->addSeparator();
    commands.add(menu, "quit", Tr::tr("&Quit"), {{"Ctrl+Q"}}, [&] { session.window->close(); });
}

} // namespace combosheet
