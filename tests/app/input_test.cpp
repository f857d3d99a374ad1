#include "core/io/code_pages.h"
#include "core/io/safe_save.h"
#include "tests/app/running.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// Every command reads its boards and its code in the same way.
class InputTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    Outcome shell(const QString &script, const QString &name, const QByteArray &bytes) const
    {
        saveFile(m_folder.filePath(name), bytes);
        return runShell(script, m_folder.path());
    }

private slots:
    void initTestCase()
    {
        if (!hasTool("sh"))
            QSKIP("there is no sh");
    }

    void casesAreReadLikeAnyBoards_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("boards");
        const QByteArray document = R"({"boards": [{"cells": "RRR"}, {"cells": "BBB"}]})";
        const QByteArray link = "https://pad.dawnglare.com/?height=3&width=3&patt=RRRBGLGLB\n";
        QTest::newRow("one field")
            << "--rules puyo" << QByteArray("......\n").repeated(10) + "RR....\nRR....\n"
            << 1;
        QTest::newRow("a board a line") << "" << QByteArray("RRR/BGL\n\n# two\nBBB/RGL\n") << 2;
        QTest::newRow("a document") << "" << document << 2;
        QTest::newRow("after spaces") << "" << QByteArray(40, ' ') + document << 2;
        QTest::newRow("links and rows") << "" << link + "BBB/RGL\n" + link << 3;
        QTest::newRow("two fields")
            << "" << QByteArray("# combosheet rules=puyo\nRR....\nRR....\n").repeated(2) << 2;
        QTest::newRow("another game")
            << "--rules pad"
            << "https://www.puyop.com/s/bkK\nRRR/BGL\n# combosheet rules=puyo\nRRYY/RROO\n" + link
            << 2;
    }

    void casesAreReadLikeAnyBoards()
    {
        QFETCH(QString, options);
        QFETCH(QByteArray, bytes);
        QFETCH(int, boards);
        for (const QString way :
             {"combosheet check --cases cases", "cat cases | combosheet check --cases -",
              "cat cases | combosheet check --cases /dev/stdin"}) {
            const Outcome outcome =
                shell(way + " --boards 0 " + options + " -- echo 1", "cases", bytes);
            QVERIFY2(
                outcome.output.contains(QString("Your boards that agree: %1 of %1").arg(boards)),
                qPrintable(way + outcome.output + outcome.errors));
        }
    }

    void textThatIsNotUnicodeIsReadInOneCodePage_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("codePage");
        QTest::newRow("English") << "LC_ALL=en_US.UTF-8 combosheet run"
                                 << "Z臧ler"
                                 << "CP932";
        QTest::newRow("German") << "LC_ALL=de_DE.UTF-8 combosheet run"
                                << "Zähler"
                                << "CP1252";
        QTest::newRow("Russian") << "LC_ALL=ru_RU.UTF-8 combosheet run"
                                 << "Zдhler"
                                 << "CP1251";
        QTest::newRow("named") << "combosheet run --encoding Windows-1252"
                               << "Zähler"
                               << "CP1252";
    }

    void textThatIsNotUnicodeIsReadInOneCodePage()
    {
        QFETCH(QString, command);
        QFETCH(QString, word);
        QFETCH(QString, codePage);
        const Outcome outcome = shell(command + " RGB --code mine.bas", "mine.bas",
                                      "Sub Wave_Start()\nDebug.Print \"Z\xe4hler\"\nEnd Sub");
        QVERIFY2(outcome.output.startsWith(word), qPrintable(outcome.output + outcome.errors));
        QVERIFY(outcome.errors.contains("code page " + codePage)
                && outcome.errors.contains("--encoding"));
    }

    void boardsAreReadInThatCodePageToo()
    {
        const QByteArray fire = "\x89\xce\x89\xce\x89\xce\n";
        QCOMPARE(shell("combosheet run fire", "fire", fire).errors.count("CP932"), 1);
        QCOMPARE(shell("combosheet batch fire", "fire", fire + fire).errors.count("CP932"), 1);
        QCOMPARE(shell("combosheet run fire", "fire", "火火火").errors, "");
        const Outcome unknown = runComboSheet({"run", "RRR", "--encoding", "klingon"});
        QVERIFY(unknown.exitCode == 2 && unknown.errors.contains("\"klingon\" is not a code page"));
    }

    void macrosFromAJapaneseMacAreRead() { QCOMPARE(fromCodePage("\x89\xa1", 10001), "横"); }

    void aPuzzledLinkKeepsItsSmallestGroup()
    {
        const QString link =
            "https://candyninja001.github.io/Puzzled/?height=3&width=4&patt=RRRRBBBGGLDL";
        QVERIFY(runComboSheet({"export", link + "&mincombo=3", "--format", "txt", "-o", "-"})
                    .output.contains("min-group=4"));
        QVERIFY(!runComboSheet({"export", link + "&mincombo=2", "--format", "txt", "-o", "-"})
                     .output.contains("min-group"));
    }
};

COMBOSHEET_SUITE(InputTest)
#include "input_test.moc"
