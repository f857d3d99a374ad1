#include "core/engine/engine.h"
#include "core/formats/catalog/reader.h"
#include "core/model/random.h"
#include "tests/app/running.h"
#include "tests/support/lab_support.h"

#include <QTemporaryDir>

using namespace combosheet;
using namespace combosheet::test;

class LabCommandsTest : public QObject
{
    Q_OBJECT

    /// The arguments stand between bars, so that a condition needs no quotes.
    static Outcome run(const QString &arguments, const QByteArray &input = {})
    {
        return runComboSheet(arguments.split('|'), input);
    }

private slots:
    void batchAnswersLineForLineAndNamesOnlyTheBadOne()
    {
        const Outcome outcome = run("batch|-", "RRRBGL/BGLDHB/GLDHBG\n\n# a comment\n"
                                               "RRRBGL/BGLDH?/GLDHBG\nRRRBGL/BGL/GLDHBG\n"
                                               "# combosheet rules=puyo\nBBG.../RRRR..\n");
        QCOMPARE(outcome.output, "1\t1\t3\n\n\nerror\nerror\n\n1\t1\t4\t40\n");
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.errors.contains("Line 4: Cell I10 is \"?\""), qPrintable(outcome.errors));
        QVERIFY2(outcome.errors.contains("Line 5: Row 2 of the board has a width of 3"),
                 qPrintable(outcome.errors));
        QCOMPARE(outcome.errors.count("line 1"), 0);
    }

    void cleanLinesGiveWhatTheFullReaderGives_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("letters");
        QTest::addColumn<int>("rows");
        QTest::newRow("pad") << "" << QByteArray("RRRRBBBBGGGLDH.JP") << 5;
        QTest::newRow("puyo") << "|--rules|puyo" << QByteArray("RRBBGGYP.O") << 13;
        QTest::newRow("another size") << "|--size|7x6" << QByteArray("RBG") << 5;
        QTest::newRow("a flawed method") << "|--grouping|two-pass" << QByteArray("RB") << 5;
    }
    void cleanLinesGiveWhatTheFullReaderGives()
    {
        QFETCH(QString, options);
        QFETCH(QByteArray, letters);
        QFETCH(int, rows);
        Random random(5);
        QByteArray clean;
        QByteArray indented; // A space sends a line to the full reader.
        for (int count = 0; count < 2500; ++count) {
            QByteArray line;
            for (int cell = 0; cell < 6 * rows; ++cell) {
                if (cell > 0 && cell % 6 == 0 && count < 2000)
                    line += '/';
                line += letters[random.below(static_cast<int>(letters.size()))];
            }
            if (count % 1100 == 7)
                line[random.below(6 * rows)] = '?';
            line += count % 3 == 0 ? "\r\n" : "\n";
            clean += line;
            indented += ' ' + line;
        }
        const Outcome outcome = run("batch|-" + options, clean);
        QCOMPARE(outcome.output.count('\n'), 2500);
        QCOMPARE(outcome.output, run("batch|-" + options, indented).output);
    }

    void aBoardThatLooksLikeALinkIsABoard()
    {
        QCOMPARE(run("batch|-", "JRDL.JP/RRRBGLD\n").output, "1\t1\t3\n");
    }

    void aLinkInCapitalsIsStillALink()
    {
        QVERIFY(run("export|PUYOP.COM/s/999|-o|-").output.endsWith("RRRRRR\n"));
    }

    void theThreadCountChangesNoAnswer_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("batch") << "batch|-";
        QTest::newRow("find") << "find|--where|combos >= 6|--count|20|--seconds|200";
        QTest::newRow("find puyo")
            << "find|--rules|puyo|--where|chains >= 7|--count|5|--seconds|200";
        QTest::newRow("stats") << "stats|--boards|20000|--json";
        QTest::newRow("stats grouping") << "stats|--boards|3000|--colors|3|--grouping|two-pass";
        QTest::newRow("stats deal") << "stats|--boards|3000|--method|once";
    }
    void theThreadCountChangesNoAnswer()
    {
        QFETCH(QString, arguments);
        const QByteArray boards = arguments.startsWith("batch")
                                      ? run("find|--where|combos >= 1|--count|2000").output.toUtf8()
                                      : QByteArray();
        const Outcome alone = run(arguments + "|--threads|1", boards);
        QCOMPARE(alone.exitCode, 0);
        QVERIFY(!alone.output.isEmpty());
        for (const QString threads : {"2", "7"})
            QCOMPARE(run(arguments + "|--threads|" + threads, boards).output, alone.output);
    }

    void exitCodes_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        QTest::newRow("too rare") << "find|--where|combos > 99|--seconds|0.05" << 1
                                  << "found only 0 of 1";
        QTest::newRow("bad condition") << "find|--where|combos >= banana" << 2 << "olumn 11";
        QTest::newRow("no condition") << "find" << 2 << "--where";
        QTest::newRow("no boards") << "stats|--boards|0" << 2 << "--boards";
        QTest::newRow("bad threads") << "stats|--boards|9|--threads|many" << 2 << "--threads";
        QTest::newRow("no file") << "batch|no-such-file.txt" << 2 << "no-such-file.txt";
        QTest::newRow("no command") << "check" << 2 << "Name the program";
        QTest::newRow("no program") << "check|--|./no-such-program" << 2 << "Cannot start";
        QTest::newRow("no score") << "check|--expect|score|--|echo" << 2 << "score";
        QTest::newRow("bad judge") << "check|--judge|uva|--|echo" << 2 << "usaco-mooyo";
        QTest::newRow("bad header") << "check|--header|{n}|--|echo" << 2 << "--header has {n}";
    }
    void exitCodes()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Outcome outcome = run(arguments);
        QTEST(outcome.exitCode, "exitCode");
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QCOMPARE(outcome.output, QString());
    }

    void checkPassesOverTheOtherGamesBoards_data()
    {
        QTest::addColumn<QString>("script");
        const QString document = R"(echo '{"boards": [{"rules": "puyo", "cells": "YYYY.."},
            {"cells": "RRR/BGL", "skyfall": "on"}]}' >cases; combosheet check )";
        QTest::newRow("document") << document;
        QTest::newRow("document, game named") << document + "--rules pad ";
        QTest::newRow("lines, game named")
            << R"(printf 'RRR/BGL\nwww.puyop.com/s/99\n# combosheet rules=puyo\nYYYY..\n' >cases
                  combosheet check --rules pad )";
    }
    void checkPassesOverTheOtherGamesBoards()
    {
        if (!hasTool("sh"))
            QSKIP("there is no sh");
        QFETCH(QString, script);
        const QTemporaryDir folder;
        // It is right on the one pad board, so the first to fail is a tricky shape.
        const Outcome outcome = runShell(script + "--cases cases -- echo 1", folder.path());
        QVERIFY2(outcome.output.contains("a tricky shape"),
                 qPrintable(outcome.output + outcome.errors));
        QVERIFY(outcome.output.contains("passed before that: 1\n"));
        QVERIFY(outcome.errors.contains("because their game is not"));
        QCOMPARE(outcome.errors.contains("without their refill"), script.contains("skyfall"));
    }

    void checkSpeaksAProgramsOwnLetters()
    {
        if (!hasTool("cat"))
            QSKIP("there is no cat");
        // A program that changes nothing is right about the final board until something matches.
        const Outcome outcome = run("check|--letters|UVWXYZ|--expect|final|--|cat");
        QVERIFY2(outcome.output.contains("Cells that differ"), qPrintable(outcome.output));
        QVERIFY(outcome.output.contains("U U U") && !outcome.output.contains("before that: 0"));
    }

    void optionsOverrideAJudgeWhoseRunsLeaveNothingBehind()
    {
        if (!hasTool("sh"))
            QSKIP("there is no sh");
        const QTemporaryDir folder;
        const Outcome outcome =
            runShell("echo 'cp mooyomooyo.in mooyomooyo.out' >mine.sh; echo kept >mooyomooyo.in\n"
                     "combosheet check --judge usaco-mooyo --size 3x1 --min-group 3 --letters XY "
                     "--footer 'the end' -- sh mine.sh; cat mooyomooyo.*",
                     folder.path());
        QVERIFY2(
            outcome.output.contains("  1 3\n  XXX\n  the end\n\nExpected:\n  ...\nActual:\n  XXX"),
            qPrintable(outcome.output + outcome.errors));
        QVERIFY(outcome.output.endsWith("F9\nkept\n"));
    }

    void checkSavesTheSameFailureWithAnyThreadCount()
    {
        if (!hasTool("echo"))
            QSKIP("There is no echo program to check.");
        const QTemporaryDir folder;
        const QString path = folder.filePath("failing.json");
        const Outcome outcome = run("check|--threads|1|--save|" + path + "|--|echo|0");
        QCOMPARE(outcome.exitCode, 1);
        QCOMPARE(run("check|--threads|4|--|echo|0").output, outcome.output);

        const NamedBoard saved = readFile(path).workbook.boards.at(0);
        QVERIFY(saved.notes.startsWith(outcome.output));
        QCOMPARE(resolve(saved.setup).erased(), 3);
        QCOMPARE(saved.position.phase, "Count");
    }
};

COMBOSHEET_SUITE(LabCommandsTest)
#include "lab_commands_test.moc"
