#include "core/code/languages/languages.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/code/code_editor.h"
#include "ui/panels/code/code_text.h"

#include <QSpinBox>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// The editor's own keys: completion, comments, replacing, brackets and lines.
class CodeEditorTest : public QObject
{
    Q_OBJECT

    static constexpr char Code[] = "Sub Combo_Wide()\n"
                                   "    row = 9\n"
                                   "\n"
                                   "    If row > 0 Then\n"
                                   "        last_row = Abs(Len(\")\") + Row)\n"
                                   "    End If\n"
                                   "End Sub\n";

    static CodeEditor &begin(WindowDriver &app)
    {
        app.document().reset({{{.name = "Row", .setup = padSetup("RBG")}}});
        app.session().codeFiles.startFrom({"mine.bas", Code});
        app.settle();
        auto &editor = app.find<CodeEditor>("editor");
        editor.setFocus();
        return editor;
    }

    static QString lineOf(const CodeEditor &editor, int line)
    {
        return editor.code().section('\n', line - 1, line - 1);
    }

private slots:
    void namesAreCompleted_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("line");
        QTest::newRow("the user's") << "la"
                                    << "Tab"
                                    << "last_row";
        QTest::newRow("a phase") << "count_"
                                 << "Tab"
                                 << "Count_Delete";
        QTest::newRow("the language's") << "ub"
                                        << "Tab"
                                        << "UBound";
        QTest::newRow("asked for") << "u"
                                   << "Ctrl+Space Return"
                                   << "UBound";
        QTest::newRow("the second") << "co"
                                    << "Down Return"
                                    << "Color_First";
        QTest::newRow("Enter ends the line") << "la"
                                             << "Return"
                                             << "la";
        QTest::newRow("dismissed") << "la"
                                   << "Esc Tab"
                                   << "    la";
        QTest::newRow("a whole name") << "row"
                                      << "Tab"
                                      << "    row";
        QTest::newRow("in a comment") << "' la"
                                      << "Tab"
                                      << "    ' la";
    }

    void namesAreCompleted()
    {
        QFETCH(QString, typed);
        QFETCH(QString, keys);
        QFETCH(QString, line);
        WindowDriver app;
        CodeEditor &editor = begin(app);
        editor.goToLine(3);
        app.type(typed);
        for (const QString &key : keys.split(' '))
            app.press(key);
        QCOMPARE(lineOf(editor, 3), line);
        QVERIFY(!app.find("completion").isVisible());
    }

    void pythonsStringsHoldNoNamesAndNoBrackets()
    {
        const QString code = "a = f('''b\n(c''', [d])  # e(";
        QCOMPARE(namesIn(code, pythonLanguage()), QStringList({"a", "f", "d"}));
        QCOMPARE(bracketsAt(6, code, pythonLanguage()).value().partner, code.indexOf(')'));
        QVERIFY(!bracketsAt(static_cast<int>(code.size()), code, pythonLanguage()));
        QVERIFY(!bracketsAt(1, "(a]", pythonLanguage()).value().partner);
    }

    void aSkeletonsCommentLeavesNoLoneWord()
    {
        QCOMPARE(pythonLanguage().commentOf(QString(51, 'a') + " holds 0.").last(), "# holds 0.");
    }

    void linesAreCommentedAndUncommented()
    {
        WindowDriver app;
        CodeEditor &editor = begin(app);
        editor.goToLine(2);
        for (const char *key :
             {"Shift+Down", "Shift+Down", "Shift+Down", "Shift+Down", "Shift+End", "Ctrl+/"})
            app.press(key);
        QCOMPARE(lineOf(editor, 2) + lineOf(editor, 3), "    ' row = 9");
        QVERIFY(lineOf(editor, 5).startsWith("    '     last_row"));
        QVERIFY(!app.window().findChild<QWidget *>("keys"));
        app.press("Ctrl+/");
        QCOMPARE(editor.code(), Code);
    }

    void textIsReplacedAndUndoneInOneStep()
    {
        WindowDriver app;
        CodeEditor &editor = begin(app);
        app.press("Ctrl+H");
        app.type("row\t");
        app.type("r");
        QCOMPARE(app.text("code-find-count"), "found: 4");
        app.press("Return");
        QCOMPARE(lineOf(editor, 2), "    r = 9");
        const QString before = editor.code();

        app.choose("code-find-options", "Only whole names");
        clickButton(app.window(), "Replace all");
        QCOMPARE(lineOf(editor, 4) + lineOf(editor, 5),
                 "    If r > 0 Then        last_row = Abs(Len(\")\") + r)");
        QCOMPARE(toQString(app.document().workbook().code.front().text), editor.code());
        app.press("Ctrl+Z");
        QCOMPARE(editor.code(), before);
    }

    void bracketsAreMatchedAndLinesGoneTo()
    {
        WindowDriver app;
        CodeEditor &editor = begin(app);
        app.onDialog(
            [](QWidget &dialog) { QTest::keyClicks(dialog.findChild<QSpinBox *>(), "5\r"); });
        app.press("Ctrl+G");
        QCOMPARE(editor.caretLine(), 5);
        app.press("End");
        QString lit;
        for (const QTextEdit::ExtraSelection &selection : editor.extraSelections())
            lit += selection.cursor.selectedText();
        QCOMPARE(lit, ")(");
        app.press("Ctrl+]");
        QVERIFY(editor.code().left(editor.textCursor().position()).endsWith("Abs("));
    }

    void theEditorsKeysWinOnlyWhileItHasTheFocus()
    {
        WindowDriver app;
        CodeEditor &editor = begin(app);
        app.press("Ctrl+F");
        app.type("row");
        for (const char *key : {"Esc", "F3", "Ctrl+M", "Ctrl+R"})
            app.press(key);
        QCOMPARE(editor.caretLine(), 4);
        QCOMPARE(app.board(), "RBG");

        app.clickCell("D9");
        app.onDialog([](QWidget &dialog) {
            dialog.close();
            QCOMPARE(dialog.windowTitle(), "Replace a colour");
        });
        app.press("Ctrl+H");
    }
};

COMBOSHEET_SUITE(CodeEditorTest)
#include "code_editor_test.moc"
