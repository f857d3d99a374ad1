#include "core/formats/text/text_writer.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/debugger/inspector_dock.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// Keys, undo and pastes act on what the window shows.
class EditingTest : public QObject
{
    Q_OBJECT

    static void typeNotes(WindowDriver &app, const QString &text)
    {
        auto &notes = app.find<QPlainTextEdit>("notes");
        notes.moveCursor(QTextCursor::End);
        QTest::keyClicks(&notes, text);
    }

    static void selectLayer(WindowDriver &app, const Layer *layer)
    {
        const Size size = app.document().setup().rules.size;
        app.session().selector.select({{layer, {}}, {QRect(0, 0, size.columns, size.rows)}});
    }

    static QString verdictOn(WindowDriver &app, const Layer *layer, const QString &text)
    {
        selectLayer(app, layer);
        QApplication::clipboard()->setText(text);
        app.run("paste");
        return app.text("notice");
    }

    static ExportJob sheetJob(WindowDriver &app, bool digits)
    {
        return {.workbook = app.document().workbook(),
                .run = app.cursor().sharedRun(),
                .at = app.cursor().number(),
                .layers = true,
                .digits = digits};
    }

    /// The sheet from D9 on, as a spreadsheet copies it, with no headings between the layers.
    static QString bareSheet(WindowDriver &app, int layers)
    {
        const int rows = app.document().setup().rules.size.rows;
        QStringList lines = QString(writeTsv(sheetJob(app, true))).split("\r\n");
        lines = lines.mid(BoardOrigin.row, layers * (rows + 1) - 1);
        for (QString &line : lines)
            line = line.sliced(BoardOrigin.column).remove(QRegularExpression("[A-Za-z]"));
        return lines.join("\r\n") + "\r\n";
    }

private slots:
    void typingGoesToTheCellThatTheBarNames_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("name");
        const auto add = [](const char *keys, const char *name) {
            QTest::newRow(keys) << keys << name;
        };
        add("Ctrl+Home", "D9");
        add("Ctrl+End", "I13");
        add("Ctrl+Down", "G13");
        add("Ctrl+Up", "G9");
        add("Ctrl+Left", "D11");
        add("Ctrl+Shift+Right", "G11:I11");
        add("Ctrl+Shift+Home", "D9:G11");
        add("Ctrl+Shift+Down", "G11:G13");
        add("Home", "D11");
        add("Ctrl+Space", "G9:G13");
        add("Shift+Space", "D11:I11");
        add("Shift+Backtab", "F11");
    }

    void typingGoesToTheCellThatTheBarNames()
    {
        QFETCH(QString, keys);
        QFETCH(QString, name);
        WindowDriver app;
        app.clickCell("G11");
        app.press(keys);
        QCOMPARE(app.text("name-box"), name);
        const Selection selection = app.session().selector.selection();
        const QModelIndex current = app.grid().currentIndex();
        QVERIFY(selection.contains({current.row(), current.column()}));
        app.type("m");
        QCOMPARE(app.look(name.contains(':') ? "G11" : name).orb,
                 app.document().game().orbFor('M'));
    }

    void aCellTakenOutOfTheSelectionIsNotTheCurrentOne()
    {
        WindowDriver app;
        app.clickCell("D9");
        app.clickCell("H12", Qt::ControlModifier);
        app.clickCell("H12", Qt::ControlModifier);
        QCOMPARE(app.text("name-box"), "D9");
        QVERIFY(app.session().selector.selection().current.cell == Cell());
    }

    void undoTakesBackNotesAWordAtATime()
    {
        WindowDriver app;
        app.run("board-duplicate");
        typeNotes(app, "other");
        app.run("board-previous");
        typeNotes(app, "first second");
        app.run("undo");
        QCOMPARE(app.document().board().notes, "first ");
        app.run("undo");
        QCOMPARE(app.document().board().notes, "");
        QCOMPARE(app.document().workbook().boards.back().notes, "other");

        // The same from inside the field, where typing then goes on.
        auto &notes = app.find<QPlainTextEdit>("notes");
        static_cast<InspectorDock &>(app.find("inspector-dock")).showPage("notes-page");
        notes.setFocus();
        app.type("one two");
        app.press("Ctrl+Z");
        app.type("three");
        QCOMPARE(app.document().board().notes, "one three");
    }

    void undoLeavesThePlayheadUnlessTheRunChanges()
    {
        WindowDriver app;
        const std::function<void()> edits[] = {
            [&] { typeNotes(app, "note"); }, [&] { app.run("break-cell"); },
            [&] { app.document().editBoard("Name", [](NamedBoard &it) { it.name = "New"; }); },
            [&] {
                app.document().editBoard("Attack", [](NamedBoard &it) { ++it.setup.stats[0]; });
            },
            [&] { app.run("board-duplicate"), app.run("board-previous"); }};
        for (const auto &edit : edits) {
            app.run("restart");
            edit();
            app.click("Count");
            const Position position = app.document().board().position;
            for (const char *command : {"undo", "redo", "undo"}) {
                app.run(command);
                QVERIFY(app.document().workbook().boards.front().position == position);
            }
            QCOMPARE(app.cursor().segment().phase, &PadCount);
        }

        app.run("mirror");
        QCOMPARE(app.cursor().number(), 0);
        app.run("undo");
        QCOMPARE(app.cursor().segment().phase, &PadCount);
    }

    void everyLayerAgreesWithItsOwnCopyAndWithTheWholeSheet_data()
    {
        QTest::addColumn<bool>("isPuyo");
        QTest::newRow("pad") << false;
        QTest::newRow("puyo") << true;
    }

    void everyLayerAgreesWithItsOwnCopyAndWithTheWholeSheet()
    {
        QFETCH(bool, isPuyo);
        WindowDriver app;
        app.document().reset({{exampleBoard(isPuyo ? Puyo : Pad)}});
        app.click("Count");
        const std::vector<const Layer *> &layers = app.document().game().layers;
        for (const Layer *layer : std::span(layers).subspan(1)) {
            selectLayer(app, layer);
            app.run("copy");
            QStringList texts{QApplication::clipboard()->text(),
                              bareSheet(app, static_cast<int>(layers.size()))};
            for (const auto write : {writeTxt, writeCsv, writeTsv})
                texts << write(sheetJob(app, false)) << write(sheetJob(app, true));
            for (const QString &text : texts)
                QVERIFY2(verdictOn(app, layer, text).contains("agrees"), qPrintable(text));
        }
        QVERIFY(!app.document().isModified());
    }

    void aSheetIsJudgedByTheLayersOwnBlockOrNotAtAll()
    {
        WindowDriver app;
        app.click("Count");
        const QString masks = bareSheet(app, 4);
        QVERIFY(verdictOn(app, &HorizontalLayer, masks).contains("agrees"));
        QString slip = masks;
        slip.replace(slip.indexOf("40\t40\t40"), 2, "4");
        QVERIFY(verdictOn(app, &HorizontalLayer, slip).contains("differs: 1. The first is D18"));
        QVERIFY(verdictOn(app, &MergedLayer, slip).contains("agrees"));

        QVERIFY(verdictOn(app, &CountLayer, masks).contains("cannot edit"));
        QVERIFY(verdictOn(app, &HorizontalLayer, bareSheet(app, 3)).contains("cannot edit"));

        // A workbook has remarks beside the layers and in their headings.
        QString workbook = writeTsv(sheetJob(app, true));
        workbook.replace("\r\n", "\t\t1\tfire\r\n").replace("Count", "Count (values)");
        for (const Layer *layer : {&HorizontalLayer, &CountLayer})
            QVERIFY(verdictOn(app, layer, workbook).contains("agrees"));

        // A board with its settings is still a board to open.
        verdictOn(app, &CountLayer, "# combosheet rules=pad\n111\n234\n");
        QCOMPARE(app.board(), "RRR/BGL");
    }
};

COMBOSHEET_SUITE(EditingTest)
#include "editing_test.moc"
