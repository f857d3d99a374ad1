#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "ui/views/menus/menus.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/form_dialog.h"

#include <QDir>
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

    menu->addSeparator();
    commands.add(menu, "save", Tr::tr("&Save"), {QKeySequence::Save}, [&] { files.save(); });
    commands.add(menu, "save-as", Tr::tr("Save &as…"), {{"Ctrl+Shift+S"}}, [&] { files.saveAs(); });
    commands.add(menu, "save-lesson", Tr::tr("Save as &lesson…"), {},
                 [&] { saveAsLesson(session, session.window); });
    addExportCommands(commands.addSubmenu(menu, "export-menu", Tr::tr("&Export")), session,
                      commands);
    menu->addSeparator();
    commands.add(menu, "quit", Tr::tr("&Quit"), {{"Ctrl+Q"}}, [&] { session.window->close(); });
}

} // namespace combosheet
