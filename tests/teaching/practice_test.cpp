#include "core/engine/engine.h"
#include "core/io/safe_save.h"
#include "core/teaching/practice_board.h"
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
};

COMBOSHEET_SUITE(PracticeTest)
#include "practice_test.moc"
