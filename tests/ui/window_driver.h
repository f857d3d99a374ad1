#pragma once

#include "ui/panels/grid/grid_view.h"
#include "ui/views/main_window.h"

#include <QSet>
#include <QTemporaryDir>

namespace combosheet::test {

/// The real window on fresh settings, used as a person would: by keys, clicks and dialogs.
class WindowDriver
{
public:
    /// A second window, or the next day's, finds what the others have stored.
    enum class Start { Fresh, Again };

    explicit WindowDriver(Start start = Start::Fresh);
    ~WindowDriver();

    MainWindow &window() { return *m_window; }
    Session &session() { return m_window->session(); }
    Document &document() { return session().document; }
    const Cursor &cursor() { return session().playhead.cursor(); }

    /// By object name. The test stops if there is none.
    template<typename Widget = QWidget>
    Widget &find(const QString &name)
    {
        auto *widget = m_window->findChild<Widget *>(name);
        if (!widget)
            qFatal("The window has no %s", qPrintable(name));
        return *widget;
    }
    GridView &grid(const QString &layer = "board") { return find<GridView>("grid-" + layer); }
    /// A label's or a field's text.
    /// What a label sets in the code font comes back between backticks.
    QString text(const QString &name);
    /// The board on screen, as "RRR/BGL".
    QString board();
    CellLook look(const QString &address);

    /// To whatever has the focus: "Ctrl+Z", "Space".
    void press(const QString &keys);
    void type(const QString &text);
    /// With "\n" for Enter. Waits until the code has run again.
    void typeCode(const QString &text);
    void click(const QString &name);
    void clickCell(const QString &address, Qt::KeyboardModifiers modifiers = {});
    void drag(const QStringList &addresses);
    /// A menu command, by its id.
    void run(const QString &id);
    /// Opens the Export dialog that has this format, chooses it, lets `adjust` at the dialog, and
    /// accepts. The dialogs that follow must be expected already.
    void exportAs(const QString &formatKey, const std::function<void(QWidget &)> &adjust = {});
    /// Opens a button's menu, and picks the entry that begins with these words: "Passes>3".
    void choose(const QString &button, const QString &entry);

    /// Deals with the next dialogs to open, in order.
    void onDialog(const std::function<void(QWidget &)> &handle);
    /// For those beyond the expected ones, which otherwise fail the test.
    void onEveryDialog(const std::function<void(QWidget &)> &handle) { m_fallback = handle; }
    void answer(const QString &buttonText);
    void giveFile(const QString &path);
    void dropFile(const QString &path);

    QString path(const QString &fileName) const { return m_folder.filePath(fileName); }
    /// Lets queued work finish, and gives the window its focus back.
    void settle();

private:
    void handleDialog();

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
    QList<std::function<void(QWidget &)>> m_handlers;
    std::function<void(QWidget &)> m_fallback;
    QSet<QWidget *> m_beingHandled;
    QTimer m_dialogWatch;
};

/// In a window of 1280x720, every label and button has room for its words.
void expectNothingClipped(WindowDriver &app, const QString &where);

/// Clicks the visible button with this text. The test stops if there is none.
void clickButton(QWidget &within, const QString &text);
void clickCell(GridView &view, Cell cell, Qt::KeyboardModifiers modifiers = {});

void dragOver(GridView &view, const std::vector<Cell> &cells);

} // namespace combosheet::test
