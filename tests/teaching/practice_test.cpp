#include "core/engine/engine.h"
#include "core/io/safe_save.h"
#include "core/teaching/practice_board.h"
#include "tests/app/exported.h"
#include "tests/app/running.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class PracticeTest : public QObject
{
    Q_OBJECT

private slots:
    void aLevelSetsTheNumberOfCombos()
    {
        for (const Game *game : games()) {
            for (Seed seed = 1; seed <= 3; ++seed) {
                const auto combosAt = [&](Difficulty difficulty) {
                    return resolve(practiceSetup(Setup::defaults(*game), seed, difficulty), 1)
                        .combos();
                };
                QCOMPARE(combosAt(Difficulty::Easy), 1);
                QVERIFY(combosAt(Difficulty::Hard) >= 3);
            }
        }
    }

    void aWorksheetTakesOwnBoardsAndPutsItsKeyApart()
    {
        const QTemporaryDir folder;
        const auto pagesOf = [&](const char *name) {
            return contentsOf(folder.filePath(name)).count("/Type /Page\n");
        };
        saveFile(folder.filePath("b.txt"), "RRR/\nBBB/\nGGG/\n");
        const auto exitCodeWith = [&](const QString &options) {
            const QString command = "worksheet --cases b.txt -o w.pdf " + options;
            return runComboSheet(command.trimmed().split(' '), {}, folder.path()).exitCode;
        };
        QCOMPARE(exitCodeWith({}), 0);
        QCOMPARE(pagesOf("w.pdf"), 4);
        QCOMPARE(exitCodeWith("--key k.pdf --layers count,fall"), 0);
        QCOMPARE(pagesOf("w.pdf"), 2);
        QCOMPARE(pagesOf("k.pdf"), 2);
        for (const char *wrong :
             {"--key ./w.pdf", "--key b.txt", "--layers group", "--level medium"})
            QCOMPARE(exitCodeWith(wrong), 2);
    }

    void theKeyHasTheAnswersAndTheWorksheetHasNone()
    {
        if (!hasTool("pdftotext"))
            QSKIP("there is no pdftotext");
        const QTemporaryDir folder;
        saveFile(folder.filePath("b.txt"), "RRRB/GBGB/GGGB\n");
        const QString command =
            "worksheet --cases b.txt -o w.pdf --key k.pdf --layers horizontal,count";
        QCOMPARE(runComboSheet(command.split(' '), {}, folder.path()).exitCode, 0);

        // A grid is printed as its title, its columns, its rows, and then the cells that are
        // filled.
        const QString horizontal = "Horizontal D E F G 13 14 15 ";
        const QString count = "Count D E F G 25 26 27";
        const QString tasks = pagesOfPdf(folder.filePath("w.pdf")).join('\n');
        QVERIFY2(tasks.endsWith(horizontal + count), qPrintable(tasks));
        const QString key = pagesOfPdf(folder.filePath("k.pdf")).join('\n');
        QVERIFY2(key.endsWith(horizontal + "10 10 10 30 30 30 " + count + " 3 3 3 2 2 1 1 1 2"),
                 qPrintable(key));
    }

    void aWorksheetShowsTheBoardOfItsSeed()
    {
        if (!hasTool("pdftotext"))
            QSKIP("there is no pdftotext");
        const QTemporaryDir folder;
        const QString command = "worksheet --seed 5 --count 1 -o w.pdf --key k.pdf --layers count";
        QCOMPARE(runComboSheet(command.split(' '), {}, folder.path()).exitCode, 0);

        const Sheet sheet = firstWaveSheet(practiceSetup(Setup::defaults(Pad), 5));
        QString numbers = "33 34 35 36 37";
        for (const Cell cell : readingOrder(sheet.size())) {
            if (const int combo = sheet[{&CountLayer, cell}])
                numbers += QString(" %1").arg(combo);
        }
        const QString key = pagesOfPdf(folder.filePath("k.pdf")).join('\n');
        QVERIFY2(key.contains("Seed 5") && key.endsWith(numbers), qPrintable(key));
    }
};

COMBOSHEET_SUITE(PracticeTest)
#include "practice_test.moc"
