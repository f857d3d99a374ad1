#include "tests/app/running.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/code/code_editor.h"
#include "ui/panels/debugger/breakpoint_edits.h"
#include "ui/panels/debugger/code_list.h"
#include "ui/session/commands/commands.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>
#include <QTreeWidget>

using namespace combosheet;
using namespace combosheet::test;

/// The Code view: typing, stepping and checking.
class UserCodeWindowTest : public QObject
{
    Q_OBJECT

    static CodeEditor &editorOf(WindowDriver &app) { return app.find<CodeEditor>("editor"); }

    static void begin(WindowDriver &app, const std::string &vba)
    {
        app.document().reset({{{.name = "Row", .setup = padSetup("RRR")}}});
        app.session().codeFiles.startFrom({"mine.bas", vba});
        app.settle();
    }

    static constexpr char WithHelper[] = R"(Sub Combo_Wide()
    Dim seen(1 To 3)
    For c = 4 To 6
        Mark c
        seen(c - 3) = c
    Next
    Debug.Print "done"
End Sub
Sub Mark(column)
    Cells(11, column) = Cells(9, column) * 10
End Sub
)";

private slots:
    void aCellThatNoLineWroteLeadsToTheTestThatWasFalse()
    {
        WindowDriver app;
        begin(app, "Sub Combo_Wide()\nIf [D9] + [E9] + [F9] = 99 Then\n[D11:F11] = 10\nEnd If\nx = "
                   "1\nEnd Sub");
        app.run("restart");
        QVERIFY2(app.text("notice").contains("where the test was false"),
                 qPrintable(app.text("notice")));
        clickButton(app.window(), "Go to that line");
        QVERIFY(app.cursor().step()->line->id.ends_with(":2"));
        QVERIFY(app.look("D11").has(CellLook::Wrong));
    }

    void aSlipIsTypedFoundMendedCheckedAndSaved_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("slip");
        QTest::addColumn<QString>("mended");
        QTest::newRow("vba") << "vba"
                             << "[D15:I19].Value = [D9:I13].Value\nFor Each c In [D9:G13]\n"
                                "If c > 0 And c = c.Offset(0, 1) And c = c.Offset(0, 2) Then\n"
                                "For k = 0 To 2\nc.Offset(6, k) = 10 * c.Offset(6, k)\nNext\n"
                                "End If\nNext\n"
                             << "c";
        QTest::newRow("python") << "python"
                                << "for r, row in enumerate(board):\nhorizontal[r][:] = row\n"
                                   "for c in range(4):\nif row[c] == row[c + 1] == row[c + 2]:\n"
                                   "for k in range(3):\n"
                                   "horizontal[r][c + k] = 10 * horizontal[r][c + k]"
                                << "row[c]";
    }

    void aSlipIsTypedFoundMendedCheckedAndSaved()
    {
        QFETCH(QString, language);
        QFETCH(QString, slip);
        QFETCH(QString, mended);
        if (language == "python" && !isPythonInstalled())
            QSKIP("there is no Python");
        WindowDriver app;
        app.document().reset(
            {{{.name = "Four", .setup = padSetup("RRRRBG/BGLDHB/GLDHBG/LDHBGL/DHBGLD")}}});
        app.press("Ctrl+5");
        app.click("code-new-" + language + "-button");
        QCOMPARE(app.find("Combo_Wide").accessibleDescription(), "built in");

        CodeEditor &editor = editorOf(app);
        app.typeCode(slip);
        QCOMPARE(app.look("E15").text, "100");
        QVERIFY2(app.text("notice").contains("E15 holds 100, but it should hold 10."),
                 qPrintable(app.text("notice")));
        QCOMPARE(app.find("Combo_Wide").accessibleDescription(), "yours: wrong");
        QVERIFY(app.grid("answer").isVisible());
        QCOMPARE(app.grid("answer")
                     .model()
                     ->index(0, 1)
                     .data(LayerModel::LookRole)
                     .value<CellLook>()
                     .number,
                 10);

        clickButton(app.window(), "Show the line that wrote it");
        QVERIFY(app.text("sentence").contains("E15 becomes 100."));
        QCOMPARE(editor.marks().litLine, editor.caretLine());
        QVERIFY(editor.textCursor().block().text().contains("= 10 * "));

        app.click("code-check-button");
        app.session().checker.job().wait();
        auto &results = app.find<QListWidget>("results");
        QVERIFY(results.item(0)->text().startsWith("✕ Combo_Wide is wrong"));
        emit results.clicked(results.model()->index(0, 0));
        app.settle();
        QCOMPARE(app.document().board().name, "Fails Combo_Wide");
        QVERIFY(editor.textCursor().block().text().contains("= 10 * "));

        QVERIFY(editor.find("10 * "));
        app.press("Right");
        app.press("Shift+End");
        app.typeCode(mended);
        QCOMPARE(app.find("Combo_Wide").accessibleDescription(), "yours: correct");
        QVERIFY(!app.grid("answer").isVisible());
        QCOMPARE(results.count(), 0);
        app.click("code-check-button");
        app.session().checker.job().wait();
        QVERIFY(app.text("results-summary").contains("Correct on "));

        const QString code = editor.code();
        app.giveFile(app.path("mine.json"));
        app.press("Ctrl+S");
        app.run("new");
        QVERIFY(!editor.isVisible());
        app.session().files.open(app.path("mine.json"));
        app.settle();
        QCOMPARE(editor.code(), code);
        QCOMPARE(app.find("Combo_Wide").accessibleDescription(), "yours: correct");
    }

    void theEditorsKeysGoIntoOverAndOutBothWays()
    {
        WindowDriver app;
        begin(app, WithHelper);
        const auto linesAfter = [&](const QStringList &keys) {
            QList<int> lines;
            for (const QString &key : keys) {
                app.press(key);
                lines << editorOf(app).marks().litLine;
            }
            return lines;
        };
        editorOf(app).goToLine(4);
        QCOMPARE(linesAfter({"Ctrl+F8", "F8"}), (QList{4, 10}));
        app.find<QTabBar>("inspector-tabs").setCurrentIndex(1);
        QVERIFY(app.find<QPlainTextEdit>("calls").toPlainText().contains(
            "Mark (mine.bas:10)  column=4"));
        QCOMPARE(linesAfter({"Ctrl+Shift+F7", "F8", "F7"}), (QList{4, 10, 4}));
        QVERIFY(
            !linesAfter({"Shift+F8", "Shift+F8", "Shift+F8", "Shift+F8", "Shift+F7"}).contains(10));

        editorOf(app).goToLine(7);
        QCOMPARE(linesAfter({"F9", "F5"}).last(), 7);
        app.find<QTabBar>("inspector-tabs").setCurrentIndex(2);
        QCOMPARE(app.find<QPlainTextEdit>("output").toPlainText(), "done");
        app.press("F7");
        QCOMPARE(app.find<QPlainTextEdit>("output").toPlainText(), "");
    }

    void watchesHoverAndConditionsKnowTheUsersNames()
    {
        WindowDriver app;
        begin(app, WithHelper);
        app.onDialog([](QWidget &dialog) {
            dialog.findChild<QLineEdit *>("condition")->setText("seen(2) = 5");
            clickButton(dialog, "OK");
        });
        editBreakpoint(app.session().playhead, {std::string("mine.bas:5")}, &app.window());
        app.settle();
        app.press("F5");
        QVERIFY(app.find("variables").accessibleDescription().contains("c = 5"));
        QCOMPARE(editorOf(app).describe("c"), "c = 5");
        QCOMPARE(editorOf(app).describe("Sub"), "");

        app.find("watch-new").setFocus();
        app.type("Cells(11, c).Value + 1\r");
        QCOMPARE(app.text("watch-value-0"), "= 11");
        app.press("Ctrl+3");
        app.press("Ctrl+5");
        QCOMPARE(app.text("watch-value-0"), "= 11");
    }

    void aSyntaxErrorIsUnderlinedAndThePlaceIsKept()
    {
        WindowDriver app;
        begin(app, WithHelper);
        editorOf(app).goToLine(5);
        app.press("Ctrl+F8");
        const StepNumber step = app.cursor().number();
        app.press("End");
        app.typeCode(" +");
        QCOMPARE(editorOf(app).marks().errors.keys(), QList{5});
        QVERIFY(app.text("notice").contains("line 5"));
        app.typeCode(" 1");
        QVERIFY(editorOf(app).marks().errors.isEmpty());
        QCOMPARE(app.cursor().number(), step);
        QCOMPARE(app.text("sentence"), "seen(1) becomes 5.");
    }

    void breakpointsMoveWithTheirLinesAndUndoOutlivesTheView()
    {
        WindowDriver app;
        begin(app, WithHelper);
        editorOf(app).goToLine(10);
        app.press("F9");
        editorOf(app).goToLine(1);
        app.press("End");
        app.typeCode("\n' one\n' two");
        QCOMPARE(editorOf(app).marks().dots.keys(), QList{12});
        app.press("Ctrl+3");
        app.press("Ctrl+5");
        while (app.document().undoStack().undoText() == "Edit code")
            app.press("Ctrl+Z");
        QCOMPARE(app.document().workbook().code.front().text, WithHelper);
        QCOMPARE(editorOf(app).marks().dots.keys(), QList{10});
    }

    void enterIndentsAndFindWraps()
    {
        WindowDriver app;
        begin(app, "");
        app.typeCode("Sub A()\nFor Each i In [D9:E9]\nIf i Then\nx = 1\nElse\nx = 2\nEnd "
                     "If\nNext\nEnd Sub\n");
        QCOMPARE(editorOf(app).code(), "Sub A()\n    For Each i In [D9:E9]\n        If i Then\n"
                                       "            x = 1\n        Else\n            x = 2\n"
                                       "        End If\n    Next\nEnd Sub\n");
        app.press("Ctrl+F");
        app.type("X =");
        QCOMPARE(editorOf(app).caretLine(), 4);
        QCOMPARE(app.text("code-find-count"), "found: 2");
        app.type("\r\r\r");
        QCOMPARE(editorOf(app).caretLine(), 6);
        app.press("Esc");
        app.press("Shift+Backtab");
        QCOMPARE(editorOf(app).textCursor().block().text(), "        x = 2");
    }

    void compareSetsTheUsersPhaseBesideOurs()
    {
        WindowDriver app;
        begin(app, "Sub Combo_Wide()\n[D11:E11].Value = 10\nEnd Sub");
        app.onDialog([](QWidget &dialog) {
            const auto *table = dialog.findChild<QTreeWidget *>();
            QTRY_VERIFY(table->topLevelItemCount() > 1);
            QCOMPARE(table->topLevelItem(0)->text(0) + ' ' + table->topLevelItem(0)->text(1),
                     "Your code wrong");
            QTRY_VERIFY(
                dialog.findChild<QWidget *>("verdict")->property("text").toString().contains(
                    "differ: 1."));
            dialog.close();
        });
        app.run("compare");
    }

    void stepShowsTheBuiltInMethodInEachLanguage()
    {
        WindowDriver app;
        app.document().reset({{{.name = "Row", .setup = padSetup("RRR")}}});
        auto &list = app.find<CodeList>("code");
        const auto litText = [&] {
            for (int row = 0; row < list.count(); ++row) {
                if (list.item(row)->data(CodeList::LitRole).toBool())
                    return list.item(row)->text();
            }
            return QString();
        };
        while (app.look("D11").number != 10)
            app.press("F8");
        QStringList shown;
        for (const char *notation : {"Pseudocode", "VBA", "Python"}) {
            app.choose("code-notation", notation);
            shown << litText();
        }
        QCOMPARE(shown.removeDuplicates(), 0);
        QVERIFY2(shown[2].contains("mask[r][c] ="), qPrintable(shown.join('\n')));
    }

    void aToolIsPutDownInTheCodeView()
    {
        WindowDriver app;
        app.run("tool-paint");
        app.press("Ctrl+5");
        QCOMPARE(app.session().selector.tool(), Tool::Select);
        QVERIFY(!app.window().commands()["tool-move"]->isEnabled());
        app.press("Ctrl+3");
        QVERIFY(app.window().commands()["tool-move"]->isEnabled());
    }
};

COMBOSHEET_SUITE(UserCodeWindowTest)
#include "user_code_window_test.moc"
