#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"

#include <QLabel>
#include <QListWidget>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// A fault is told once, beside grids that can be read, and only while the code has it.
class VerdictWindowTest : public QObject
{
    Q_OBJECT

    static constexpr char CopiesOnly[] = "[D15:I19].Value = [D9:I13].Value";

    static void begin(WindowDriver &app, const std::string &body, const Setup &setup = padSetup())
    {
        app.document().reset({{{.name = "A", .setup = setup}}});
        app.session().codeFiles.startFrom(
            {"mine.bas", "Sub Combo_Wide()\n" + body + "\nEnd Sub\n"});
        app.settle();
    }

    static void check(WindowDriver &app, const QString &button, Workspace &workspace)
    {
        app.click(button);
        workspace.checker.job().wait();
        app.settle();
    }

    static int timesShown(WindowDriver &app, const QString &words)
    {
        int count = 0;
        for (const QLabel *label : app.window().findChildren<QLabel *>())
            count += label->isVisible() && label->text().contains(words) ? 1 : 0;
        for (const QListWidget *list : app.window().findChildren<QListWidget *>())
            count += list->isVisible()
                         ? static_cast<int>(list->findItems(words, Qt::MatchContains).size())
                         : 0;
        return count;
    }

    static QString messageOf(Workspace &workspace)
    {
        return toQString(workspace.playhead.run().userPhases()->faults().front().message);
    }

private slots:
    void aFaultIsShownOnce_data()
    {
        QTest::addColumn<QString>("body");
        QTest::newRow("a wrong cell") << CopiesOnly;
        QTest::newRow("an error") << "x = 1 / 0";
    }

    void aFaultIsShownOnce()
    {
        QFETCH(QString, body);
        WindowDriver app;
        begin(app, body.toStdString());
        check(app, "code-check-button", app.session());
        auto &results = app.find<QListWidget>("results");
        emit results.clicked(results.model()->index(0, 0));
        app.settle();
        QCOMPARE(timesShown(app, messageOf(app.session())), 1);
        app.click("Combo_Wide");
        QCOMPARE(timesShown(app, messageOf(app.session())), 1);
        app.run("view-build");
        QTRY_VERIFY(!app.text("result-verdict").isEmpty());
        QCOMPARE(timesShown(app, messageOf(app.session())), 1);
        // Only a wrong cell needs a smaller board.
        QCOMPARE(app.document().workbook().boards.size(), body == CopiesOnly ? 2 : 1);
    }

    void aLessonShowsItOnceBesideLargeGridsAndDropsItWithTheCode()
    {
        WindowDriver app;
        app.window().resize(1280, 720);
        app.session().lessonFiles.start(builtInLessons().at(1));
        app.settle();
        app.session().lessons.goToPage(5);
        app.settle();
        app.click("code-new-vba-button");
        app.typeCode(CopiesOnly);
        Workspace &lesson = app.session().lessonWorkspace;
        check(app, "lesson-check", lesson);
        QCOMPARE(timesShown(app, messageOf(lesson)), 1);
        QVERIFY(app.find("lesson-feedback").isVisible());
        for (const char *layer : {"board", "horizontal", "answer"})
            QVERIFY2(app.grid(layer).columnWidth(0) >= 28,
                     QByteArray::number(app.grid(layer).columnWidth(0)));

        app.find("editor").setFocus();
        app.press("End");
        app.typeCode(" ' changed");
        QVERIFY(!app.find("lesson-feedback").isVisible());
    }

    void aPhaseThatFailsElsewhereIsNotCalledRight()
    {
        WindowDriver app;
        begin(app, CopiesOnly, padSetup("RBGRBG/BGRBGR/GRBGRB/RBGRBG/BGRBGR"));
        QCOMPARE(app.find("Combo_Wide").accessibleDescription(), "yours: correct");
        check(app, "code-check-button", app.session());
        QCOMPARE(app.find("Combo_Wide").accessibleDescription(), "wrong elsewhere");

        app.find("editor").setFocus();
        app.press("Ctrl+End");
        app.typeCode("' changed");
        QVERIFY(!app.session().checker.verdicts() && !app.find("results").isVisible());
        QCOMPARE(app.find("Combo_Wide").accessibleDescription(), "yours: correct");
    }

    void anotherBoardIsShownAtOnceThoughTheCodeCannotBeRead()
    {
        WindowDriver app;
        app.document().reset({.boards = {{.name = "Small", .setup = padSetup("RRR")},
                                         {.name = "Large", .setup = padSetup()}},
                              .code = {{"mine.bas", "("}}});
        app.settle();
        int movesOnTheOldBoard = 0;
        const QObject context;
        connect(&app.session().playhead, &Playhead::moved, &context, [&] {
            movesOnTheOldBoard +=
                app.cursor().run().rules().size != app.document().setup().rules.size;
        });
        app.run("board-next");
        QCOMPARE(movesOnTheOldBoard, 0);
    }

    void codeThatCannotBeReadKeepsNoMarksOfTheCodeBefore()
    {
        WindowDriver app;
        begin(app, CopiesOnly);
        app.click("Combo_Wide");
        QVERIFY(app.look("D18").has(CellLook::Wrong) && app.grid("answer").isVisible());
        app.find("editor").setFocus();
        app.press("Ctrl+End");
        app.typeCode("(");
        QVERIFY(!app.look("D18").has(CellLook::Wrong) && !app.grid("answer").isVisible());

        check(app, "code-check-button", app.session());
        QCOMPARE(timesShown(app, "line 4"), 1);
        QCOMPARE(app.text("notice-action"), "Go to that line");
    }
};

COMBOSHEET_SUITE(VerdictWindowTest)
#include "verdict_window_test.moc"
