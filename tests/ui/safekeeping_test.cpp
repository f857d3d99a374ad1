#include "core/document/json_document.h"
#include "core/io/safe_save.h"
#include "tests/app/running.h"
#include "tests/support/boards.h"
#include "tests/support/cases.h"
#include "tests/support/full_disk.h"
#include "tests/support/lab_support.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// The window loses nobody's work: neither its own, nor what another program wrote.
class SafekeepingTest : public QObject
{
    Q_OBJECT

    static constexpr char Mine[] = R"({"boards": [{"name": "Mine", "cells": "RRR/BGL"}]})";
    static constexpr char Theirs[] = R"({"boards": [{"name": "Theirs", "cells": "HHH"}]})";

    static QDir recoveryFolder()
    {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                + "/recovery"};
    }

    static void open(WindowDriver &app, const QString &path, const QByteArray &contents)
    {
        saveFile(path, contents);
        app.session().files.open(path);
        app.settle();
    }

    /// Leaves what a killed window would, and goes on as a new one.
    static void crash(WindowDriver &app)
    {
        QTRY_COMPARE(recoveryFolder().entryList({"*.json"}).size(), 1);
        QVERIFY(QFile::copy(recoveryFolder().entryInfoList({"*.json"}).first().filePath(),
                            recoveryFolder().filePath("killed.json")));
        app.document().reset({{exampleBoard(Pad)}});
    }

    static void recover(WindowDriver &app)
    {
        app.answer("Recover");
        app.window().offerRecovery();
        app.settle();
    }

    static Workbook withNotesOf(qsizetype mebibytes)
    {
        return {{{.name = "Small", .setup = padSetup()},
                 {.name = "Large", .setup = padSetup(), .notes = QString(mebibytes << 20, 'n')}}};
    }

private slots:
    void cleanup() { QFile::remove(recoveryFolder().filePath("killed.json")); }

    void recoveredWorkGoesBackToItsOwnFileFromAnyFolder()
    {
        WindowDriver app;
        const auto goBack = qScopeGuard([home = QDir::currentPath()] { QDir::setCurrent(home); });
        QDir(app.path("")).mkdir("other");
        QDir::setCurrent(app.path(""));
        open(app, "x.json", Mine);
        app.type("m");
        crash(app);

        QDir::setCurrent(app.path("other"));
        saveFile("x.json", Theirs);
        recover(app);
        app.press("Ctrl+S");
        QCOMPARE(contentsOf(app.path("other/x.json")), Theirs);
        QVERIFY(contentsOf(app.path("x.json")).contains("MRR"));
        QVERIFY(!contentsOf(app.path("x.json")).contains("recovered"));
    }

    void aFileChangedAfterTheCrashIsAskedAbout()
    {
        WindowDriver app;
        open(app, app.path("x.json"), Mine);
        app.type("m");
        crash(app);
        saveFile(app.path("x.json"), Theirs);
        recover(app);
        app.answer("Cancel");
        app.press("Ctrl+S");
        QCOMPARE(contentsOf(app.path("x.json")), Theirs);
        QCOMPARE(app.board(), "MRR/BGL");
    }

    void anOlderRecoveryFileOpensWholeAndOverwritesNothing_data()
    {
        QTest::addColumn<bool>("isAbsolute");
        QTest::newRow("relative path") << false;
        QTest::newRow("absolute path") << true;
    }

    void anOlderRecoveryFileOpensWholeAndOverwritesNothing()
    {
        QFETCH(bool, isAbsolute);
        WindowDriver app;
        QByteArray old = contentsOf(sourcePath("tests/fixtures/recovery_without_fingerprint.json"));
        const auto goBack = qScopeGuard([home = QDir::currentPath()] { QDir::setCurrent(home); });
        QDir::setCurrent(app.path(""));
        saveFile("x.json", Theirs);
        if (isAbsolute)
            old.replace("x.json", app.path("x.json").toUtf8());
        saveFile(recoveryFolder().filePath("killed.json"), old);

        recover(app);
        QVERIFY(app.document().workbook().boards == readDocument(old).boards);
        QCOMPARE(app.document().board().notes, "Kept.");
        QVERIFY(app.window().isWindowModified());
        app.giveFile(app.path("new.json"));
        app.press("Ctrl+S");
        QCOMPARE(contentsOf("x.json"), Theirs);
        QVERIFY(contentsOf("new.json").contains("Kept."));
        QVERIFY(!contentsOf("new.json").contains("recovered"));
    }

    void saveAsksBeforeItReplacesAnotherProgramsChanges()
    {
        WindowDriver app;
        open(app, app.path("x.json"), Mine);
        app.type("m");
        saveFile(app.path("x.json"), Theirs);
        app.answer("Cancel");
        app.press("Ctrl+S");
        QCOMPARE(contentsOf(app.path("x.json")), Theirs);
        app.answer("Replace");
        app.press("Ctrl+S");
        QVERIFY(contentsOf(app.path("x.json")).contains("MRR"));

        // What the window has just written is its own to replace.
        app.type("j");
        app.press("Ctrl+S");
        QVERIFY(contentsOf(app.path("x.json")).contains("MJR"));
    }

    void aChangedFileIsOfferedForReloading()
    {
        WindowDriver app;
        open(app, app.path("x.json"), Mine);
        for (const char *contents : {Theirs, Mine}) {
            saveFile(app.path("x.json"), contents);
            QTRY_COMPARE(app.text("notice-action"), "Reload");
            app.click("notice-action");
            QVERIFY(app.document().workbook() == readDocument(contents));
            QCOMPARE(app.text("notice"), "");
        }
    }

    void aDeletedFileLeavesUnsavedWork()
    {
        WindowDriver app;
        open(app, app.path("x.json"), Mine);
        QFile::remove(app.path("x.json"));
        app.answer("Cancel");
        QVERIFY(!app.window().close());
        QVERIFY(app.window().isWindowModified());
        QTRY_COMPARE(recoveryFolder().entryList({"*.json"}).size(), 1);
        app.run("save");
        QVERIFY(!app.window().isWindowModified());
        QVERIFY(contentsOf(app.path("x.json")).contains("Mine"));
    }

    void aNameGivenWithoutItsExtensionIsAskedAboutToo()
    {
        WindowDriver app;
        saveFile(app.path("x.json"), Theirs);
        app.giveFile(app.path("x"));
        app.answer("Cancel");
        app.press("Ctrl+S");
        QCOMPARE(contentsOf(app.path("x.json")), Theirs);
        app.giveFile(app.path("y"));
        app.run("save");
        QVERIFY(QFile::exists(app.path("y.json")));
    }

    void optionsThatChangeADocumentAreAnUnsavedEdit()
    {
        WindowDriver app;
        saveFile(app.path("s.json"), R"({"boards": [{"name": "A"}, {"name": "B", "seed": 2}]})");
        const auto start = [&](const QString &seed) {
            Settings settings;
            settings.set("board", "B");
            settings.set("seed", seed);
            app.session().files.openArgument(app.path("s.json"), settings);
        };
        start("2");
        QVERIFY(!app.window().isWindowModified());
        start("9");
        QCOMPARE(app.document().setup().seed, 9);
        QVERIFY(app.window().isWindowModified());
        app.run("undo");
        QCOMPARE(app.document().setup().seed, 2);
        QVERIFY(!app.window().isWindowModified());
    }

    void aLessonsBoardIsSavedAsAPlainDocument()
    {
        WindowDriver app;
        open(app, app.path("lesson.json"), R"({"boards": [{"cells": "RRR", "sead": 1}],
             "lesson": {"title": "T", "pages": [{"text": "a"}]}})");
        QVERIFY(app.text("notice").contains("\"seed\""));
        app.run("lesson-board");
        app.giveFile(app.path("mine.json"));
        app.run("save");
        QVERIFY(contentsOf(app.path("mine.json")).contains("sead"));
        QVERIFY(!isLessonFile(app.path("mine.json")));
    }

    void aLargeDocumentIsRecoveredSavedAndOpened()
    {
        WindowDriver app;
        app.document().reset(withNotesOf(15));
        app.type("m");
        const Workbook edited = app.document().workbook();
        crash(app);
        recover(app);
        app.giveFile(app.path("large.json"));
        app.press("Ctrl+S");
        app.press("Ctrl+N");
        app.giveFile(app.path("large.json"));
        app.press("Ctrl+O");
        QVERIFY(app.document().workbook() == edited);
    }

    void noEditMakesADocumentTooLargeToSave()
    {
        WindowDriver app;
        app.document().reset(withNotesOf(6));
        const NamedBoard large = app.document().workbook().boards.back();
        const auto addLarge = [&] {
            app.document().addBoards("Add", {large});
            app.document().setCurrentBoard(0);
            return app.document().workbook().boards.size();
        };
        QCOMPARE(addLarge(), 3);
        QCOMPARE(addLarge(), 3);
        app.document().undoStack().undo();
        app.type("m");
        QCOMPARE(addLarge(), 3);

        // Few characters, but each takes six bytes in the file.
        auto &notes = app.find<QPlainTextEdit>("notes");
        notes.setPlainText(QString(999, '\1').append('\n').repeated(800));
        QVERIFY(app.text("notice").contains("16 MiB"));
        QCOMPARE(notes.toPlainText(), "");
        app.document().saveAs(app.path("full.json"));
    }

    void aFailedSaveIsShownUntilOneWorks()
    {
        if (!FullDisk::IsPossible)
            QSKIP("a full disk cannot be imitated here");
        WindowDriver app;
        open(app, app.path("mine.json"), Mine);
        app.type("H");
        {
            const FullDisk full;
            app.press("Ctrl+S");
            for (const char *command : {"step", "view-build", "view-step"})
                app.run(command);
            QVERIFY(app.find("save-failure").isVisible());
            QVERIFY(app.text("save-failure").contains("Cannot write"));
            app.click("save-failure-dismiss");
            app.press("Ctrl+S");
            QVERIFY(app.find("save-failure").isVisible());
        }
        QTRY_VERIFY_WITH_TIMEOUT(app.text("save-failure").contains("mine.json"), 60'000);
        app.press("Ctrl+S");
        QTRY_VERIFY_WITH_TIMEOUT(!app.find("save-failure").isVisible(), 60'000);
    }

    void whatHappensByItselfWaitsBehindAFailedSave()
    {
        SaveFailures failures;
        failures.save("document", [] { throw Error("asked for"); });
        failures.retry("recovery", {}, [] { throw Error("by itself"); });
        failures.raise("other window", {.text = "a note"});
        QCOMPARE(failures.notice().text, "asked for");
        failures.save("code", [] { throw Error("asked for too"); });
        QCOMPARE(failures.notice().text, "asked for too");
        for (const char *subject : {"code", "document", "other window"})
            failures.clear(subject);
        QCOMPARE(failures.notice().text, "by itself");
    }

    void aFullDiskHidesNoCrashAndFeignsNone()
    {
        if (!FullDisk::IsPossible)
            QSKIP("a full disk cannot be imitated here");
        recoveryFolder().mkpath(".");
        saveFile(recoveryFolder().filePath("killed.json"), Mine);
        saveFile(recoveryFolder().filePath("killed.json.lock"), "999999999\ncombosheet\n\n");
        std::optional<FullDisk> full(std::in_place);
        WindowDriver app;
        recover(app);
        QCOMPARE(app.document().board().name, "Mine");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("save-failure").isVisible(), 60'000);
        full.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!app.find("save-failure").isVisible(), 60'000);
        QCOMPARE(recoveryFolder().entryList({"*.json"}).size(), 1);
        QVERIFY(RecoveryFile::abandoned().empty());
    }

    void textThatIsStillBeingTypedIsSavedAndAskedAbout_data()
    {
        QTest::addColumn<bool>("isInCell");
        QTest::newRow("in a cell") << true;
        QTest::newRow("in the formula bar") << false;
    }

    void textThatIsStillBeingTypedIsSavedAndAskedAbout()
    {
        QFETCH(bool, isInCell);
        WindowDriver app;
        open(app, app.path("mine.json"), Mine);
        const auto begin = [&](const QString &text) {
            app.clickCell("D9");
            isInCell ? app.press("F2") : app.find("formula-bar").setFocus();
            app.settle();
            app.type(text);
        };
        begin("heal");
        app.press("Ctrl+S");
        QVERIFY(contentsOf(app.path("mine.json")).contains("HRR"));
        begin("dark");
        app.answer("Cancel");
        QVERIFY(!app.window().close());
        app.settle();
        begin("no colour");
        app.press("Ctrl+S");
        QCOMPARE(app.session().notices.notice().kind, Notice::Kind::Error);
    }

    void manyBoardsThatOpenAreSavedAndOpenAgain()
    {
        const QByteArray boards = QByteArray(R"({"cells": "RRRBGL/BGLDHB/GLDHBG/LDHBGL/DHBGLD"},)")
                                      .repeated(9'998 + manyOrQuick(10'000));
        const Workbook opened =
            readDocument(R"({"boards": [)" + boards + R"({"seed": 7, "name": "Dealt"},
            {"rules": "puyo", "cells": "RRRR", "hidden-rows": 0, "notes": "n", "expect": {"combos": 1}}]})");
        Document document;
        document.reset(opened);
        QVERIFY(document.editBoard("Note", [](NamedBoard &board) { board.notes = "more"; }));
        const QTemporaryDir folder;
        document.saveAs(folder.filePath("many.json"));
        QVERIFY(readDocument(contentsOf(folder.filePath("many.json"))) == document.workbook());
    }

    void pagesThatWouldNotFitAreRefused()
    {
        WindowDriver app;
        // The notes are in a lesson twice: with the board, and on the pages.
        Workbook workbook = withNotesOf(0);
        workbook.boards.front().notes = QString(1023, 'n').append('\n').repeated(9 << 10);
        app.document().reset(workbook);
        app.run("lesson-write");
        clickButton(app.window(), "Make pages from the breakpoints and notes");
        QTRY_VERIFY(app.text("notice").contains("16 MiB"));
        QVERIFY(!app.document().workbook().hasLesson());
    }
};

COMBOSHEET_SUITE(SafekeepingTest)
#include "safekeeping_test.moc"
