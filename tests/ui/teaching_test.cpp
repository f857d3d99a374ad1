#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "core/teaching/prediction.h"
#include "tests/app/running.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/drawing/widgets/item_views.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class TeachingTest : public QObject
{
    Q_OBJECT

    static QString feedbackIn(QWidget &dialog)
    {
        return dialog.findChild<QLabel *>("feedback")->text();
    }

private slots:
    void aBrokenLessonGetsAClearMessage_data()
    {
        QTest::addColumn<QByteArray>("pages");
        QTest::addColumn<QString>("message");
        const auto add = [](const char *pages, const char *message) {
            QTest::newRow(message) << QByteArray(pages) << message;
        };
        add(R"({"text": "a"} {"text": "b"})", "line 1");
        add("", "\"pages\" is missing");
        add(R"({"text": "a"}, {"at": "Count"})", "page 2 of the lesson: \"text\" is missing");
        add(R"({"text": "a", "at": "Cuont"})", "Cuont");
        add(R"({"text": "a", "board": "Other"})", "no board called \"Other\"");
        add(R"({"text": "a", "at": {"line": "robot.walk"}})", "The line \"robot.walk\" is unknown");
        add(R"({"text": "a", "at": {"phase": "Count", "condition": "wave > 9"}})", "never reaches");
        add(R"({"text": "a", "panels": ["bord"]})", "bord");
        add(R"({"text": "a", "cell": "A1"})", "\"A1\" is no cell");
        add(R"({"text": "a", "question": {"text": "?", "write": "Cuont_Delete"}})", "Cuont_Delete");
        add(R"({"text": "a", "question": {"text": "?", "answer": 1, "hnit": ""}}, {"text": ""})",
            "page 2");
        add(R"({"text": "a", "question": {"text": "?", "answer": 2, "of": "combos"}})",
            "The stated answer, 2, is not what the run gives: 1.");
        add(R"({"text": "a", "question": {"text": "?", "answer": 2, "times": {"phase": "Drop_Combo"}}})",
            "page 1 of the lesson: The stated answer");
        add(R"({"text": "a", "question": {"text": "?", "answer": 1, "choices": [{"text": "x", "if": "erased == 4"}]}})",
            "The stated answer, 1, is not");
        add(R"({"text": "a", "at": "end", "question": {"text": "?", "predict": true}})",
            "No phase is left");
    }

    void aBrokenLessonGetsAClearMessage()
    {
        QFETCH(QByteArray, pages);
        QFETCH(QString, message);
        WindowDriver app;
        saveFile(app.path("mine.json"),
                 R"({"boards": [{"cells": "RRR"}], "lesson": {"title": "T", "pages": [)" + pages
                     + "]}}");
        app.giveFile(app.path("mine.json"));
        app.run("lesson-open");
        QVERIFY2(app.text("notice").startsWith("mine.json: ")
                     && app.text("notice").contains(message),
                 qPrintable(app.text("notice")));
        QCOMPARE(app.document().board().name, "Example");
    }

    void aLessonIsStartedFromTheNotesAndTheBreakpoints()
    {
        WindowDriver app;
        app.find<QPlainTextEdit>("notes").setPlainText("First.\n\n<i>Second.</i>");
        app.clickCell("E35");
        app.press("Shift+F9");
        app.run("lesson-write");
        clickButton(app.window(), "Make pages from the breakpoints and notes");
        QTRY_VERIFY(app.document().workbook().hasLesson());
        clickButton(app.window(), "Preview");
        app.settle();
        QCOMPARE(app.text("lesson-text"), "First.");
        QVERIFY(!app.session().lessons.page().question);
        app.click("lesson-next");
        QCOMPARE(app.text("lesson-text"), "<i>Second.</i>");
        QVERIFY(app.look("E35").has(CellLook::Written));
    }

    void codeIsSetInTheCodeFontAndNothingElseIsReadAsHtml()
    {
        WindowDriver app;
        const QString words = "<b>Use</b> `a <i> b` &amp;  go\non, with a lone ` too.";
        app.session().notices.tell({.text = words});
        QVERIFY(app.find<QLabel>("notice").text().contains(">a &lt;i&gt; b</span>"));
        QCOMPARE(app.text("notice"), words);
        app.session().notices.tell({.text = "<b>Plain</b>"});
        QCOMPARE(app.find<QLabel>("notice").textFormat(), Qt::PlainText);
        QCOMPARE(app.text("notice"), "<b>Plain</b>");
    }

    void aRightPrediction()
    {
        WindowDriver app;
        QString feedback;
        app.onDialog([&](QWidget &dialog) {
            for (const Cell cell : {Cell{3, 0}, {3, 1}, {3, 2}, {4, 2}, {4, 3}, {4, 4}})
                clickCell(*dialog.findChild<GridView *>("grid-answer"), cell);
            clickButton(dialog, "Check");
            feedback = feedbackIn(dialog);
            dialog.close();
        });
        app.click("predict-button");
        QCOMPARE(feedback, "Every cell is correct.");
    }

    void aWrongPredictionIsExplainedAndSteppedTo()
    {
        WindowDriver app;
        QString feedback;
        CellLook look;
        app.onDialog([&](QWidget &dialog) {
            auto &grid = *dialog.findChild<GridView *>("grid-answer");
            clickCell(grid, {0, 0});
            clickButton(dialog, "Check");
            feedback = feedbackIn(dialog);
            look = grid.model()->index(0, 0).data(LayerModel::LookRole).value<CellLook>();
            clickButton(dialog, "Step to that moment");
        });
        app.press("F3");
        QCOMPARE(feedback, "Crosses show the wrong cells (7 in all). D15 should not be marked. On "
                           "the board, that cell is "
                           "D9. The row from D9 is only 2 long, so nothing is marked.");
        QVERIFY(look.has(CellLook::Wrong));
        QCOMPARE(app.text("sentence"), "The row from D9 is only 2 long, so nothing is marked.");
    }

    void anUntouchedPredictionGivesNothingAwayAndOrderIsToldApart()
    {
        WindowDriver app;
        app.document().reset({{{.name = "Two", .setup = padSetup("BBB/RRR")}}});
        app.click("Compare");
        app.onDialog([&](QWidget &dialog) {
            auto &grid = *dialog.findChild<GridView *>("grid-answer");
            clickButton(dialog, "Check");
            const auto look =
                grid.model()->index(0, 0).data(LayerModel::LookRole).value<CellLook>();
            dragOver(grid, {{0, 0}, {0, 1}, {0, 2}});
            dialog.findChild<QSpinBox *>()->setValue(2);
            dragOver(grid, {{1, 0}, {1, 1}, {1, 2}});
            clickButton(dialog, "Check");
            const QString feedback = feedbackIn(dialog);
            dialog.close();
            QVERIFY(!look.has(CellLook::Wrong));
            QVERIFY2(feedback.contains("only the order"), qPrintable(feedback));
        });
        app.press("F3");
    }

    void aLessonIsWrittenInTheEditorAndPreviewed()
    {
        WindowDriver app;
        app.run("lesson-write");
        QWidget &editor = app.find("lesson-editor");
        const auto fill = [&](const char *name, const QString &text) {
            QWidget &field = app.find(name);
            field.setProperty(field.inherits("QLineEdit") ? "text" : "plainText", text);
        };
        for (const char *phase : {"Combo_Wide", "Count", "Compare"}) {
            app.click(phase);
            clickButton(editor, "Add a page at this moment");
            fill("page-text", phase);
        }
        app.choose("lesson-more", "Move this page up");
        app.find<QComboBox>("question-kind").setCurrentText("A choice");
        fill("question-text", "Which?");
        fill("question-choices", QString(44, 'w').insert(20, ' ').append('\n').repeated(4));
        fill("question-answer", "２");
        fill("page-cell", "d9 Ｅ９、F13:E12");
        fill("question-wrong", "1: Not the first.");
        clickButton(editor, "Preview");
        app.settle();
        QCOMPARE(app.text("lesson-text"), "Compare");
        QCOMPARE(app.window().size(), QSize(1366, 768));
        app.click("lesson-choice-1");
        QCOMPARE(app.text("lesson-feedback"), "Not the first.");

        app.giveFile(app.path("mine.json"));
        app.run("save");
        const Lesson lesson = readLessonFile(app.path("mine.json"));
        QCOMPARE(lesson.pages.size(), 3);
        QCOMPARE(lesson.pages[1].step, app.cursor().number());
        QCOMPARE(lesson.pages[1].question->answer, 2);
        const std::vector<Cell> marked{{0, 0}, {0, 1}, {3, 1}, {3, 2}, {4, 1}, {4, 2}};
        QVERIFY(lesson.pages[1].cells == marked);
        QVERIFY(lesson.notes.isEmpty());
    }

    void aDraftThatWouldNotPlayIsSavedWithAWarning()
    {
        WindowDriver app;
        app.run("lesson-write");
        clickButton(app.find("lesson-editor"), "Add a page at this moment");
        app.find<QComboBox>("question-kind").setCurrentText("A number");
        app.giveFile(app.path("draft.json"));
        app.run("save");
        QVERIFY(isLessonFile(app.path("draft.json")) && !app.document().isModified());
        QVERIFY2(app.text("notice").contains("cannot be played yet. On page 1"),
                 qPrintable(app.text("notice")));
    }

    void fallenOrbsAreDraggedIntoPlace()
    {
        WindowDriver app;
        app.document().reset({{{.name = "Fall", .setup = padSetup("B/R/R/R")}}});
        app.click("Count_Delete");
        QString feedback;
        app.onDialog([&](QWidget &dialog) {
            dragOver(*dialog.findChild<GridView *>("grid-answer"), {{0, 0}, {2, 0}, {3, 0}});
            clickButton(dialog, "Check");
            feedback = feedbackIn(dialog);
            dialog.close();
        });
        app.press("F3");
        QCOMPARE(feedback, "Every cell is correct.");
    }

    void groupsAreClickedIn()
    {
        WindowDriver app;
        app.document().reset({{{.name = "Pair", .setup = puyoSetup("RR....")}}});
        QString feedback;
        app.onDialog([&](QWidget &dialog) {
            dialog.findChild<QSpinBox *>()->setValue(7);
            auto &grid = *dialog.findChild<GridView *>("grid-answer");
            dragOver(grid, {{12, 0}, {12, 1}});
            QCOMPARE(grid.model()->index(12, 1).data(LayerModel::LookRole).value<CellLook>().number,
                     7);
            clickButton(dialog, "Check");
            feedback = feedbackIn(dialog);
            dialog.close();
        });
        app.press("F3");
        QCOMPARE(feedback, "Every cell is correct.");
    }

    void thePanelsKeepTheirSizesWhenTheWindowOpensSmallAndThenGrows()
    {
        WindowDriver app;
        const QSize full = app.window().size();
        const QSize code = app.find("code-dock").size();
        app.window().close();

        MainWindow next;
        next.resize(full - QSize(20, 90));
        next.show();
        QCoreApplication::processEvents();
        next.resize(full);
        QTRY_COMPARE(next.findChild<QWidget *>("code-dock")->size(), code);
    }

    void aNewThemeKeepsTheLessonAndTheLayout()
    {
        WindowDriver app;
        const QSize inspector = app.find("inspector-dock").size();
        for (const char *theme : {"theme-dark", "theme-contrast", "theme-light"})
            app.run(theme);
        QCOMPARE(app.find("inspector-dock").size(), inspector);
        app.session().lessonFiles.start(builtInLessons().first());
        app.settle();
        app.click("lesson-next");
        const QString text = app.text("lesson-text");
        app.run("theme-dark");
        QCOMPARE(app.text("lesson-text"), text);
    }

    void aWrappedRowShowsItsLastWordAtAnyWidth()
    {
        const WindowDriver app; // For its style.
        QListWidget list;
        wrapItems(list);
        list.addItem("5. Counting with a queue, in which you write Count");
        list.show();
        QListWidgetItem &item = *list.item(0);
        const QString text = item.text();
        const auto pictureWith = [&](QChar last) {
            item.setText(text.chopped(1) + last);
            list.doItemsLayout();
            return list.viewport()->grab(list.visualItemRect(&item)).toImage();
        };
        const int oneLine = list.fontMetrics().horizontalAdvance(text);
        for (int width = oneLine - 10; width < oneLine + 50; ++width) {
            list.setFixedWidth(width);
            QVERIFY2(pictureWith('1') != pictureWith('2'), QByteArray::number(width));
        }
    }
};

COMBOSHEET_SUITE(TeachingTest)
#include "teaching_test.moc"
