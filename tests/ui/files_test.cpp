#include "core/io/safe_save.h"
#include "tests/app/exported.h"
#include "tests/app/running.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/drawing/pictures/picture_formats.h"

#include <QClipboard>
#include <QDir>
#include <QImageReader>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QXmlStreamReader>

using namespace combosheet;
using namespace combosheet::test;

class FilesTest : public QObject
{
    Q_OBJECT

    static QDir recoveryFolder()
    {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                + "/recovery"};
    }

    static void exportFromWindow(WindowDriver &app, const QString &format, const QString &fileName)
    {
        app.giveFile(app.path(fileName));
        app.exportAs(format);
    }

    static Format formatNamed(const QString &key)
    {
        const std::vector<Format> formats = allFormats();
        return *std::ranges::find(formats, key, &Format::key);
    }

    static ExportJob jobOf(WindowDriver &app)
    {
        return {.workbook = app.document().workbook(), .run = app.cursor().sharedRun()};
    }

private slots:
    void aDocumentIsSavedAndReopenedWhole()
    {
        WindowDriver app;
        app.type("m");
        app.click("add-board");
        app.onDialog([](QWidget &dialog) {
            QTest::keyClicks(dialog.focusWidget(), "<b>R & D</b>");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        app.press("Ctrl+F2");
        app.press("Ctrl+E");
        app.find<QPlainTextEdit>("notes").setPlainText("=1+1");
        app.click("Compare");
        app.press("Shift+F9");
        app.giveFile(app.path("mine.json"));
        app.press("Ctrl+S");
        const Workbook saved = app.document().workbook();
        QVERIFY(!app.window().isWindowModified());

        app.press("Ctrl+N");
        QCOMPARE(app.document().workbook().boards.size(), 1);
        QCOMPARE(recentFiles(), QStringList(app.path("mine.json")));
        app.giveFile(app.path("mine.json"));
        app.press("Ctrl+O");
        QVERIFY(app.document().workbook() == saved);
        QCOMPARE(app.cursor().segment().phase, &Compare);
        QCOMPARE(app.document().board().name, "<b>R & D</b>");
    }

    void unsavedWorkIsAskedAboutAndAFailedSaveSaysWhy()
    {
        WindowDriver app;
        QDir(app.path("")).mkdir("gone");
        app.document().saveAs(app.path("gone/mine.json"));
        QDir(app.path("gone")).removeRecursively();
        app.type("m");
        app.answer("Cancel");
        QVERIFY(!app.window().close());
        app.answer("Save");
        QVERIFY(!app.window().close());
        QVERIFY(app.text("notice").contains("mine.json"));
        app.answer("Discard changes");
        QVERIFY(app.window().close());
    }

    void otherFilesJoinAsTabsAndBadOnesChangeNothing()
    {
        WindowDriver app;
        saveFile(app.path("bad.txt"), "RRRBGL\nBGLDH\nGLDHBG\n");
        app.giveFile(app.path("bad.txt"));
        app.run("open");
        QVERIFY(app.text("notice").contains("line 2", Qt::CaseInsensitive));
        QVERIFY(!app.document().isModified());

        saveFile(app.path("zero.csv"), "0,0,0\n1,2,3\n");
        app.onDialog([](QWidget &dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        app.dropFile(app.path("zero.csv"));
        app.settle();
        QCOMPARE(app.document().board().name, "zero");

        QApplication::clipboard()->setText("https://www.puyop.com/s/99");
        app.press("Ctrl+V");
        QVERIFY(app.board().endsWith("/..RRRR"));
        QCOMPARE(app.document().workbook().boards.size(), 3);
    }

    void severalBoardsOpenAsTabsNamedAfterTheirFile()
    {
        WindowDriver app;
        saveFile(app.path("games.txt"), "RRR/BGL\nBBB/RGL\nGGG/RBL\n");
        const auto names = [&] {
            QStringList all;
            for (const NamedBoard &board : app.document().workbook().boards)
                all << board.name;
            return all.join(", ");
        };
        app.giveFile(app.path("games.txt"));
        app.run("open");
        QCOMPARE(names(), "Example, games 1, games 2, games 3");
        QCOMPARE(app.board(), "RRR/BGL");
        app.session().files.openArgument(app.path("games.txt"), {});
        QCOMPARE(names(), "games 1, games 2, games 3");
    }

    void theStateOnScreenIsExported()
    {
        WindowDriver app;
        app.click("Drop_Combo");
        exportFromWindow(app, "txt", "state.txt");
        QVERIFY(contentsOf(app.path("state.txt")).replace('\r', "").contains("\n.....H\nD..R.H\n"));
        exportFromWindow(app, "csv", "state.csv");
        QVERIFY(contentsOf(app.path("state.csv")).contains("D,.,.,R,.,H"));
        exportFromWindow(app, "png", "state.png");
        const QImage picture(app.path("state.png"));
        QVERIFY(picture.width() > 1500);
        QCOMPARE(piecesIn(picture, Pad), "RBGLDH");
        app.press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->image().convertToFormat(picture.format()), picture);

        exportFromWindow(app, "numbered", "page.png");
        const qsizetype pages = std::ssize(app.cursor().run().segments()) + 1;
        QCOMPARE(QDir(app.path("")).entryList({"page-*.png"}).size(), pages);
        exportFromWindow(app, "pdf", "run.pdf");
        QCOMPARE(contentsOf(app.path("run.pdf")).count("/Type /Page\n"), pages);
    }

    void aCancelledExportLeavesNoFile()
    {
        WindowDriver app;
        ExportJob job = jobOf(app);
        job.pace = Pace::Step;
        for (const Format &format : {pngFormat(), formatNamed("pdf"), formatNamed("gif")}) {
            app.session().exports.fileJob().start(
                [&](Progress &progress) {
                    return exportToFile(format, job, app.path("run"), progress), 0;
                },
                [](int) {});
            QTRY_VERIFY_WITH_TIMEOUT(app.session().exports.fileJob().fraction() > 0
                                         || !format.missingPackage.isEmpty(),
                                     120'000);
            app.session().exports.fileJob().cancel();
            Job::joinAbandoned();
            QCOMPARE(QDir(app.path(""))
                         .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                     QStringList());
        }
    }

    void aGifHasAFrameAPhase()
    {
        if (!formatNamed("gif").missingPackage.isEmpty())
            QSKIP("built without libcgif");
        WindowDriver app;
        ExportJob job = jobOf(app);
        job.to = job.run->find(Role::Count, 1)->end();
        job.scale = 0.551; // An odd width, which a wrong row stride would shear.
        exportToFile(formatNamed("gif"), job, app.path("run.gif"), Progress::unwatched());
        QImageReader reader(app.path("run.gif"));
        QCOMPARE(reader.imageCount(), 5);
        const QImage frame = reader.read();
        QCOMPARE(frame.width(), 705);
        QCOMPARE(frame.pixelColor(frame.rect().bottomRight()), themeOf(ThemeId::Light).window);
    }

    void aNameStaysTextInSvg()
    {
        if (!formatNamed("svg").missingPackage.isEmpty())
            QSKIP("built without Qt SVG");
        WindowDriver app;
        ExportJob job = jobOf(app);
        job.workbook.boards.front().name = "</text><a>&\x01";
        QXmlStreamReader xml(formatNamed("svg").write(job, Progress::unwatched()).bytes);
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts << xml.readElementText();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(texts.contains("</text><a>&"));
    }

    void workLeftByACrashIsOfferedButAnOpenWindowsIsNot()
    {
        WindowDriver first;
        first.type("m");
        QTRY_COMPARE(recoveryFolder().entryList({"*.json"}).size(), 1);
        const QString live = recoveryFolder().entryInfoList({"*.json"}).first().filePath();
        {
            MainWindow second;
            second.offerRecovery();
            second.session().document.editSetup("Seed", [](Setup &setup) { setup.seed = 9; });
            QTRY_COMPARE(recoveryFolder().entryList({"*.json"}).size(), 2);
        }
        QCOMPARE(recoveryFolder().entryList({"*.json"}).size(), 1);

        // What a killed process leaves: the same file, with no living owner.
        QVERIFY(QFile::copy(live, recoveryFolder().filePath("killed.json")));
        MainWindow next;
        first.answer("Recover");
        next.offerRecovery();
        QVERIFY(next.session().document.workbook() == first.document().workbook());
        QVERIFY(next.isWindowModified());
        QVERIFY(!recoveryFolder().exists("killed.json"));
        first.answer("Discard changes");
        next.session().files.startNew();
        QVERIFY(!next.isWindowModified());
    }

    void theManualOpensInBothLanguagesAndItsLinksLeadSomewhere()
    {
        WindowDriver app;
        for (const char *language : {"language-en", "language-ja"}) {
            app.run(language);
            app.run("manual");
            auto &manual = app.find<QTextBrowser>("manual");
            QVERIFY(manual.toPlainText().contains("app/start"));
            manual.setSource(QUrl("qrc:/manual/resources/docs/reference/adapters.md#the-rules"));
            QCOMPARE(manual.cursorForPosition({40, 15}).block().text(), "The rules");
            manual.window()->close();
        }

        const QRegularExpression localLink(R"(\]\((?!http|#)([^)#]+))");
        QFileInfoList pages = QDir(":/manual/resources/docs").entryInfoList({"*.md"});
        QVERIFY(pages.size() > 5);
        for (const QFileInfo &page : pages << QFileInfo(":/manual/README.md")) {
            for (const QRegularExpressionMatch &link :
                 localLink.globalMatch(contentsOf(page.filePath())))
                QVERIFY2(QFile::exists(QDir::cleanPath(page.dir().filePath(link.captured(1)))),
                         qPrintable(page.fileName() + ": " + link.captured(1)));
        }
    }

    void codeAndABoardAreDroppedTogetherInEitherOrder()
    {
        WindowDriver app;
        saveFile(app.path("a.bas"), "Sub Count()\nEnd Sub\n");
        saveFile(app.path("b.txt"), "RRR/BGL\n");
        QMimeData files;
        files.setUrls(
            {QUrl::fromLocalFile(app.path("a.bas")), QUrl::fromLocalFile(app.path("b.txt"))});
        app.session().files.open(files);
        app.settle();
        QCOMPARE(app.document().board().name, "b");
        QVERIFY(app.session().playhead.code().isWatched());
    }
};

COMBOSHEET_SUITE(FilesTest)
#include "files_test.moc"
