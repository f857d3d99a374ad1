#include "core/io/text_decoding.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/views/menus/menus.h"

#include <QDir>
#include <QMenuBar>

namespace combosheet {

/// In a lesson that is the student's work, and not the document behind it.
static void saveWhatIsShown(Session &session, bool asksWhere)
{
    // Someone who has just mended their game is not asked where to keep the boards that a check
    // added. Saving once more asks, and so does closing.
    if (!asksWhere && session.display.view() == ViewId::Code
        && session.document.file().path.isEmpty() && session.playhead.code().watched().isModified())
        return void(session.codeFiles.save());

    Workspace &lesson = session.lessonWorkspace;
    const bool hasProgram = session.lessons.lesson() && !lesson.playhead.code().isEmpty();
    if (session.display.view() != ViewId::Learn || (session.lessons.isPreview() && !hasProgram))
        return void(asksWhere ? session.files.saveAs() : session.files.save());
    const auto saveCopy = [&lesson] {
        lesson.codeFiles.saveGame(lesson.playhead.code().files(), lesson.document.setup().rules);
    };
    if (hasProgram && (asksWhere || !lesson.playhead.code().keptAs))
        return saveCopy();

    lesson.playhead.code().markAsVersion();
    session.saveFailures.clear("lessons"); // So that a failure is told again.
    if (!session.lessons.work().save())
        return;
    if (hasProgram)
        lesson.notices.tell({Notice::Kind::Success,
                             Tr::tr("Your program is saved for this course."),
                             Tr::tr("Save my game…"), saveCopy});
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
    QMenu *exports = commands.addSubmenu(menu, "export-menu", Tr::tr("&Export"));
    for (const ExportPurpose &purpose : exportPurposes())
        commands.add(exports, "export-" + purpose.key, purpose.title + "…", {},
                     [purpose, &session] { session.exports.exportFor(purpose); });
    menu->addSeparator();
    commands.add(menu, "quit", Tr::tr("&Quit"), {{"Ctrl+Q"}}, [&] { session.window->close(); });
}

} // namespace combosheet
