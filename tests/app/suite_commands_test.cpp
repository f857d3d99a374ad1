#include "core/document/json_document.h"
#include "core/io/safe_save.h"
#include "tests/app/exported.h"
#include "tests/app/running.h"
#include "tests/support/sample_suite.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// test, and export --all.
class SuiteCommandsTest : public QObject
{
    Q_OBJECT

    Outcome run(const QString &arguments, const QByteArray &input = {}) const
    {
        return runComboSheet(arguments.split(' '), input, m_folder.path());
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { saveFile(m_folder.filePath("suite.json"), writeDocument(sampleSuite())); }

    void eachBoardGetsALine()
    {
        const Outcome good = run("test suite.json");
        QCOMPARE(good.exitCode, 0);
        QCOMPARE(good.output.count('\n'), 7);
        QVERIFY(good.errors.contains("Agree: 4. Differ: 0. Nothing expected: 3."));
        QCOMPARE(run("test suite.json --board History").output,
                 "History | combos 1, chains 1, erased 3 | expected combos 1 | agrees\n");
    }

    void aDamagedDocumentDoesNotPass()
    {
        const Outcome outcome = run("test -", "// Mine\n" + writeDocument(sampleSuite()));
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.errors.contains("has no expected results"), qPrintable(outcome.errors));
    }

    void sharedOptionsApplyToEveryBoard()
    {
        const Outcome outcome = run("test suite.json --json --min-group 4");
        const QJsonDocument boards = QJsonDocument::fromJson(outcome.output.toUtf8());
        QCOMPARE(outcome.exitCode, 1);
        QCOMPARE(boards[1]["name"], sampleSuite().boards[1].name);
        QCOMPARE(boards[1]["agrees"], QJsonValue());
        QCOMPARE(boards[5]["agrees"], false);
        QCOMPARE(boards[5]["combos"], 0);
        QCOMPARE(boards[6]["agrees"], true);
    }

    void aDocumentsCodeIsWhatIsTested()
    {
        Workbook workbook = sampleSuite();
        workbook.code = {{"mine.bas", "Sub Count()\nx = 1 / 0\nEnd Sub\n"}};
        const Outcome stopped = run("test -", writeDocument(workbook));
        QCOMPARE(stopped.exitCode, 1);
        QCOMPARE(stopped.output.count("Count stopped in wave 1 (mine.bas, line 2)"), 6);
        QCOMPARE(stopped.output.count("Count stopped in chain 1 (mine.bas, line 2)"), 1);

        workbook.code = {{"mine.py", "def wave_start():\n    print(1)\n"}};
        QVERIFY(run("test -", writeDocument(workbook)).errors.contains("--allow-python"));
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        QCOMPARE(run("test - --allow-python", writeDocument(workbook)).exitCode, 0);
    }

    void allBoardsAreExportedOrANoteSaysSo()
    {
        QVERIFY(readDocument(run("export suite.json --all --format json -o -").output.toUtf8())
                == sampleSuite());
        QCOMPARE(run("export suite.json --all -o all.pdf").errors, "");
        QCOMPARE(contentsOf(m_folder.filePath("all.pdf")).count("/Type /Page\n"), 7);
        if (hasTool("pdftotext")) {
            const QStringList pages = pagesOfPdf(m_folder.filePath("all.pdf"));
            QVERIFY2(pages.first().contains(sampleSuite().boards.front().name),
                     qPrintable(pages.first()));
        }
        QVERIFY(run("export suite.json -o one.csv").errors.contains("one of 7 boards"));
        QCOMPARE(run("export suite.json -o copy.json").errors, "");
        QVERIFY(run("export suite.json --all --format vba-tests -o -")
                    .errors.contains("Some boards (1) were left out"));
        QVERIFY(run("export suite.json --all --format cases --min-group 4 -o -")
                    .errors.contains("a correct program will fail"));
    }

    void extensionsKeepTheirFormats()
    {
        for (const QString name : {"board.py", "board.cpp", "board.bas"}) {
            QCOMPARE(run("export RRR -o " + name).exitCode, 0);
            QVERIFY(contentsOf(m_folder.filePath(name)).contains("Top row first"));
            QVERIFY(run("export RRR --all -o " + name).errors.contains("holds one board"));
        }
    }

    void theInputIsNotWrittenOver()
    {
        QVERIFY(run("export suite.json --all --format cases -o suite.json")
                    .errors.contains("is also the input"));
    }

    void literalsWarnOfAFlawedMethod()
    {
        const Outcome arch = run("export RRR/R.R/R.R --grouping two-pass --format python -o -");
        QVERIFY(arch.output.contains("expected_combos = 2"));
        QVERIFY(arch.errors.contains("`two-pass` method, which makes mistakes"));
        QCOMPARE(run("export RRR --grouping two-pass --format python -o -").errors, "");
    }
};

COMBOSHEET_SUITE(SuiteCommandsTest)
#include "suite_commands_test.moc"
