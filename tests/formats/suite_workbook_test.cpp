#include "core/formats/workbooks/seal.h"
#include "core/formats/workbooks/xlsx_reader.h"
#include "core/formats/workbooks/xlsx_writer.h"
#include "core/formats/workbooks/zip_archive.h"
#include "core/io/safe_save.h"
#include "tests/app/running.h"
#include "tests/formats/exporting.h"
#include "tests/support/cases.h"
#include "tests/support/sample_suite.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// Every board in one workbook, and back again.
class SuiteWorkbookTest : public QObject
{
    Q_OBJECT

    static QByteArray xlsxOf(const Workbook &workbook)
    {
        return exportedAs("xlsx", {.workbook = workbook, .isOfAllBoards = true});
    }

private slots:
    void itOpensAgainAsTheSuite()
    {
        Workbook workbook = sampleSuite();
        workbook.boards[1].expect = {.score = 999'999'999'999, .final = Board({8, 2}, Orb::Red)};
        workbook.boards[5].expect.final = Board(Pad.defaultRules.size);
        const Reading reading = readBytes(xlsxOf(workbook));
        QCOMPARE(reading.notes, {});
        QVERIFY(reading.isSuite && !reading.isDocument);
        QVERIFY(reading.workbook == workbook);
    }

    void itsSealBreaksWhenAnyPartChanges()
    {
        const QByteArray ours = xlsxOf(sampleSuite());
        QVERIFY(hasUnbrokenSeal(ours));
        for (const char *part :
             {"xl/worksheets/sheet2.xml", "xl/comments1.xml", "docProps/custom.xml"})
            QVERIFY2(!hasUnbrokenSeal(ZipArchive(ours).withFile(part, "<other/>")), part);
        QVERIFY(!hasUnbrokenSeal("no workbook"));
    }

    void sheetsHaveNamesThatJapaneseExcelTakes()
    {
        Workbook workbook;
        for (const char *name : {"問1：何？", "火／水［上］＊", "履歴", "Q1", "Ｑ１"})
            workbook.boards.push_back({.name = name, .setup = padSetup()});
        QStringList tabs;
        for (const Worksheet &sheet : worksheetsOf(xlsxOf(workbook)))
            tabs << sheet.name;
        QCOMPARE(tabs,
                 QStringList({"Summary", "問1 何", "火 水 上", "履歴 (2)", "Q1", "Ｑ１ (2)"}));
        QVERIFY(readBytes(xlsxOf(workbook)).workbook == workbook);
    }

    // A board that is named 1.1 in Excel is stored with 17 digits.
    void aNumberIsReadAsExcelShowsIt()
    {
        const auto sheets =
            verbatimSheetsOf(contentsOf(sourcePath("tests/fixtures/workbooks/decimal.xlsx")));
        QCOMPARE(sheets.at(0).readCells({2, 1}).at(0), QStringList({"1.1", "1.1000000000000001"}));
    }

    void theOutputPathIsInUtf8WhateverWindowsCodePageIs()
    {
        const auto asOnWesternWindows = [](const QString &path) { return path.toLatin1(); };
        const auto [folder, file] = pathsForXlsxwriter("C:/Users/Zoë山田/Temp", asOnWesternWindows);
        QCOMPARE(folder, "C:/Users/Zo\xeb?"
                         "?/Temp");
        QCOMPARE(file, "C:/Users/Zoë山田/Temp/book.xlsx");
    }

    void notesThatAreCutShortAreNamed()
    {
        const QTemporaryDir folder;
        const QByteArray notes(40'000, 'n');
        saveFile(folder.filePath("long.json"),
                 R"({"boards": [{"name": "Long", "cells": "RRR", "notes": ")" + notes + R"("}]})");
        for (const QStringList &options : {QStringList(), QStringList("--all")}) {
            const Outcome outcome = runComboSheet(
                QStringList{"export", "long.json", "-o", "long.xlsx"} + options, {}, folder.path());
            QVERIFY2(outcome.errors.contains("were cut short: Long."), qPrintable(outcome.errors));
        }
    }

    void sheetsHaveNamesThatExcelTakes()
    {
        Workbook workbook;
        const QString longName = QString(30, 'x') + "😀";
        for (const QString &name :
             QStringList{"summary", "History", "a/b", "A?B", "'", longName, longName})
            workbook.boards.push_back({.name = name, .setup = padSetup()});
        const QByteArray bytes = xlsxOf(workbook);
        QStringList tabs;
        for (const Worksheet &sheet : worksheetsOf(bytes))
            tabs << sheet.name;
        QCOMPARE(tabs, QStringList({"Summary", "summary (2)", "History (2)", "a b", "A B (2)",
                                    "(2)", QString(30, 'x'), QString(27, 'x') + " (2)"}));
        QVERIFY(readBytes(bytes).workbook == workbook);
    }

    void aLongSuiteIsReadWhole()
    {
        Workbook workbook;
        for (int number = 0; number < 1100; ++number) // More than the rows searched for a board.
            workbook.boards.push_back({.name = "Same", .setup = padSetup("R"), .expect = {number}});
        QVERIFY(readBytes(xlsxOf(workbook)).workbook == workbook);
        workbook.boards.resize(5001, workbook.boards.front());
        QVERIFY_THROWS_EXCEPTION(Error, xlsxOf(workbook));
    }

    void itIsEditedInCalc()
    {
        const QString python = hasTool("soffice") ? pythonWith("uno") : QString();
        if (python.isEmpty())
            QSKIP("LibreOffice or python3-uno is not installed");
        const QTemporaryDir folder;
        std::vector<NamedBoard> boards = sampleSuite().boards;
        saveFile(folder.filePath("suite.xlsx"), xlsxOf({boards}));
        const Outcome outcome =
            runShell(QString("%1 -B '%2' edit suite.xlsx")
                         .arg(python, sourcePath("tests/code/suite_in_libreoffice.py")),
                     folder.path());
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));
        QVERIFY(readFile(folder.filePath("same.xlsx")).workbook.boards == boards);

        (*boards[0].setup.cells)[{0, 0}] = Orb::Red;
        boards[1].expect.combos = 42;
        boards[2].name = "Renamed";
        boards[4].name = "Named on the summary";
        NamedBoard copy = boards[5];
        copy.name = "Copy";
        const Reading edited = readFile(folder.filePath("edited.xlsx"));
        QVERIFY(edited.workbook.boards
                == std::vector(
                    {boards[6], boards[0], boards[1], boards[2], boards[4], boards[5], copy}));
        QCOMPARE(edited.notes.size(), 2);
        QVERIFY(edited.notes[0].contains("Scribbles") && edited.notes[1].contains("=1+1"));
        QVERIFY(outcomeOfReading(contentsOf(folder.filePath("spoilt.xlsx")))
                    .startsWith(R"(error: On the sheet "Renamed": Cell E10 is "oops")"));
    }
};

COMBOSHEET_SUITE(SuiteWorkbookTest)
#include "suite_workbook_test.moc"
