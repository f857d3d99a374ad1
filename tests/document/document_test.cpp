#include "core/document/json_document.h"
#include "core/formats/text/clipboard_text.h"
#include "tests/app/running.h"
#include "tests/formats/exporting.h"
#include "tests/support/boards.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class DocumentTest : public QObject
{
    Q_OBJECT

private slots:
    /// Every release must open this file as it is. Never regenerate it.
    void opensVersion1()
    {
        const Workbook workbook =
            readDocument(contentsOf(sourcePath("tests/fixtures/version1.json")));
        NamedBoard first{"Two waves",
                         padSetup(),
                         {1, "Count", 12},
                         {{&DropCombo},
                          {"queue.start", {}, false},
                          {Address{&MergedLayer, {1, 1}}, "wave >= 2"}},
                         "=1+1\n<b>Not bold</b>"};
        first.setup.rules = {.colors = 5,
                             .minGroup = 4,
                             .skyfall = Skyfall::Queue,
                             .queue = {Orb::Purple, Orb::Purple, Orb::Purple, Heal}};
        first.setup.methods = {"avoid", "stack", "two-pass"};
        first.setup.seed = 4294967295;
        first.setup.move = {{0, 0}, {0, 1}, {1, 2}};
        first.setup.stats = {1, 2, 3, 4, 5, 6};
        QCOMPARE(workbook.boards.size(), 3U);
        QCOMPARE(workbook.current, 1);
        QVERIFY(workbook.boards[0] == first);
        QVERIFY(workbook.boards[1].setup.isDealt());
        QCOMPARE(workbook.boards[1].position.step, Position::PhaseEnd);
        QCOMPARE(workbook.boards[2].name, "連鎖");
        QVERIFY(workbook.boards[2].setup.methods.passes == 3);
        QVERIFY(readDocument(writeDocument(workbook)) == workbook);
    }

    /// Nor this one.
    void opensVersion2()
    {
        Workbook workbook = readDocument(contentsOf(sourcePath("tests/fixtures/version2.json")));
        const SourceFile code{"mine.bas", "Sub Combo_Wide()\n    ' 横の並び\n"
                                          "    [D11:F11].Value = 10\nEnd Sub\n"};
        QVERIFY(workbook.code == std::vector{code});
        QVERIFY(readDocument(writeDocument(workbook)) == workbook);
        QVERIFY(writeDocument(workbook).contains("\"version\": 2"));
        workbook.code.clear();
        QVERIFY(writeDocument(workbook).contains("\"version\": 2"));

        const Workbook old = readDocument(R"({"version": 1, "code": "A-17", "boards": [{}]})");
        QVERIFY(old.code.empty() && writeDocument(old).contains("A-17"));
        QVERIFY(readDocument(writeDocument(old)) == old);
    }

    void missingFieldsHaveDefaults()
    {
        const Reading reading =
            readText(R"({"lesson": 1, "boards": [{"rules": "puyo", "cells": "RRYY../BBBB.."}]})");
        QVERIFY(reading.isDocument);
        QVERIFY(reading.setup() == puyoSetup("RRYY../BBBB.."));
        QCOMPARE(reading.workbook.boards[0].name, "Board 1");
    }

    void rowsMayBeTypedWithSpacesAroundAndAtFullWidth()
    {
        const Reading reading =
            readText(R"({"boards": [{"rules": "puyo", "cells": " ＲＲＹＹ．． / BBBB.."}]})");
        QVERIFY(reading.setup() == puyoSetup("RRYY../BBBB.."));
    }

    void unknownKeysAreKeptAndNamed()
    {
        const Reading reading = readText(R"({"author": {"id": [7]}, "boards": [{"cells": "RRR"},
            {"cell": "RRR", "min_group": 4, "breakpoints": [{"cell": "D9", "conditon": ""}]}]})");
        const QString notes = reading.notes.join('\n');
        QCOMPARE(reading.notes.size(), 4);
        for (const char *pattern : {R"("cell" in board 2.*"cells")", R"("min_group".*"min-group")",
                                    R"("conditon".*"condition")", R"("author" in the document)"})
            QVERIFY2(notes.contains(QRegularExpression(pattern)), pattern);

        const QJsonDocument saved = QJsonDocument::fromJson(writeDocument(reading.workbook));
        QCOMPARE(saved["author"]["id"][0].toInt(), 7);
        QCOMPARE(saved["boards"][1]["min_group"].toInt(), 4);
        QCOMPARE(readFile(sourcePath("tests/fixtures/version1.json")).notes.size(), 0);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow(R"({"version": 3, "boards": [{}]})") << "version 3";
        QTest::newRow(R"({"boards": [{}], "code": [{"name": "../a.py", "text": ""}]})")
            << "without a folder";
        QTest::newRow(R"({"combos": 1})") << "no \"boards\"";
        QTest::newRow("{\n\"boards\": [}") << "line 2";
        QTest::newRow(R"({"boards": [{}], "current": 1})") << "current";
        QTest::newRow(R"({"boards": [{}, {"seed": 1.5}]})") << "board 2 of the document: seed";
        QTest::newRow(R"({"boards": [{"cells": "RRX"}]})") << "F9";
        QTest::newRow(R"({"boards": [{"stats": [1]}]})") << "six numbers";
        QTest::newRow(R"({"boards": [{"breakpoints": [{"cell": "A1"}]}]})") << "A1";
    }

    void refuses()
    {
        QFETCH(QString, cause);
        const QString outcome = outcomeOfReading(QTest::currentDataTag());
        QVERIFY2(outcome.contains(cause), qPrintable(outcome));
    }

    void neverWritesWhatItCannotOpen()
    {
        Workbook workbook = exportJobFor(padSetup()).workbook;
        workbook.boards[0].breakpoints = {{Address{&MembersLayer, {20, 20}}}};
        QVERIFY(readDocument(writeDocument(workbook)).boards[0].breakpoints.empty());
        workbook.boards[0].notes.fill('x', 16'000'000);
        QVERIFY(readBytes(writeDocument(workbook)).workbook.boards[0].notes.size() == 16'000'000);
        workbook.boards[0].notes.fill('x', 17'000'000);
        QVERIFY_THROWS_EXCEPTION(Error, writeDocument(workbook));
    }

    void sheetHasEachLayerAtItsAddress()
    {
        ExportJob job = exportJobFor(padSetup());
        job.at = job.run->find(Role::Count, 1)->end();
        job.layers = true;
        const QList<QByteArray> lines = exportedAs("csv", job).split('\n');
        QCOMPARE(lines[9 - 1], ",,,D,D,B,R,H,H\r");
        QCOMPARE(lines[18 - 1], ",,,40,40,40,2,2,1\r");
        QCOMPARE(lines[37 - 1], ",,,,,1,1,1,\r");
    }

    void linksHaveEachSitesForm()
    {
        const ExportJob pad = exportJobFor(padSetup("RBGLDH/JPRRRR/RRRRRR/RRRRRR/RRRRRR"));
        QVERIFY(exportedAs("dawnglare", pad).contains("/?height=5&width=6&patt=RBGLDHJPRR"));
        QVERIFY(exportedAs("theory-maker", pad)
                    .endsWith("layout=021345760000000000000000000000&route=05,\n"));
        const ExportJob puyo = exportJobFor(puyoSetup("RBGYPO"));
        QCOMPARE(exportedAs("puyop", puyo), "https://www.puyop.com/s/bkK\n");
        QCOMPARE(exportedAs("ishikawa", puyo), "https://ishikawapuyo.net/simu/pe.html?bkK\n");
        QCOMPARE(exportedAs("nexus", puyo),
                 "https://puyonexus.com/chainsim/?w=6&h=12&chain=457681\n");
        QVERIFY_THROWS_EXCEPTION(Error, exportedAs("nexus", pad));
    }

    void nexusLinksHoldOnlyWhatTheSiteDoes()
    {
        Setup setup = puyoSetup("RRRR..");
        setup.rules.hiddenRows = 0;
        const ExportJob job = exportJobFor(setup);
        QCOMPARE(exportedAs("nexus", job),
                 "https://puyonexus.com/chainsim/?w=6&h=13&chain=444400\n");
        QVERIFY(coreFormats().back().write(job, Progress::unwatched()).note.contains("hidden row"));
        for (const Size size : {Size{2, 13}, {17, 13}, {6, 6}, {6, 28}})
            QVERIFY_THROWS_EXCEPTION(
                Error, exportedAs("nexus", exportJobFor(Setup::typed(Puyo, Board(size)))));
    }

    void vbaLinesAreShortEnough()
    {
        Setup setup = padSetup();
        setup.rules.skyfall = Skyfall::Queue;
        setup.rules.queue.assign(2000, Mortal);
        const QByteArray module = exportedAs("vba", exportJobFor(setup));
        QCOMPARE(module.count('M'), 2000);
        for (const QByteArray &line : module.split('\n'))
            QVERIFY(line.size() <= 1023);
    }

    void exportedCodeOpensAgain()
    {
        for (const char *format : {"cpp", "python", "vba"}) {
            for (const Setup &setup : {padSetup(), puyoSetup()})
                QVERIFY2(readBytes(exportedAs(format, exportJobFor(setup))).setup() == setup,
                         format);
        }
    }

    void copiedTextStaysText()
    {
        QCOMPARE(rangeAsTsv({{"1", "", "-2"}, {"=A1", "a\"b", "x"}}),
                 "1\t\t-2\n'=A1\t\"a\"\"b\"\tx\n");
        QVERIFY(
            rangeAsHtml({{{"<b>", 0xff102030}}}).contains("bgcolor=\"#102030\">&lt;b&gt;</td>"));
    }
};

COMBOSHEET_SUITE(DocumentTest)
#include "document_test.moc"
