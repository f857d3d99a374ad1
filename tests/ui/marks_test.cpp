#include "core/code/files/code_files.h"
#include "core/io/data_folder.h"
#include "tests/app/running.h"
#include "tests/support/sample_class.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/code/code_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

using namespace combosheet;
using namespace combosheet::test;

/// The Marks window, used as a teacher would.
class MarksTest : public QObject
{
    Q_OBJECT

    static constexpr int Patience = 200'000;

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString &name) const { return m_folder->filePath(name); }

    static Files sixStudents()
    {
        return {{"ann.bas", VbaCount},        {"bo.bas", VbaSplittingGroups},
                {"cy.bas", VbaJoiningColors}, {"di.pdf", "%PDF"},
                {"ed.bas", VbaJoiningColors}, {"flo.bas", "Sub Count()\nFor\nEnd Sub"}};
    }

    static void mark(WindowDriver &app, const QString &path, const QStringList &phases = {"Count"})
    {
        app.onDialog([=](QWidget &form) {
            form.findChild<QLineEdit *>("class-path")->setText(path);
            for (QCheckBox *box : form.findChildren<QCheckBox *>())
                box->setChecked(phases.contains(box->text()));
            clickButton(form, "Grade");
        });
        app.run("grade");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("marks-feedback").isEnabled(), Patience);
        app.find("marks").activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.find("marks")));
    }

    static QString listed(WindowDriver &app)
    {
        QStringList rows;
        for (QTreeWidgetItemIterator item(&app.find<QTreeWidget>("students")); *item; ++item)
            rows << QStringList{(*item)->text(0), (*item)->text(1), (*item)->text(2)}
                        .join(' ')
                        .simplified();
        return rows.join('\n');
    }

    static void press(WindowDriver &app, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(app.find("marks").windowHandle(), key, modifiers);
    }

    static void comment(WindowDriver &app, const QString &text)
    {
        app.find("comment").setFocus();
        QTest::keyClicks(&app.find("comment"), text);
    }

    static CodeEditor &editorOf(WindowDriver &app)
    {
        return *static_cast<CodeEditor *>(
            app.find("submission").findChild<QPlainTextEdit *>("editor"));
    }

private slots:
    void init()
    {
        m_folder.emplace();
        saveFiles(path("class"), sixStudents());
    }

    void eachStudentOpensAtTheirFault()
    {
        WindowDriver app;
        const Workbook teachers = app.document().workbook();
        mark(app, path("class"));
        QCOMPARE(listed(app), "ann ✓ right\nbo ✕ splits a group\ncy ✕ joins two colours\n"
                              "di no code\ned ✕ joins two colours\nflo ✕ does not run");
        QVERIFY(app.text("marks-summary").contains("1 of 6 correct · 1 with no code"));
        const auto &sentence = *app.find("submission").findChild<QLabel *>("sentence");
        QTRY_COMPARE_WITH_TIMEOUT(sentence.text(), "Their Count is correct on this board.",
                                  Patience);

        press(app, Qt::Key_Down);
        press(app, Qt::Key_Down);
        QVERIFY2(app.text("verdict").contains("(cy.bas, line 15)"),
                 qPrintable(app.text("verdict")));
        QTRY_COMPARE_WITH_TIMEOUT(editorOf(app).marks().litLine, 15, Patience);
        QVERIFY(editorOf(app).isReadOnly() && editorOf(app).toPlainText() == VbaJoiningColors);
        QVERIFY(app.find("submission").findChild<QWidget *>("grid-answer")->isVisible());
        const auto &merged = *app.find("submission").findChild<QWidget *>("grid-merged");
        QVERIFY(!merged.isVisible());
        clickButton(app.find("submission"), "Next ▶");
        QCOMPARE(app.text("variables-title"), "Variables of the built-in Count_Delete");

        for (int time = 0; time < 2; ++time) {
            clickButton(app.find("submission"), "Restart");
            QCOMPARE(editorOf(app).marks().litLine, 2);
        }
        QVERIFY(merged.isVisible());

        editorOf(app).setFocus();
        press(app, Qt::Key_Down);
        QVERIFY(app.text("verdict").startsWith("No code was found") && !editorOf(app).isVisible());

        emit app.find<QTreeWidget>("students").header()->sectionClicked(2);
        QCOMPARE(listed(app),
                 "cy ✕ joins two colours (2)\ned ✕ joins two colours (2)\nbo ✕ splits a group\n"
                 "flo ✕ does not run\ndi no code\nann ✓ right");
        press(app, Qt::Key_Up);
        QTRY_COMPARE_WITH_TIMEOUT(editorOf(app).marks().errors.keys(), QList{2}, Patience);
        QVERIFY(app.document().workbook() == teachers && app.session().playhead.code().isEmpty());
    }

    void eachFaultIsShownWithoutTheOthers()
    {
        saveFiles(path("two"),
                  {{"ann.bas", VbaJoiningColors + "Sub Compare()\nx = 1 / 0\nEnd Sub"}});
        WindowDriver app;
        mark(app, path("two"), {});
        QCOMPARE(listed(app), "ann ✕ Compare: stops with an error");
        clickButton(app.find("submission"), "✕ Count");
        QVERIFY(app.text("verdict").startsWith("Count is wrong"));
        QTRY_COMPARE_WITH_TIMEOUT(editorOf(app).marks().litLine, 15, Patience);
    }

    void aBoardThatWasChangedWronglyIsAlsoShownAsItWasGiven()
    {
        saveFiles(path("one"),
                  {{"ann.bas", "Sub Count_Delete()\n[D9:I13].ClearContents\nEnd Sub"}});
        WindowDriver app;
        mark(app, path("one"), {"Count_Delete"});
        QCOMPARE(listed(app), "ann ✕ clears too much");
        QTRY_VERIFY_WITH_TIMEOUT(app.grid("given").isVisible(), Patience);
        const auto textAtTopLeft = [](const QAbstractItemView &view) {
            return view.model()->index(0, 0).data().toString();
        };
        QVERIFY(
            textAtTopLeft(app.grid("given"))
            != textAtTopLeft(*app.find("submission").findChild<QAbstractItemView *>("grid-board")));
    }

    void commentsAreFoundAgainAfterALateSubmission()
    {
        {
            WindowDriver app;
            mark(app, path("class"));
            comment(app, "=1+1");
            press(app, Qt::Key_Down, Qt::ControlModifier);
            press(app, Qt::Key_Z, Qt::ControlModifier);
            comment(app, "<b>Nearly");
            QCOMPARE(app.text("comment-title"), "Your comment for bo");
            press(app, Qt::Key_Escape);
            QVERIFY(app.find("marks").isVisible() && app.window().close());
        }
        Files late = sixStudents();
        late.insert({{"al.bas", VbaCount}, {"bo.bas", VbaCount}});
        saveFiles(path("class (1)"), late);
        WindowDriver app(WindowDriver::Start::Again);
        mark(app, path("class (1)"));
        QVERIFY2(listed(app).startsWith("al ✓ right\nann ✎ ✓ right\nbo ✎ ✓ right\ncy ✕"),
                 qPrintable(listed(app)));

        app.giveFile(path("marks.csv"));
        app.choose("marks-table", "As CSV");
        const QByteArray table = contentsOf(path("marks.csv"));
        QVERIFY2(table.contains("\nclass (1)/al.bas,right,1,,al,\r\n")
                     && table.contains(",ann,'=1+1\r\n") && table.contains(",bo,<b>Nearly\r\n"),
                 table.constData());
        QDir().mkdir(path("pages"));
        app.giveFile(path("pages"));
        app.choose("marks-feedback", "As web pages");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("marks-news").startsWith("Each student's page"),
                                 Patience);
        QCOMPARE(QDir(path("pages/class (1) feedback")).entryList(QDir::Files).size(), 7);
        comment(app, "One more thing");
        QVERIFY(app.text("marks-news").startsWith("You have changed a comment"));

        QDir nextPlace;
        app.onDialog([&](QWidget &dialog) {
            nextPlace = static_cast<QFileDialog &>(dialog).directory();
            dialog.close();
        });
        app.choose("marks-table", "As CSV");
        QCOMPARE(nextPlace, QDir(path("pages")));

        app.giveFile(path("class (1)"));
        app.choose("marks-feedback", "As web pages");
        QTRY_VERIFY_WITH_TIMEOUT(
            app.text("marks-news").contains("inside the folder of submissions"), Patience);
        QCOMPARE(QDir(path("class (1)")).entryList(QDir::Files), late.keys());
    }

    void nextWeeksClassOfTheSameNameStartsWithNoComments()
    {
        {
            WindowDriver app;
            mark(app, path("class"));
            comment(app, "Well done");
        }
        Files next = sixStudents();
        for (QByteArray &code : next)
            code += code == "%PDF" ? "" : "' week 8\n";
        saveFiles(path("class"), next);
        WindowDriver app(WindowDriver::Start::Again);
        mark(app, path("class"));
        QVERIFY(!listed(app).contains("✎"));
    }

    void aCommentThatCannotBeSavedWaits()
    {
        WindowDriver app;
        mark(app, path("class"));
        const QString obstacle = dataFolder("comments").path();
        QDir().mkpath(QFileInfo(obstacle).path());
        saveFile(obstacle, "in the way");
        comment(app, "A long comment, which took some thought");
        QTRY_VERIFY(app.text("comment-failure").startsWith("Your comments are not saved yet"));
        app.answer("Cancel");
        QVERIFY(!app.window().close());

        QFile::remove(obstacle);
        QTRY_VERIFY(app.text("comment-failure").isEmpty());
        auto &field = app.find<QPlainTextEdit>("comment");
        field.selectAll();
        QTest::keyClicks(&field, "x");
        app.choose("earlier-comments", QDateTime::currentDateTime().toString("yy").prepend("20"));
        QCOMPARE(field.toPlainText(), "A long comment, which took some thought");
    }

    void aClassThatCannotBeReadLeavesTheLastOnShow()
    {
        WindowDriver app;
        mark(app, path("class"));
        const QString before = listed(app);
        saveFile(path("broken.zip"), "PK");
        app.onDialog([&](QWidget &form) {
            form.findChild<QLineEdit *>("class-path")->setText(path("broken.zip"));
            clickButton(form, "Grade");
        });
        app.choose("marks-summary", "Grade again");
        QTRY_VERIFY(app.text("marks-news").startsWith("Cannot read"));
        QCOMPARE(listed(app), before);
    }

    void aClassCanBeDroppedAndALessonTicksItsPhases_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("a folder") << "class";
        QTest::newRow("a zip") << "class.zip";
    }

    void aClassCanBeDroppedAndALessonTicksItsPhases()
    {
        QFETCH(QString, name);
        saveFile(path("class.zip"), "Only its name is looked at yet.");
        WindowDriver app;
        QStringList ticked;
        app.onDialog([&](QWidget &form) {
            auto &homework = *form.findChild<QComboBox *>("homework");
            homework.setCurrentIndex(homework.findData(":/lessons/pad-4-queue.json"));
            for (const QCheckBox *box : form.findChildren<QCheckBox *>())
                ticked << (box->isChecked() ? QStringList(box->text()) : QStringList());
            QCOMPARE(form.findChild<QLineEdit *>("class-path")->text(),
                     QDir::toNativeSeparators(path(name)));
            clickButton(form, "Cancel");
        });
        app.dropFile(path(name));
        QTRY_COMPARE(ticked, QStringList{"Count"});
    }

    void aSubmissionThatIsLookedAtStaysConfined()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        saveFiles(path("one"),
                  {{"a.py", "def count():\n    open('" + path("escaped").toUtf8() + "', 'w')"}});
        WindowDriver app;
        mark(app, path("one"));
        QVERIFY(app.text("verdict").contains("PermissionError"));
        QTRY_VERIFY_WITH_TIMEOUT(editorOf(app).marks().errors.contains(2), Patience);
        QVERIFY(!QFile::exists(path("escaped")) && !mayRun(readSources(path("one/a.py"))));
    }
};

COMBOSHEET_SUITE(MarksTest)
#include "marks_test.moc"
