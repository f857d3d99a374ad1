#include "core/code/examples/listing.h"
#include "core/code/examples/skeleton.h"
#include "core/code/files/code_files.h"
#include "core/code/languages/languages.h"
#include "core/document/json_document.h"
#include "core/io/safe_save.h"
#include "tests/app/running.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/code/code_editor.h"

#include <QScopeGuard>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// Where the user's code is kept, and when Python may run.
class CodeKeepingTest : public QObject
{
    Q_OBJECT

    static QString shownCode(WindowDriver &app) { return app.find<CodeEditor>("editor").code(); }

    static void saveElsewhere(WindowDriver &app, const QString &path, const QByteArray &text)
    {
        QSignalSpy changes(&app.session().playhead.code().watched(), &WatchedFiles::changed);
        saveFile(path, text);
        QVERIFY(changes.wait(60'000));
        app.settle();
    }

    static void open(WindowDriver &app, const QString &path, const QByteArray &contents)
    {
        saveFile(path, contents);
        app.session().files.open(path);
        app.settle();
    }

    /// Python that leaves a file behind when it runs.
    static QByteArray witnessing(WindowDriver &app, const QString &name)
    {
        return QString("open('%1', 'w')\ndef combo_wide(): pass\n").arg(app.path(name)).toUtf8();
    }

    static QByteArray documentWith(const QByteArray &python)
    {
        return writeDocument({.boards = {{.name = "Row", .setup = padSetup("RRR")}},
                              .code = {{"theirs.py", python.toStdString()}}});
    }

private slots:
    void aFileIsReadAgainButNeverOverUnsavedEdits()
    {
        WindowDriver app;
        const QString path = app.path("mine.bas");
        open(app, path, "' one\n");
        saveElsewhere(app, path, "' two\n");
        QCOMPARE(shownCode(app), "' two\n");

        app.press("Ctrl+End");
        app.typeCode("' mine");
        QVERIFY(app.window().isWindowModified());
        saveElsewhere(app, path, "' three\n");
        QCOMPARE(shownCode(app), "' two\n' mine");
        QVERIFY(app.text("notice").contains("unsaved edits"));
        app.answer("Cancel");
        app.press("Ctrl+S");
        QCOMPARE(contentsOf(path), "' three\n");
        app.answer("Cancel");
        QVERIFY(!app.window().close());
        app.settle();
        app.answer("Replace");
        app.press("Ctrl+S");
        QCOMPARE(contentsOf(path), "' two\n' mine");
        QVERIFY(!app.window().isWindowModified());
    }

    void aFileIsSavedAsItWasWritten_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("after");
        const QByteArray cp932 = "'\x89\xa1\r\n";
        QTest::newRow("new VBA") << "a.bas" << QByteArray() << "'横\n" << cp932;
        QTest::newRow("CP932") << "a.py" << cp932 << "#横\\\n" << QByteArray("#\x89\xa1\\\r\n");
        QTest::newRow("UTF-8") << "a.bas" << QByteArray("'縦\n") << "'横\n" << QByteArray("'横\n");
        QTest::newRow("marked") << "a.py" << QByteArray("\xef\xbb\xbf#\n") << "x\n"
                                << QByteArray("\xef\xbb\xbfx\n");
    }

    void aFileIsSavedAsItWasWritten()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, before);
        QFETCH(QString, text);
        QFETCH(QByteArray, after);
        const QTemporaryDir folder;
        const QString path = folder.filePath(name);
        saveFile(path, before);
        saveSource(text.toStdString(), path, FileStyle::at(path));
        QCOMPARE(contentsOf(path), after);
        QCOMPARE(readSources(path).front().text, text.toStdString());
    }

    void aCharacterThatTheEncodingLacksIsNamed()
    {
        WindowDriver app;
        const QString path = app.path("mine.bas");
        open(app, path, "'\x89\xa1\r\n");
        QVERIFY(app.text("notice").contains(
            "mine.bas: The text is not Unicode, so it was read in the code page CP932."));
        app.press("Ctrl+End");
        app.find<CodeEditor>("editor").insertPlainText("'😀");
        app.onDialog([](QWidget &dialog) {
            const QString question = dialog.property("text").toString();
            dialog.close();
            QVERIFY2(question.startsWith("Line 2 has the character “😀”"), qPrintable(question));
        });
        app.press("Ctrl+S");
        QCOMPARE(contentsOf(path), "'\x89\xa1\r\n");
        app.answer("Save as UTF-8");
        app.press("Ctrl+S");
        QCOMPARE(contentsOf(path), "'横\r\n'😀");
    }

    void aFileIsSavedInTheCodePageThatItWasReadIn()
    {
        const auto asBefore = qScopeGuard([] { chooseCodePage(0); });
        WindowDriver app;
        const QString path = app.path("mine.bas");
        open(app, path, "' Z\xe4hler");
        app.run("encoding-1252");
        QCOMPARE(shownCode(app), "' Zähler");
        QCOMPARE(storedCodePage(), 1252);
        app.press("Ctrl+End");
        app.typeCode("!");
        app.run("encoding-932");
        app.press("Ctrl+S");
        QCOMPARE(contentsOf(path), "' Z\xe4hler!");
    }

    void allTheVbaThatWeWriteFitsJapaneseExcel()
    {
        const auto inEnglish = qScopeGuard([] { installLanguage(Language::English); });
        for (const Language language : {Language::Japanese, Language::English}) {
            installLanguage(language);
            for (const Game *game : games()) {
                QString text =
                    QString::fromStdString(skeletonOf(game->defaultRules, vbaLanguage()).text);
                for (const Phase *phase : game->phases) {
                    if (const auto example =
                            exampleOf(phase, Setup::defaults(*game), vbaLanguage()))
                        text += QString::fromStdString(example->text);
                }
                QCOMPARE(decodeText(encodeText(text, {.codePage = 932})), text);
            }
        }
    }

    void aDeletedFileKeepsItsTextAndCanBeSavedAgain()
    {
        WindowDriver app;
        const QString path = app.path("mine.bas");
        const QByteArray bytes = "\xef\xbb\xbf' precious\r\n";
        open(app, path, bytes);
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("save-failure").startsWith("mine.bas has been deleted"),
                                 60'000);
        QCOMPARE(shownCode(app), "' precious\n");
        QVERIFY(app.window().isWindowModified());
        app.click("save-failure-action");
        QCOMPARE(contentsOf(path), bytes);
        QVERIFY(!app.find("save-failure").isVisible() && !app.window().isWindowModified());
    }

    void undoTakesBackALittleTypingAndShowsWhere()
    {
        WindowDriver app;
        app.session().codeFiles.startFrom({"mine.bas", "' end\n" + std::string(200, '\n')});
        app.settle();
        app.press("Ctrl+End");
        app.typeCode("' one\n' two");
        const QString typed = shownCode(app);
        app.press("Ctrl+Home");
        app.run("view-step");
        app.press("Ctrl+Z");
        QCOMPARE(app.session().display.view(), ViewId::Code);
        QVERIFY(shownCode(app).endsWith("\n' one"));
        QCOMPARE(app.find<CodeEditor>("editor").caretLine(), 202);
        app.press("Ctrl+Y");
        QCOMPARE(shownCode(app), typed);

        app.press("Ctrl+Z");
        app.document().editBoard("Note", [](NamedBoard &board) { board.notes = "ends the redo"; });
        app.answer("Go back to this version");
        app.run("code-versions");
        QCOMPARE(shownCode(app), typed);
    }

    void codeThatIsTheArgumentStaysOpenWithoutTheOption()
    {
        WindowDriver app;
        saveFile(app.path("mine.bas"), "Sub Count()\nEnd Sub");
        app.session().files.openArgument(app.path("mine.bas"), {});
        app.session().playhead.code().watch({}, UserCode::Trust::Agreed);
        QVERIFY(app.session().playhead.code().isWatched());
    }

    void typedCodeIsRecovered_data()
    {
        QTest::addColumn<bool>("isFile");
        QTest::newRow("in the document") << false;
        QTest::newRow("in a file") << true;
    }

    void typedCodeIsRecovered()
    {
        QFETCH(bool, isFile);
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.py");
        QVariantMap settings;
        {
            WindowDriver app;
            if (isFile) {
                saveFile(path, "");
                app.session().playhead.code().watch({path}, UserCode::Trust::Agreed);
            } else {
                app.session().codeFiles.startFrom({"mine.py", ""});
            }
            app.settle();
            app.typeCode("# typed");
            app.window().recovery().keep();
            for (const QString &key : QSettings().allKeys())
                settings[key] = QSettings().value(key);
        }
        WindowDriver app;
        for (const auto &[key, value] : settings.asKeyValueRange())
            QSettings().setValue(key, value);
        app.answer("Recover");
        app.window().offerRecovery();
        app.settle();
        QCOMPARE(shownCode(app), "# typed");
        QCOMPARE(app.session().playhead.code().watched().isModified(), isFile);
        QVERIFY(!app.session().playhead.code().awaitsAgreement());
    }

    void somebodyElsesPythonWaitsEvenWhenEdited()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        WindowDriver app;
        app.session().codeFiles.startFrom(
            {"theirs.py", "# Agreeing to this says nothing of the next."});
        app.answer("Discard changes");
        open(app, app.path("theirs.json"), documentWith(witnessing(app, "ran")));
        app.typeCode("# edited\n");
        app.run("code-check");
        app.run("code-use");
        app.run("code-use");
        QVERIFY(!QFile::exists(app.path("ran")) && !app.session().playhead.isReady());

        clickButton(app.window(), "Run it");
        app.settle();
        QVERIFY(QFile::remove(app.path("ran")));
        app.typeCode("# mine\n");
        QVERIFY(QFile::remove(app.path("ran")));
        app.press("Ctrl+S");
        QVERIFY(mayRun(readDocument(contentsOf(app.path("theirs.json"))).code));

        open(app, app.path("theirs.json"), documentWith(witnessing(app, "swapped")));
        QVERIFY(!QFile::exists(app.path("swapped")));
        QVERIFY(app.session().playhead.code().awaitsAgreement());
    }

    void anOpenedFileOfPythonRunsOnceAgreedTo()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        WindowDriver app;
        open(app, app.path("trusted.bas"), "' VBA runs unasked.");
        const QString path = app.path("theirs.py");
        open(app, path, witnessing(app, "first"));
        saveElsewhere(app, path, witnessing(app, "second"));
        app.run("code-keep");
        app.run("undo");
        open(app, path, witnessing(app, "second"));
        QVERIFY(!QFile::exists(app.path("first")) && !QFile::exists(app.path("second")));
        clickButton(app.window(), "Run it");
        saveElsewhere(app, path, witnessing(app, "third"));
        QVERIFY(QFile::exists(app.path("third")));
    }

    void undoInTheEditorBringsBackNobodyElsesCode()
    {
        WindowDriver app;
        open(app, app.path("theirs.json"), documentWith(witnessing(app, "ran")));
        app.answer("Replace");
        app.session().codeFiles.startFrom({"theirs.py", "# mine"});
        app.settle();
        app.press("Ctrl+Z");
        app.typeCode("");
        QVERIFY(!QFile::exists(app.path("ran")));
    }

    void tooMuchCodeIsRefusedAndTakenBack()
    {
        WindowDriver app;
        app.session().codeFiles.startFrom({"mine.bas", "' short"});
        app.settle();
        app.find<CodeEditor>("editor").insertPlainText(QString("' long\n").repeated(40'000));
        app.settle();
        QVERIFY(app.text("notice").contains("256 KiB"));
        QCOMPARE(shownCode(app), "' short");
    }
};

COMBOSHEET_SUITE(CodeKeepingTest)
#include "code_keeping_test.moc"
