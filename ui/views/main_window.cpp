#include "ui/views/main_window.h"

#include "core/io/safe_save.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/grid/orb_palette.h"
#include "ui/views/build_view.h"
#include "ui/views/code_view.h"
#include "ui/views/learn_view.h"
#include "ui/views/lesson_writing_view.h"
#include "ui/views/marks_window.h"
#include "ui/views/menus/menus.h"
#include "ui/views/play_view.h"
#include "ui/views/step_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QUrl>

namespace combosheet {

static constexpr char GeometrySetting[] = "window/geometry";

static QString titleOf(const KnownFile &file)
{
    return file.path.isEmpty() ? Tr::tr("Untitled") : file.name();
}

MainWindow::MainWindow()
{
    setAcceptDrops(true);
    rebuild();
    setWindowIcon(QIcon::fromTheme("combosheet", iconOf(Orb::Blue, defaultGame())));
    if (!restoreGeometry(QSettings().value(GeometrySetting).toByteArray())) {
        // The frame's size is not known yet, so allow for it generously.
        const QSize wanted(1366, 768);
        const QSize room = screen()->availableSize() - QSize(20, 60);
        resize(wanted.boundedTo(room));
        if (size() != wanted)
            setWindowState(Qt::WindowMaximized);
    }

    // Queued, because the menu that asks for this is among the widgets that go.
    connect(&m_session.display, &Display::interfaceChanged, this, &MainWindow::rebuild,
            Qt::QueuedConnection);
    connect(&m_session.display, &Display::viewChanged, this, &MainWindow::showView,
            Qt::QueuedConnection);
    connectLessons();
    // Queued, so that a class on the command line is asked about over a window.
    m_session.files.openClass = [this](const QString &path) {
        QTimer::singleShot(0, this, [this, path] { markClassBeside(m_session, path); });
    };
    connect(&m_session.playhead.code().watched(), &WatchedFiles::changed, this,
            &MainWindow::showFileState);
    connect(&m_session.document, &Document::fileStateChanged, this, &MainWindow::showFileState);
    for (const auto &[job, title] : m_session.allJobs())
        connect(job, &Job::failed, &m_session.notices, &Notices::tellError);
    qApp->installEventFilter(this);
}

void MainWindow::connectLessons()
{
    Display &display = m_session.display;
    Workspace &workspace = m_session.lessonWorkspace;
    connect(&m_session.lessons, &LessonPlayer::turned, this, [this] {
        if (m_session.lessons.lesson())
            m_session.display.setView(ViewId::Learn);
    });
    // What happens to the user's document must not happen out of sight.
    connect(&m_session.document, &Document::changed, this, [&display] {
        if (display.view() == ViewId::Learn)
            display.setView(ViewId::Step);
    });
    connect(&m_session.notices, &Notices::changed, this, [this, &display, &workspace] {
        if (display.view() == ViewId::Learn && !m_session.notices.notice().text.isEmpty())
            workspace.notices.tell(m_session.notices.notice());
    });
    connect(&display, &Display::snapshotChanged, this, [&display, &workspace] {
        if (display.view() == ViewId::Learn)
            workspace.display.endPreview(); // They share their preferences.
    });
    for (const auto &[job, title] : workspace.jobs())
        connect(job, &Job::failed, &workspace.notices, &Notices::tellError);
}

MainWindow::~MainWindow()
{
    // The widgets refer to the session, so they must go before it does.
    qDeleteAll(findChildren<QWidget *>("marks"));
    deleteView();
    delete menuWidget();
    delete centralWidget();
}

void MainWindow::rebuild()
{
    if (m_view) {
        m_view->saveLayout();
        deleteView();
        delete menuWidget();
        delete centralWidget();
    }
    const Preferences &preferences = m_session.display.preferences();
    installLanguage(preferences.language);
    applyAppearance(preferences.theme, std::min(preferences.zoom, largestZoomOn(*screen())));
    m_session.notices.tellOfMoment();

    setCentralWidget(new QWidget);
    m_commands = new Commands(m_session, centralWidget());
    addGameMenu(m_session, *m_commands);
    addCellsMenu(m_session, *m_commands);
    addCodeMenu(m_session, *m_commands);
    addFileMenu(*menuBar(), m_session, *m_commands);
    addEditMenu(*menuBar(), m_session, *m_commands);
    addBoardMenu(*menuBar(), m_session, *m_commands);
    addRunMenu(*menuBar(), m_session, *m_commands);
    m_documentMenus = menuBar()->actions().sliced(1) + m_commands->panelMenus();
    for (const auto addMenu : {addTeachMenu, addViewMenu, addHelpMenu})
        addMenu(*menuBar(), m_session, *m_commands);
    centralWidget()->addActions(m_commands->panelMenus());
    m_commands->offer("grade", Tr::tr("Grade a class…"), {},
                      [this] { markClassBeside(m_session); });
    QBoxLayout *top = makeRow();
    top->setContentsMargins(zoomed(10), 0, zoomed(10), 0);
    top->addWidget(makeBanner(m_saveFailures, "save-failure"));
    makeColumn(centralWidget(), 0, 2)->addLayout(top);
    showView();
    if (isVisible()) {
        // Shown at once, so that the docks are restored into the room that they will really have.
        menuBar()->show();
        layout()->activate();
        centralWidget()->show();
    }
    showFileState();
}

void MainWindow::deleteView()
{
    // A field takes its text when it loses the focus, which must not wait until it is half gone.
    if (QWidget *focused = m_view->focusWidget())
        focused->clearFocus();
    delete std::exchange(m_view, nullptr);
}

void MainWindow::showView()
{
    if (m_view) {
        m_view->saveLayout();
        deleteView();
    }
    for (QAction *menu : std::as_const(m_documentMenus))
        menu->setVisible(m_session.display.showsDocument());
    if (m_session.display.view() == ViewId::Learn)
        m_view = new LearnView(m_session, *m_commands);
    else if (m_session.display.view() == ViewId::Play)
        m_view = new PlayView(m_session, *m_commands);
    else if (m_session.display.view() == ViewId::Build)
        m_view = new BuildView(m_session, *m_commands);
    else if (m_session.display.view() == ViewId::Code)
        m_view = new CodeView(m_session, *m_commands);
    else if (m_session.lessonWriting.isShown())
        m_view = new LessonWritingView(m_session, *m_commands);
    else
        m_view = new StepView(m_session, *m_commands);
    static_cast<QBoxLayout *>(centralWidget()->layout())->addWidget(m_view, 1);
    m_session.playhead.code().markAsVersion();
    m_session.lessonWorkspace.playhead.code().markAsVersion();
}

void MainWindow::showFileState()
{
    const Document &document = m_session.document;
    // The banner goes with the next step, so the title remembers.
    const QString name = document.fileState() == KnownFile::State::Changed
                             ? Tr::tr("%1 (changed on disk)").arg(titleOf(document.file()))
                             : titleOf(document.file());
    setWindowTitle(name + "[*] – ComboSheet");
    setWindowModified(document.isModified() || m_session.playhead.code().watched().isModified());
}

void MainWindow::offerRecovery()
{
    enum Answer { Recover, Discard };
    for (const std::unique_ptr<RecoveryFile> &file : RecoveryFile::abandoned()) {
        const QString name = titleOf(file->original());
        const QString question = Tr::tr("ComboSheet stopped with unsaved work in \"%1\", on %2. "
                                        "Cancel keeps it for next time.")
                                     .arg(name, file->writtenAt().toString("yyyy-MM-dd hh:mm"));
        const int answer = ask(this, question, {Tr::tr("Recover"), Tr::tr("Discard")});
        if (answer == Discard)
            file->remove();
        // A window holds one document. Any other waits for the next start.
        if (answer == Recover && m_session.notices.attempt([&] { m_recovery.restore(*file); }))
            return;
    }
}

bool MainWindow::mayLeaveLessons()
{
    enum Answer { SaveCopy, Quit };
    if (m_session.lessons.work().save())
        return true;
    const int answer =
        ask(this,
            Tr::tr("Your latest work in the lessons could not be saved. Make room on "
                   "the disk, or save your programs somewhere else."),
            {Tr::tr("Save my programs elsewhere…"), Tr::tr("Quit without it")});
    if (answer != SaveCopy)
        return answer == Quit;
    const QString folder = askFolder(this, Tr::tr("A folder for your programs"));
    return !folder.isEmpty()
           && m_session.notices.attempt([&] { m_session.lessons.work().saveCopiesIn(folder); });
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const bool isExporting = m_session.exports.fileJob().isRunning();
    event->setAccepted(
        (!isExporting
         || ask(this, Tr::tr("An export is still under way."), {Tr::tr("Abandon it and quit")})
                == 0)
        && mayLeaveLessons() && m_session.codeFiles.mayLeave() && m_session.files.mayLeave()
        && closeMarksWindows(*this));
    storeSetting(GeometrySetting, saveGeometry());
    m_view->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Opening may ask questions, and the program that dropped it must not be kept waiting.
    auto dropped = std::make_shared<QMimeData>();
    dropped->setUrls(event->mimeData()->urls());
    dropped->setText(event->mimeData()->text());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QMetaObject::invokeMethod(
        this, [this, dropped] { m_session.files.open(*dropped); }, Qt::QueuedConnection);
}

// Space runs the next phase, unless Tab has brought the focus to something that Space presses.
bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space
        && (qobject_cast<QAbstractButton *>(watched) || watched->objectName() == "breakpoints")) {
        event->accept();
        return true;
    }
    // While text is being typed, no key changes the board behind it.
    if (event->type() == QEvent::ShortcutOverride
        && (watched->inherits("QPlainTextEdit") || watched->inherits("QLineEdit"))
        && commandForKey((*m_commands)["cells-menu"]->menu()->actions(),
                         *static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return false;
}

} // namespace combosheet
