#include "core/formats/catalog/reader.h"
#include "core/formats/workbooks/xlsx_writer.h"
#include "core/formats/workbooks/zip_archive.h"
#include "core/io/safe_save.h"
#include "tests/app/running.h"
#include "tests/support/cases.h"
#include "tests/support/sample_suite.h"
#include "tests/support/suite.h"
#include "tests/ui/window_driver.h"

#include <QMessageBox>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// A suite's workbook is opened, changed and saved like any document, and never at a loss.
class SuiteDocumentTest : public QObject
{
    Q_OBJECT

    static QString writeSuite(WindowDriver &app)
    {
        saveFile(app.path("suite.xlsx"),
                 writeXlsxSuite(sampleSuite().boards, Progress::unwatched()));
        return app.path("suite.xlsx");
    }

    static void openAndChange(WindowDriver &app, const QString &path)
    {
        app.session().files.open(path);
        app.settle();
        app.clickCell("D9");
        app.type("J");
    }

    static void expectQuestion(WindowDriver &app, const QString &words, const QString &answer)
    {
        app.onDialog([=](QWidget &dialog) {
            const QString question = static_cast<QMessageBox &>(dialog).text();
            clickButton(dialog, answer);
            QVERIFY2(question.contains(words), qPrintable(question));
        });
    }

private slots:
    void itIsSavedInPlaceAgainAndAgain()
    {
        WindowDriver app;
        const QString path = writeSuite(app);
        openAndChange(app, path);
        QVERIFY(app.window().windowTitle().startsWith("suite.xlsx"));
        for (const char *letter : {"P", "M"}) {
            app.type(letter);
            app.press("Ctrl+S");
            QVERIFY(!app.document().isModified());
        }
        const Reading saved = readFile(path);
        QVERIFY(saved.isSuite);
        QCOMPARE(saved.workbook.boards.size(), 7);
        QVERIFY(toLetters(*saved.setup().cells, Pad).starts_with("JPM"));
    }

    void codeIsNotDropped()
    {
        WindowDriver app;
        const QString path = writeSuite(app);
        const QByteArray before = contentsOf(path);
        openAndChange(app, path);
        app.run("code-new-vba");
        expectQuestion(app, "cannot hold your code", "Cancel");
        app.press("Ctrl+S");
        QVERIFY(app.document().isModified());

        expectQuestion(app, "cannot hold your code", "Save as a document…");
        app.giveFile(app.path("suite.json"));
        app.press("Ctrl+S");
        QCOMPARE(contentsOf(path), before);
        QCOMPARE(readFile(app.path("suite.json")).workbook.code.size(), 1);
    }

    void oneThatAnotherProgramHasSavedIsLeftAlone()
    {
        WindowDriver app;
        const QString path = writeSuite(app);
        const QByteArray theirs =
            ZipArchive(contentsOf(path)).withFile("xl/comments1.xml", "<comments/>");
        saveFile(path, theirs);
        openAndChange(app, path);
        expectQuestion(app, "Another program has saved suite.xlsx", "Save under another name…");
        app.giveFile(app.path("mine.xlsx"));
        app.press("Ctrl+S");
        QCOMPARE(contentsOf(path), theirs);
        QVERIFY(toLetters(*readFile(app.path("mine.xlsx")).setup().cells, Pad).starts_with("J"));
        QVERIFY(app.window().windowTitle().startsWith("mine.xlsx"));
    }
};

COMBOSHEET_SUITE(SuiteDocumentTest)
#include "suite_document_test.moc"
