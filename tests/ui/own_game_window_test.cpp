#include "tests/app/game_folder.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTextBlock>

using namespace combosheet;
using namespace combosheet::test;

/// From opening a whole game to seeing it pass.
class OwnGameWindowTest : public QObject
{
    Q_OBJECT

    static constexpr int Patience = 120'000;

    static void openDraft(WindowDriver &app, const QString &game)
    {
        app.session().codeFiles.open({game});
        app.settle();
        app.onEveryDialog([](QWidget &) {});
        clickButton(app.window(), "Find the board in my game");
        QTRY_VERIFY(app.window().findChild<QDialog *>("draft"));
    }

    static void awaitFault(WindowDriver &app, const QString &file)
    {
        const auto isThere = [&] {
            const Step *step = app.cursor().step();
            return app.session().checker.verdicts() && app.session().playhead.isReady() && step
                   && toQString(step->line->id).startsWith(file);
        };
        QTRY_VERIFY_WITH_TIMEOUT(isThere(), Patience);
    }

private slots:
    void init()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
    }

    void aGameIsFoundMendedElsewhereAndPasses()
    {
        const GameFolder folder;
        folder.replace("berries.py", "range(HIGH - 2)", "range(HIGH - 3)");
        const QString withBug = folder.text("berries.py");
        WindowDriver app;
        openDraft(app, folder.path("berries.py"));
        QTRY_VERIFY_WITH_TIMEOUT(app.find("draft-use").isEnabled(), Patience);
        QVERIFY(app.text("draft-findings").contains("basket"));
        QVERIFY(!QFile::exists(folder.path("berries_adapter.py")));
        app.find<QPushButton>("draft-use").click();

        awaitFault(app, "berries.py");
        QVERIFY(app.text("code-file").startsWith("berries.py"));
        QVERIFY(app.find<QPlainTextEdit>("editor").textCursor().block().text().contains(
            "was[y + 1][x]"));
        QCOMPARE(folder.text("berries.py"), withBug);

        folder.replace("berries.py", "range(HIGH - 3)", "range(HIGH - 2)");
        Playhead &playhead = app.session().playhead;
        QTRY_VERIFY_WITH_TIMEOUT(
            playhead.isReady() && playhead.run().userPhases()->faults().empty(), Patience);
        app.run("code-check");
        app.session().checker.job().wait();
        QVERIFY(app.session().checker.verdicts()->passes());

        folder.replace("berries_adapter.py", "rules=match3", "rules=diagonals");
        QTRY_COMPARE(app.document().game().key, "diagonals");
    }

    void theManualsGameIsMendedAndSavedWithNoQuestion_data()
    {
        QTest::addColumn<int>("rows");
        for (const int rows : {5, 6, 7})
            QTest::addRow("%d rows", rows) << rows;
    }

    void theManualsGameIsMendedAndSavedWithNoQuestion()
    {
        QFETCH(int, rows);
        const GameFolder folder(sourcePath("resources/examples"));
        folder.replace("gems.py", "ROWS = 7", QString("ROWS = %1").arg(rows));
        WindowDriver app;
        openDraft(app, folder.path("gems.py"));
        QTRY_VERIFY_WITH_TIMEOUT(app.find("draft-use").isEnabled(), Patience);
        app.find<QPushButton>("draft-use").click();
        awaitFault(app, "gems.py");
        QCOMPARE(app.cursor().step()->line->id, "gems.py:31");

        auto &editor = app.find<QPlainTextEdit>("editor");
        editor.moveCursor(QTextCursor::Start);
        QVERIFY(editor.find("ROWS - 3"));
        QTest::keyClicks(&editor, "ROWS - 2");
        int questions = 0;
        app.onEveryDialog([&](QWidget &dialog) {
            ++questions;
            dialog.close();
        });
        app.run("save");
        QVERIFY(folder.text("gems.py").contains("range(ROWS - 2)"));
        QCOMPARE(questions, 0);
        QVERIFY(app.document().isModified());
    }

    void closingTheDraftCancelsItAndWritesNothing()
    {
        const GameFolder folder;
        WindowDriver app;
        openDraft(app, folder.path("gems/main.py"));
        app.find("draft").close();
        app.settle();
        QVERIFY(!QFile::exists(folder.path("gems/main_adapter.py")));
        QVERIFY(app.session().playhead.code().isGameToAdapt());
    }

    void closingAnEditedDraftOffersToSaveIt()
    {
        const GameFolder folder;
        WindowDriver app;
        openDraft(app, folder.path("berries.py"));
        QTRY_VERIFY_WITH_TIMEOUT(app.find("draft-use").isEnabled(), Patience);
        QTest::keyClicks(&app.find("draft-text"), "# Mine ");
        QString answer = "Cancel";
        app.onEveryDialog([&](QWidget &dialog) {
            if (dialog.inherits("QMessageBox"))
                clickButton(dialog, answer);
        });
        QVERIFY(!app.find("draft").close());
        QVERIFY(!QFile::exists(folder.path("berries_adapter.py")));

        answer = "Save";
        QVERIFY(app.find("draft").close());
        QVERIFY(folder.text("berries_adapter.py").contains("# Mine "));
    }

    void anAdaptersRulesReplaceOnlyAnUntouchedBoard()
    {
        const GameFolder folder;
        QCOMPARE(folder.run("adapt berries.py").exitCode, 0);
        WindowDriver app;
        app.session().codeFiles.open({folder.path("berries_adapter.py")});
        QCOMPARE(app.document().game().key, "match3");
        const Workbook &workbook = app.document().workbook();
        const std::size_t count = workbook.boards.size();
        folder.replace("berries_adapter.py", "rules=match3", "rules=diagonals");
        QTRY_COMPARE(app.document().game().key, "diagonals");
        QCOMPARE(workbook.boards.size(), count);

        app.document().editBoard("Seed", [](NamedBoard &board) { board.setup.seed = 77; });
        const NamedBoard touched = app.document().board();
        folder.replace("berries_adapter.py", "rules=diagonals", "rules=match3");
        QTRY_COMPARE(app.document().game().key, "match3");
        QCOMPARE(workbook.boards.size(), count + 1);
        QVERIFY(workbook.boards[count - 1].setup == touched.setup);
    }

    void anEditOfAnImportedFileRunsBeforeItIsSaved()
    {
        const GameFolder folder;
        QCOMPARE(folder.run("adapt gems/main.py").exitCode, 0);
        const QString saved = folder.text("gems/board.py");
        WindowDriver app;
        app.session().codeFiles.open({folder.path("gems/main_adapter.py")});
        UserCode &code = app.session().playhead.code();
        code.agree();
        QTRY_COMPARE_WITH_TIMEOUT(code.files().size(), std::size_t{3}, Patience);

        SourceFile edited = code.files().back();
        edited.text = QString(saved).replace("self.light()", "1 / 0").toStdString();
        code.edit(edited);
        QTRY_VERIFY_WITH_TIMEOUT(app.session().notices.isTelling("ZeroDivisionError"), Patience);
        QCOMPARE(folder.text("gems/board.py"), saved);
    }

    void aScriptIsSteppedOnceItsJudgeIsNamed()
    {
        const GameFolder folder;
        folder.replace("chains.py", ">= 4", ">= 5");
        WindowDriver app;
        openDraft(app, folder.path("chains.py"));
        clickButton(app.find("draft"), "Baekjoon 11559");
        awaitFault(app, "chains.py");
        QVERIFY(app.session().notices.isTelling("It printed 0, but the answer is 1."));
        QVERIFY(app.find("Combo_Delete").accessibleDescription().contains("yours: wrong"));

        // The judge sends no garbage, so none may be held against the script.
        folder.replace("chains.py", ">= 5", ">= 4");
        QTRY_VERIFY(!app.session().checker.verdicts());
        app.run("code-check");
        app.session().checker.job().wait();
        QVERIFY(app.session().checker.verdicts()->passes());
    }
};

COMBOSHEET_SUITE(OwnGameWindowTest)
#include "own_game_window_test.moc"
