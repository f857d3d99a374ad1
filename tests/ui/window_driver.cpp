#include "tests/ui/window_driver.h"

#include "core/io/tr.h"
#include "core/model/letters.h"
#include "ui/session/commands/commands.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace combosheet::test {

WindowDriver::WindowDriver(Start start)
{
    if (start == Start::Fresh) {
        QSettings().clear();
        for (const char *name : {"comments", "programs", "progress"})
            dataFolder(name).removeRecursively();
    }
    m_window = std::make_unique<MainWindow>();
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1366, 768);
    m_window->show();
    settle();
    for (GridView *view : m_window->findChildren<GridView *>())
        new QAbstractItemModelTester(view->model(), view);
    // Queued, so that the timer goes on while a handler opens a dialog of its own.
    QObject::connect(
        &m_dialogWatch, &QTimer::timeout, &m_dialogWatch, [this] { handleDialog(); },
        Qt::QueuedConnection);
    m_dialogWatch.start(5);
}

WindowDriver::~WindowDriver()
{
    if (!m_handlers.isEmpty())
        QTest::qFail("An expected dialog never opened", __FILE__, __LINE__);
    m_window.reset();
    installLanguage(Language::English);
}

void WindowDriver::handleDialog()
{
    QWidget *dialog = QApplication::activeModalWidget();
    if (!dialog || m_beingHandled.contains(dialog))
        return;
    m_beingHandled << dialog;
    if (!m_handlers.isEmpty()) {
        m_handlers.takeFirst()(*dialog);
    } else if (m_fallback) {
        m_fallback(*dialog);
    } else {
        QTest::qFail(qPrintable("Unexpected dialog: " + dialog->windowTitle()), __FILE__, __LINE__);
        dialog->close();
    }
    m_beingHandled.remove(dialog);
}

void WindowDriver::settle()
{
    while (session().files.readJob().isRunning())
        session().files.readJob().wait();
    session().exports.copyJob().wait();
    session().lessonFiles.job().wait();
    for (Workspace *workspace :
         {static_cast<Workspace *>(&session()), &session().lessonWorkspace}) {
        workspace->playhead.runJob().wait();
        workspace->playhead.breakpointJob().wait();
    }
    // One round can queue another: a rebuild, then its layout, then its focus.
    for (int round = 0; round < 3; ++round)
        QApplication::processEvents();
    if (session().files.readJob().isRunning() || session().playhead.runJob().isRunning())
        return settle();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (QApplication::activeWindow() != m_window.get()
        && !m_window->findChild<QWidget *>("presentation")) {
        // Asked each time: with no window manager, one that closes meanwhile leaves none active.
        const auto activate = [this] {
            m_window->activateWindow();
            QApplication::processEvents();
            return QApplication::activeWindow();
        };
        QTRY_COMPARE(activate(), m_window.get());
    }
}

QString WindowDriver::text(const QString &name)
{
    QString text = find(name).property("text").toString();
    const auto *label = qobject_cast<const QLabel *>(&find(name));
    if (!label || label->textFormat() != Qt::RichText)
        return text;
    text.replace(QRegularExpression("</?span[^>]*>"), "`");
    return QTextDocumentFragment::fromHtml(text).toPlainText();
}

QString WindowDriver::board()
{
    return QString::fromStdString(
        toLetters(session().display.snapshot()->sheet().board(), document().game()));
}

static Address addressIn(Document &document, const QString &name)
{
    return addressNamed(document.setup().rules, name.toStdString()).value();
}

CellLook WindowDriver::look(const QString &name)
{
    const bool isLearning = session().display.view() == ViewId::Learn;
    const Address address =
        addressIn(isLearning ? session().lessonWorkspace.document : document(), name);
    const QAbstractItemModel *model = grid(toQString(address.layer->key)).model();
    return model->index(address.cell.row, address.cell.column)
        .data(LayerModel::LookRole)
        .value<CellLook>();
}

void WindowDriver::press(const QString &keys)
{
    QWidget *focused = QApplication::focusWidget();
    QTest::keySequence(focused ? focused : m_window.get(), QKeySequence(keys));
    settle();
}

void WindowDriver::type(const QString &text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
    settle();
}

void WindowDriver::typeCode(const QString &text)
{
    QSignalSpy pauses(&session().playhead.code(), &UserCode::runWanted);
    QTest::keyClicks(QApplication::focusWidget(), QString(text).replace('\n', '\r'));
    pauses.clear();
    if (session().playhead.code().isBeingTyped())
        QVERIFY(pauses.wait(60'000));
    settle();
}

void WindowDriver::click(const QString &name)
{
    QTest::mouseClick(&find(name), Qt::LeftButton);
    settle();
}

void WindowDriver::clickCell(const QString &name, Qt::KeyboardModifiers modifiers)
{
    const Address address = addressIn(document(), name);
    test::clickCell(grid(toQString(address.layer->key)), address.cell, modifiers);
    settle();
}

void WindowDriver::drag(const QStringList &names)
{
    std::vector<Cell> cells;
    for (const QString &name : names)
        cells.push_back(addressIn(document(), name).cell);
    dragOver(grid(), cells);
    settle();
}

void WindowDriver::run(const QString &id)
{
    QAction *action = m_window->commands()[id];
    if (!action)
        qFatal("The window has no command %s", qPrintable(id));
    action->trigger();
    settle();
}

void WindowDriver::exportAs(const QString &formatKey, const std::function<void(QWidget &)> &adjust)
{
    m_handlers.prepend([=](QWidget &dialog) {
        auto *formats = dialog.findChild<QComboBox *>("export-format");
        formats->setCurrentIndex(formats->findData(formatKey));
        if (adjust)
            adjust(dialog);
        clickButton(dialog, "Export…");
    });
    for (const ExportPurpose &purpose : exportPurposes()) {
        if (std::ranges::count(purpose.formats, formatKey, &Format::key) > 0)
            run("export-" + purpose.key);
    }
    session().exports.fileJob().wait();
}

void WindowDriver::choose(const QString &button, const QString &entry)
{
    QMenu *menu = find<QToolButton>(button).menu();
    menu->popup({});
    for (const QString &words : entry.split('>')) {
        const QList<QAction *> actions = menu->actions();
        const auto found = std::ranges::find_if(
            actions, [&](const QAction *action) { return action->text().startsWith(words); });
        QVERIFY2(found != actions.end(), qPrintable(entry));
        QMenu *submenu = (*found)->menu();
        menu->setActiveAction(*found);
        if (submenu)
            menu = submenu;
        else
            QTest::keyClick(menu, Qt::Key_Return);
    }
    settle();
}

void WindowDriver::onDialog(const std::function<void(QWidget &)> &handle)
{
    m_handlers << handle;
}

void WindowDriver::answer(const QString &buttonText)
{
    onDialog([buttonText](QWidget &dialog) { clickButton(dialog, buttonText); });
}

void WindowDriver::giveFile(const QString &path)
{
    onDialog([path](QWidget &dialog) {
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
        static_cast<QDialog &>(dialog).accept();
    });
}

void WindowDriver::dropFile(const QString &path)
{
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({}, Qt::CopyAction, &file, {}, {});
    QDropEvent drop({}, Qt::CopyAction, &file, {}, {});
    QApplication::sendEvent(&window(), &enter);
    QApplication::sendEvent(&window(), &drop);
}

void expectNothingClipped(WindowDriver &app, const QString &where)
{
    QCOMPARE(app.window().size(), QSize(1280, 720));
    for (const QWidget *widget : app.window().centralWidget()->findChildren<QWidget *>()) {
        const auto *label = qobject_cast<const QLabel *>(widget);
        if (!widget->isVisible() || (!label && !qobject_cast<const QAbstractButton *>(widget)))
            continue;
        if (widget->objectName().startsWith("swatch-"))
            continue; // An orb is drawn as large as there is room for.
        const bool wraps = widget->hasHeightForWidth();
        QVERIFY2(wraps ? widget->heightForWidth(widget->width()) <= widget->height()
                       : widget->sizeHint().width() <= widget->width(),
                 qPrintable(where + ' ' + widget->objectName() + ' '
                            + widget->property("text").toString()));
        QVERIFY2(widget->objectName() != "qt_toolbar_ext_button", qPrintable(where));
    }
}

void clickButton(QWidget &within, const QString &text)
{
    for (QAbstractButton *button : within.findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text().remove('&') == text)
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    qFatal("There is no button \"%s\"", qPrintable(text));
}

void clickCell(GridView &view, Cell cell, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.rectOf(cell).center());
}

void dragOver(GridView &view, const std::vector<Cell> &cells)
{
    QWidget *viewport = view.viewport();
    QTest::mousePress(viewport, Qt::LeftButton, {}, view.rectOf(cells.front()).center());
    for (const Cell cell : cells) {
        const QPoint centre = view.rectOf(cell).center();
        QMouseEvent move(QEvent::MouseMove, centre, viewport->mapToGlobal(centre), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(viewport, &move);
    }
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, view.rectOf(cells.back()).center());
}

} // namespace combosheet::test
