#include "core/document/json_document.h"
#include "core/io/safe_save.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/session/editing/tab_edits.h"

#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// Editing a lesson keeps all that its author wrote, also what the editor does not show.
class LessonEditorTest : public QObject
{
    Q_OBJECT

    static constexpr char Draft[] = R"({
      "boards": [{"name": "A", "cells": "RRR/BGL"}, {"name": "B", "cells": "BBB"}],
      "lesson": {"title": "T", "pages": [
        {"text": "one", "question": {"text": "?", "answer": 2,
          "choices": [{"text": {"en": "none", "ja": "なし"}, "if": "combos == 0"},
                      {"text": {"en": "one", "ja": "ひとつ"}, "if": "combos == 1"}],
          "hint": [{"en": "Look.", "ja": "見て。", "vba": "x = 1"},
                   {"en": ["Count", "them."], "ja": "数えて。"}, {"ja": "日本語だけ"}],
          "wrong": {"1": {"en": "No.", "ja": "いいえ。"}}}},
        {"board": "B", "text": "two", "question": {"text": "?", "answer": 1}},
        {"text": "three"}]}})";

    static void edit(WindowDriver &app, const QByteArray &json = Draft)
    {
        saveFile(app.path("draft.json"), json);
        app.giveFile(app.path("draft.json"));
        app.run("lesson-edit");
    }

    /// As a student would get it, from the saved file.
    static Lesson played(WindowDriver &app)
    {
        return readLesson(writeDocument(app.document().workbook()));
    }
    static LessonQuestion questionOf(WindowDriver &app, int page = 0)
    {
        return played(app).pages.at(page).question.value();
    }
    static void setLines(WindowDriver &app, const QString &field, const QString &lines)
    {
        auto &editor = app.find<QPlainTextEdit>(field);
        editor.selectAll();
        editor.insertPlainText(lines);
    }
    static void turnTo(WindowDriver &app, int page)
    {
        app.find<QListWidget>("lesson-pages").setCurrentRow(page);
    }

    static void addPageAfter(WindowDriver &app, const QString &phase, const QString &text)
    {
        app.click(phase);
        clickButton(app.window(), "Add a page at this moment");
        app.type(text);
    }

private slots:
    void aLessonIsWrittenBesideTheSheetAndPresented()
    {
        WindowDriver app;
        app.run("lesson-write");
        addPageAfter(app, "Combo_Wide", "Rows");
        for (const char *cell : {"D12", "E12", "F12", "E18"})
            app.clickCell(cell);
        QCOMPARE(app.text("page-cell"), "D12, F12");
        addPageAfter(app, "Count", "Groups");
        addPageAfter(app, "Drop_Combo", "Falling");
        QCOMPARE(app.find("lesson-editor").window(), &app.window());
        QVERIFY(!app.look("D12").has(CellLook::Discussed));

        turnTo(app, 0);
        QCOMPARE(app.cursor().number(), played(app).pages.at(0).step);
        QVERIFY(app.look("D18").has(CellLook::Discussed));
        turnTo(app, 1);
        clickButton(app.window(), "Preview");
        app.settle();
        QCOMPARE(app.text("lesson-text"), "Groups");
        app.click("lesson-return-button");
        QCOMPARE(app.find<QListWidget>("lesson-pages").currentRow(), 1);

        app.press("F12");
        QTRY_VERIFY(app.window().isFullScreen());
        QCOMPARE(app.text("lesson-text"), "Rows");
        for (int click = 0; click < 4; ++click)
            app.press("PgDown");
        QVERIFY(app.window().isFullScreen() && app.text("lesson-text") == "Falling");
        app.press("Esc");
        app.press("Esc");
        QCOMPARE(app.find<QListWidget>("lesson-pages").currentRow(), 2);
        clickButton(app.find("lesson-editor"), "Close");
        app.settle();
        QVERIFY(app.find("code-dock").isVisible() && !app.look("D18").has(CellLook::Discussed));
    }

    void anAnswerThatTheBoardDoesNotGiveIsDoubted_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<int>("answer");
        QTest::addColumn<QString>("warning");
        QTest::newRow("99") << "How many combos are there?" << 99
                            << "6 combos in all, and 3 in wave 1";
        QTest::newRow("this wave's") << "How many combos are there?" << 3 << "";
        QTest::newRow("the run's") << "How many combos are there?" << 6 << "";
        QTest::newRow("another wave's") << "How many combos are there?" << 2 << "6 combos";
        QTest::newRow("a named wave's") << "How many combos has wave 2?" << 2 << "";
        QTest::newRow("Japanese") << "何コンボになりますか？" << 99 << "6 combos";
        QTest::newRow("waves") << "How many waves will it take?" << 99 << "3 waves";
        QTest::newRow("cells") << "How many orbs will vanish?" << 99 << "20 cells";
        QTest::newRow("something else") << "How many cells has combo 2?" << 99 << "";
    }

    void anAnswerThatTheBoardDoesNotGiveIsDoubted()
    {
        QFETCH(QString, question);
        QFETCH(int, answer);
        QFETCH(QString, warning);
        const QJsonObject page{{"at", "Compare"},
                               {"text", "T"},
                               {"question", QJsonObject{{"text", question}, {"answer", answer}}}};
        const NamedBoard board = exampleBoard(defaultGame());
        const QString said =
            warningsAbout({.boards = {board}, .lesson = LessonDraft{{}, {{board.name, page}}}},
                          Progress::unwatched())
                .first();
        QVERIFY2(said.contains(warning) && said.isEmpty() == warning.isEmpty(), qPrintable(said));
    }

    void theEditorWarnsAsTheAnswerIsTypedAndSaved()
    {
        WindowDriver app;
        app.run("lesson-write");
        addPageAfter(app, "Compare", "Look");
        app.find<QComboBox>("question-kind").setCurrentText("A number");
        app.find("question-text").setProperty("text", "How many combos?");
        app.find("question-answer").setProperty("text", "99");
        QTRY_VERIFY(app.text("lesson-warning").startsWith("Is 99 really the answer?"));
        app.giveFile(app.path("lesson.json"));
        app.press("Ctrl+S");
        QVERIFY2(app.text("notice").contains("look at page 1"), qPrintable(app.text("notice")));

        app.find("question-answer").setProperty("text", "3");
        QTRY_VERIFY(!app.find("lesson-warning").isVisible());
        app.find<QComboBox>("question-of").setCurrentText("the number of combos");
        QTRY_COMPARE(app.text("lesson-warning"),
                     "The stated answer, 3, is not what the run gives: 6.");
    }

    void aLessonThatIsPlayedFromAFileCanBeEdited()
    {
        WindowDriver app;
        saveFile(app.path("draft.json"), Draft);
        app.session().files.open(app.path("draft.json"));
        app.settle();
        app.click("lesson-change-button");
        QCOMPARE(app.find<QListWidget>("lesson-pages").count(), 3);
        turnTo(app, 1);
        app.find<QComboBox>("question-kind").setCurrentText("A choice");
        QTRY_COMPARE(app.text("lesson-warning"), "The question has no choices yet.");
    }

    void pagesFollowTheirBoards()
    {
        WindowDriver app;
        edit(app);
        setBoardName(app.document(), 1, "Water");
        moveBoards(app.document(), {1}, 0);
        QCOMPARE(played(app).pages[0].board, 1);
        QCOMPARE(played(app).pages[2].board, 0);

        deleteBoards(app.document(), {0});
        QCOMPARE(played(app).pages.size(), 1);
        QVERIFY(app.text("notice").contains("Undo brings them back"));
        app.run("undo");
        QCOMPARE(played(app).pages.at(2).text.in("en"), "three");
    }

    void aPageWithoutAMomentCanBePlayedAfterAnEdit()
    {
        WindowDriver app;
        edit(app);
        setLines(app, "page-text", "edited");
        QVERIFY(!writeDocument(app.document().workbook()).contains("null"));
        QCOMPARE(played(app).pages[0].text.in("en"), "edited");
        // Version 2 saved such pages.
        const Lesson saved = readLesson(R"({"boards": [{"cells": "RRR"}], "lesson": {"title": "T",
            "pages": [{"text": "a", "at": null, "panels": null}]}})");
        QCOMPARE(saved.pages.size(), 1);
    }

    void cutAndPastedLinesKeepTheirJapaneseAndTheirCode()
    {
        WindowDriver app;
        edit(app);
        setLines(app, "question-hints", "Count them.\n日本語だけ");
        setLines(app, "question-hints", "Count them.\n日本語だけ\nLook.");
        setLines(app, "question-hints", "Count them.\n日本語だけ\nLook closely.");
        const std::vector<LessonHint> hints = questionOf(app).hints;
        QCOMPARE(hints.at(0).text.in("en") + hints.at(0).text.in("ja"), "Count\nthem.数えて。");
        QCOMPARE(hints.at(1).text.byLanguage.keys(), {"ja"});
        QCOMPARE(hints.at(2).text.in("en") + hints.at(2).text.in("ja") + hints.at(2).code["vba"],
                 "Look closely.見て。x = 1");

        setLines(app, "question-choices", "one");
        setLines(app, "question-choices", "one\nnone");
        app.find("question-answer").setProperty("text", "1");
        QCOMPARE(questionOf(app).choices.at(1).in("ja"), "なし");
        QVERIFY(questionOf(app).isVerified);

        setLines(app, "question-hints", "Count them.\n日本語だけ");
        turnTo(app, 1);
        setLines(app, "question-hints", "Look closely.");
        QCOMPARE(questionOf(app, 1).hints.at(0).code["vba"], "x = 1");
    }

    void choicesSurviveAnotherKind()
    {
        WindowDriver app;
        edit(app);
        const Workbook before = app.document().workbook();
        for (const char *kind : {"A number", "None", "Write a phase", "A choice"}) {
            app.find<QComboBox>("question-kind").setCurrentText(kind);
            QCOMPARE(played(app).notes, {});
            turnTo(app, 1);
            turnTo(app, 0);
        }
        QVERIFY(app.document().workbook() == before);
    }

    void twoRepliesToOneAnswerAreBothKept()
    {
        WindowDriver app;
        edit(app);
        setLines(app, "question-wrong", "1: No.\n1：Look：again.\n１: Once more.");
        const Wording reply = questionOf(app).wrong["1"];
        QCOMPARE(reply.in("en"), "No.\nLook：again.\nOnce more.");
        QCOMPARE(reply.in("ja"), "いいえ。");
        turnTo(app, 1);
        turnTo(app, 0);
        QCOMPARE(app.find<QPlainTextEdit>("question-wrong").toPlainText(),
                 "1: No.\n1: Look：again.\n１: Once more.");
    }
};

COMBOSHEET_SUITE(LessonEditorTest)
#include "lesson_editor_test.moc"
