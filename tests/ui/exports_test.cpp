#include "core/io/safe_save.h"
#include "tests/app/exported.h"
#include "tests/app/running.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/drawing/pictures/picture.h"
#include "ui/drawing/pictures/picture_formats.h"

#include <QClipboard>
#include <QColorSpace>
#include <QComboBox>
#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QLabel>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// Exports hold what they say, and say what they wrote.
class ExportsTest : public QObject
{
    Q_OBJECT

    static void runToTheEnd(WindowDriver &app)
    {
        app.document().reset({{{.name = "Rows", .setup = padSetup("RRR/BBB")}}});
        app.run("run-to-end");
        QCOMPARE(app.board(), ".../...");
    }

    static void exportLesson(WindowDriver &app, const QString &formatKey, const QString &fileName)
    {
        app.onDialog([&](QWidget &dialog) {
            auto *formats = dialog.findChild<QComboBox *>("export-format");
            formats->setCurrentIndex(formats->findData(formatKey));
            clickButton(dialog, "Export…");
        });
        app.giveFile(app.path(fileName));
        app.run("lesson-export");
        app.session().exports.fileJob().wait();
    }

    static qsizetype pagesIn(const QString &pdf) { return contentsOf(pdf).count("/Type /Page\n"); }

    static QString copied(WindowDriver &app, const QString &key)
    {
        app.run("copy-" + key);
        return QApplication::clipboard()->text();
    }

    /// The first and last steps that a web page of this extent holds, and the one that it opens at.
    static QList<StepNumber> stepsInPageOf(WindowDriver &app, const QString &extent)
    {
        const auto adjust = [&](QWidget &dialog) {
            dialog.findChild<QComboBox *>("export-extent")->setCurrentText(extent);
        };
        app.giveFile(app.path(extent + ".html"));
        app.exportAs("html", adjust);

        const QJsonObject recording = recordingIn(app.path(extent + ".html"));
        QFile::remove(app.path(extent + ".html"));
        const QJsonValue run = recording["runs"][0];
        const QJsonArray steps = run["steps"].toArray();
        if (steps.isEmpty())
            return {};
        return {steps.first().toInteger(), steps.last().toInteger(), run["start"].toInteger()};
    }

private slots:
    void testCasesAndLinksHoldTheStartingBoard()
    {
        WindowDriver app;
        for (const char *key : {"cpp", "python", "vba", "dawnglare"}) {
            app.run("restart");
            const QString atStart = copied(app, key);
            app.run("run-to-end");
            QCOMPARE(copied(app, key), atStart);
            QVERIFY(app.text("notice").contains("starting board"));
        }
        runToTheEnd(app);
        app.giveFile(app.path("case.py"));
        app.exportAs("python");
        QVERIFY(contentsOf(app.path("case.py")).contains("expected_combos = 2"));
    }

    void aCopySaysItsMomentAndOffersTheStart()
    {
        WindowDriver app;
        runToTheEnd(app);
        QVERIFY(copied(app, "txt").endsWith("\n...\n...\n"));
        QVERIFY2(app.text("notice").contains("Wave 2"), qPrintable(app.text("notice")));
        app.click("notice-action");
        QVERIFY(QApplication::clipboard()->text().endsWith("\nRRR\nBBB\n"));

        app.run("copy-picture");
        const QImage atEnd = QApplication::clipboard()->image();
        app.click("notice-action");
        QVERIFY(QApplication::clipboard()->image() != atEnd);
    }

    void anExportOffersBothMoments()
    {
        WindowDriver app;
        runToTheEnd(app);
        const auto adjust = [](QWidget &dialog) {
            if (auto *moment = dialog.findChild<QComboBox *>("export-moment"))
                moment->setCurrentText("the starting board");
        };
        app.giveFile(app.path("start.txt"));
        app.exportAs("txt", adjust);
        QVERIFY(contentsOf(app.path("start.txt")).endsWith("\nRRR\nBBB\n"));
        QVERIFY(app.text("notice").contains("starting board"));

        app.giveFile(app.path("end.txt"));
        app.exportAs("txt");
        QVERIFY(contentsOf(app.path("end.txt")).endsWith("\n...\n...\n"));
        QVERIFY(app.text("notice").contains("Wave 2"));
    }

    void numberedPicturesAskBeforeReplacingAndTellOfOlderOnes()
    {
        WindowDriver app;
        app.document().reset({{{.name = "Still", .setup = padSetup("RBG")}}});
        for (const char *name : {"s-001.png", "s-099.png", "s-notes.png"})
            saveFile(app.path(name), "older");
        const auto exportAndAnswer = [&](const QString &answer) {
            app.giveFile(app.path("s.png"));
            app.answer(answer);
            app.exportAs("numbered");
        };
        exportAndAnswer("Cancel");
        QCOMPARE(contentsOf(app.path("s-001.png")), "older");
        QCOMPARE(QDir(app.path("")).entryList(QDir::Files).size(), 3);

        exportAndAnswer("Replace");
        QCOMPARE(piecesIn(QImage(app.path("s-001.png")), Pad), "RBG");
        QCOMPARE(contentsOf(app.path("s-099.png")), "older");
        const QString notice = app.text("notice");
        QVERIFY2(notice.contains("s-001.png") && notice.contains("s-099.png"), qPrintable(notice));
        QVERIFY2(!notice.contains("s.png") && !notice.contains("s-notes"), qPrintable(notice));
    }

    void theDialogCountsTheFramesThatAreWritten()
    {
        WindowDriver app;
        app.document().reset({{{.name = "Rows", .setup = padSetup("RRR/BBB")}}});
        int counted = 0;
        const auto adjust = [&](QWidget &dialog) {
            auto *pace = dialog.findChild<QComboBox *>("export-pace");
            const auto *count = dialog.findChild<QLabel *>("export-count");
            pace->setCurrentText("each breakpoint hit");
            QTRY_VERIFY(count->text().contains("no breakpoints"));
            clickButton(dialog, "Export…");
            QVERIFY(dialog.isVisible());
            pace->setCurrentText("each group or pass");
            QTRY_VERIFY(count->text().startsWith("Frame 1 of "));
            counted = count->text().section(' ', -1).toInt();
        };
        app.giveFile(app.path("run.pdf"));
        app.exportAs("pdf", adjust);
        QVERIFY(counted > std::ssize(app.cursor().run().segments()) + 1);
        QCOMPARE(pagesIn(app.path("run.pdf")), counted);
    }

    void aFrameIsTakenAtEachHitAndShownForItsTime()
    {
        const QTemporaryDir folder;
        saveFile(folder.filePath("b.json"), R"({"format": "combosheet", "version": 1, "boards": [
            {"name": "A", "cells": "RRR/BBB/GGG", "breakpoints": [{"line": "wide.mark"}]}]})");
        const auto exportTo = [&](const QString &file, const QStringList &options) {
            return runComboSheet(QStringList{"export", "b.json", "-o", file} + options, {},
                                 folder.path());
        };
        QCOMPARE(exportTo("hits.pdf", {"--every", "hit"}).exitCode, 0);
        QCOMPARE(pagesIn(folder.filePath("hits.pdf")), 4);
        QVERIFY(exportTo("x.pdf", {"--every", "hit", "--from", "Count"})
                    .errors.contains("No breakpoint"));
        QVERIFY(exportTo("x.pdf", {"--frame-time", "1"}).errors.contains("no effect"));
        QVERIFY(exportTo("x.pdf", {"--at", "Count"}).errors.contains("no effect"));
        QCOMPARE(exportTo("x.pdf", {"--every", "cell"}).exitCode, 2);
        QCOMPARE(exportTo("x.pdf", {"--format", "handout"}).exitCode, 2);

        if (!GifWriter)
            QSKIP("built without libcgif");
        QCOMPARE(exportTo("hits.gif", {"--every", "hit", "--frame-time", "0.25"}).exitCode, 0);
        QImageReader reader(folder.filePath("hits.gif"));
        QCOMPARE(reader.imageCount(), 4);
        QCOMPARE(piecesIn(reader.read(), Pad), "RBG");
        QCOMPARE(reader.nextImageDelay(), 250);
    }

    void aPosterHasThePixelsOfThePicture()
    {
        const Setup setup = padSetup("RRR/BBB");
        const ExportJob job{.workbook = {{{.setup = setup}}},
                            .run = std::make_shared<const Run>(setup),
                            .scale = 7.1};
        const QImage picture = imageOf(pictureOf(job), job.scale);
        QVERIFY(picture.width() * picture.height() > 8'000'000);
        QImage read = QImage::fromData(writePng(job, Progress::unwatched()));
        read.setColorSpace(picture.colorSpace());
        QCOMPARE(read.convertToFormat(picture.format()), picture);
    }

    void theVariablesPanelShowsWhatAStepChanged()
    {
        const Setup setup = padSetup("RRR/BBB");
        ExportJob job{.workbook = {{{.setup = setup}}},
                      .run = std::make_shared<const Run>(setup),
                      .panels = {"variables"}};
        const auto imageAt = [&](StepNumber step) {
            job.at = step;
            return imageOf(pictureOf(job), 1);
        };
        const StepNumber counting = job.run->find(Role::Count, 1)->begin + 3;
        QCOMPARE(imageAt(counting).size(), imageAt(0).size());
        QVERIFY(imageAt(counting) != imageAt(0));
    }

    void theLessonOnScreenBecomesAPageOrAHandout()
    {
        WindowDriver app;
        app.session().lessonFiles.start(builtInLessons().at(1));
        QTRY_VERIFY(app.session().lessons.lesson());
        exportLesson(app, "handout", "lesson.pdf");
        QCOMPARE(pagesIn(app.path("lesson.pdf")),
                 std::ssize(app.session().lessons.lesson()->pages));
        exportLesson(app, "html", "lesson.html");
        QVERIFY(contentsOf(app.path("lesson.html")).contains("<title>Rows and columns<"));

        app.giveFile(app.path("run.html"));
        app.exportAs("html");
        const QJsonObject recording = recordingIn(app.path("run.html"));
        QVERIFY(!recording.contains("pages"));
        QCOMPARE(recording["runs"][0]["start"].toInteger(), app.cursor().number());

        if (!hasTool("pdftotext"))
            QSKIP("there is no pdftotext");
        const QString first = pagesOfPdf(app.path("lesson.pdf")).first();
        QVERIFY2(first.contains("What will length reach, counting from D12? Your answer: __")
                     && first.contains("D12 is light."),
                 qPrintable(first));
    }

    void aWebPageHoldsThisWaveOrThisPhase()
    {
        WindowDriver app;
        Playhead &playhead = app.session().playhead;
        const Run &run = playhead.run();
        const Segment &count = *run.find(Role::Count, 2);
        const StepNumber now = count.begin + 2;
        playhead.seek(now);
        QCOMPARE(stepsInPageOf(app, "this phase"),
                 QList<StepNumber>({count.begin, count.end(), now}));
        QCOMPARE(stepsInPageOf(app, "this wave"),
                 QList<StepNumber>({run.startOf(2)->begin, run.startOf(3)->begin, now}));
        QCOMPARE(stepsInPageOf(app, "the whole run"), QList<StepNumber>({0, run.stepCount(), now}));
    }

    void thisWaveOfABoardJustDealtIsItsFirst()
    {
        WindowDriver app;
        app.run("deal");
        const Run &run = app.cursor().run();
        const Segment *second = run.startOf(2);
        const StepNumber start = run.startStep();
        QVERIFY(start > 0 && app.session().playhead.wave() == 1);
        QCOMPARE(stepsInPageOf(app, "this wave"),
                 QList<StepNumber>({start, second ? second->begin : run.stepCount(), start}));
    }

    void theDialogChoosesBetweenThisBoardAndAll()
    {
        WindowDriver app;
        app.document().reset(
            {{{.name = "A", .setup = padSetup("RRR")}, {.name = "B", .setup = padSetup("BBB")}}});
        for (const int scope : {0, 1}) {
            for (const QString key : {"cases", "json"}) {
                const QString path = app.path(QString("%1%2.json").arg(key).arg(scope));
                app.giveFile(path);
                app.exportAs(key, [scope](QWidget &dialog) {
                    dialog.findChild<QComboBox *>("export-boards")->setCurrentIndex(scope);
                });
                QVERIFY(contentsOf(path).contains("\"A\""));
                QCOMPARE(contentsOf(path).contains("\"B\""), scope == 1);
            }
        }
    }

    void aFileOfTestsIsWarnedOfLikeACopy()
    {
        WindowDriver app;
        app.document().reset({{{.name = "A", .setup = padSetup("RRR"), .expect = {.combos = 2}}}});
        copied(app, "pytest");
        QVERIFY(app.text("notice").contains("a correct program will fail"));
        app.giveFile(app.path("test_a.py"));
        app.exportAs("pytest");
        QVERIFY(app.text("notice").startsWith("Exported test_a.py."));
        QVERIFY(app.text("notice").contains("a correct program will fail"));
    }
};

COMBOSHEET_SUITE(ExportsTest)
#include "exports_test.moc"
