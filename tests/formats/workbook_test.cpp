#include "core/formats/safe_save.h"
#include "core/formats/xlsx_reader.h"
#include "core/formats/zip_archive.h"
#include "tests/app/program.h"
#include "tests/formats/exporting.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <zip.h>

using namespace combosheet;
using namespace combosheet::test;

class WorkbookTest : public QObject
{
    Q_OBJECT

    static constexpr const char *LiveSheet = "xl/worksheets/sheet1.xml";

    static QString partOf(const QByteArray &workbook, const QString &name)
    {
        return QString::fromUtf8(ZipArchive(workbook).open(name)->readAll());
    }

    static QByteArray withPart(const QByteArray &workbook, const char *name, const QString &xml)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("edited.xlsx");
        saveFile(path, workbook);
        const QByteArray bytes = xml.toUtf8();
        zip_t *archive = zip_open(QFile::encodeName(path).constData(), 0, nullptr);
        zip_file_add(archive, name, zip_source_buffer(archive, bytes.constData(), bytes.size(), 0),
                     ZIP_FL_OVERWRITE);
        zip_close(archive);
        return contentsOf(path);
    }

    static QByteArray workbookOf(const Setup &setup)
    {
        return exportedAs("xlsx", exportJobFor(setup));
    }

    /// Someone else's workbook. Each cell is "ADDRESS=VALUE", and "$0" is shared string 0.
    static QByteArray foreignWorkbook(const QString &cells)
    {
        QString xml = "<worksheet><sheetData><row>";
        for (const QString &cell : cells.split(' ')) {
            QString value = cell.section('=', 1);
            QString content = "t='inlineStr'><is><t>%2</t></is>";
            if (value.startsWith('$'))
                content = "t='s'><v>%2</v>";
            else if (value.front().isDigit())
                content = "><v>%2</v>";
            xml +=
                ("<c r='%1' " + content + "</c>").arg(cell.section('=', 0, 0), value.remove('$'));
        }
        const QByteArray workbook =
            withPart(workbookOf(padSetup()), LiveSheet, xml + "</row></sheetData></worksheet>");
        return withPart(
            workbook, "xl/sharedStrings.xml",
            "<sst><si><r><t>回</t></r><r><t>復</t></r><rPh><t>カイフク</t></rPh></si></sst>");
    }

    /// Types another board over the Live sheet's, and leaves the stored results stale.
    static QByteArray withBoard(const QByteArray &workbook, const Board &board)
    {
        QString xml = partOf(workbook, LiveSheet);
        for (const Cell cell : readingOrder(board.size())) {
            const QString name = QString::fromStdString(nameOf(cell));
            const QString value = QString("><v>%1</v></c>").arg(valueOf(board[cell]));
            xml.replace(QRegularExpression(QString("(<c r=\"%1\"[^>]*)><v>\\d</v></c>").arg(name)),
                        "\\1" + (board[cell] == Orb::Empty ? "/>" : value));
        }
        return withPart(workbook, LiveSheet, xml);
    }

    static void compareMasks(const QByteArray &workbook, const Setup &setup)
    {
        QMap<int, QStringList> rows;
        for (const TextRow &row : readActiveSheet(workbook).rows)
            rows[row.line - 1] = row.cells;
        const Sheet expected = firstWaveSheet(setup);
        for (const Layer layer : {Layer::Horizontal, Layer::Vertical, Layer::Merged}) {
            for (const Cell cell : readingOrder(setup.rules.size)) {
                const Cell place = sheetCell(setup.rules, {layer, cell});
                QCOMPARE(rows[place.row].value(place.column),
                         QString::number(expected[layer][cell]));
            }
        }
    }

private slots:
    void storesTheEnginesResults()
    {
        const QByteArray workbook = workbookOf(padSetup());
        compareMasks(workbook, padSetup());
        const QString xml = partOf(workbook, LiveSheet);
        QCOMPARE(xml.count("<f>"), 3 * 30);
        QVERIFY(xml.contains("<conditionalFormatting sqref=\"D9:I13\""));
        QVERIFY(xml.contains("<dataValidation type=\"whole\""));
    }

    void usersTextIsNoFormula()
    {
        ExportJob job = exportJobFor(puyoSetup());
        job.workbook.boards[0].name = "=1+1";
        job.workbook.boards[0].notes = "# combosheet size=1x1\n\x01<b>";
        const QByteArray workbook = exportedAs("xlsx", job);
        QVERIFY(!partOf(workbook, LiveSheet).contains("<f>"));
        QVERIFY(partOf(workbook, "xl/sharedStrings.xml").contains("<t>=1+1</t>"));
        QVERIFY(readBytes(workbook).setup() == puyoSetup());
    }

    void opensOnTheSnapshotInMidRun()
    {
        ExportJob job = exportJobFor(padSetup("BGL/RRR"));
        job.at = job.run->stepCount();
        const QByteArray workbook = exportedAs("xlsx", job);
        QVERIFY(partOf(workbook, "xl/workbook.xml").contains("activeTab=\"1\""));
        QCOMPARE(outcomeOfReading(workbook), ".../BGL");
        const QString onRun =
            partOf(workbook, "xl/workbook.xml").replace("activeTab=\"1\"", "activeTab=\"2\"");
        QCOMPARE(outcomeOfReading(withPart(workbook, "xl/workbook.xml", onRun)), "BGL/RRR");
    }

    void readsOtherWorkbooks()
    {
        const auto read = [](const QString &cells, const QString &options = {}) {
            return outcomeOfReading(foreignWorkbook(cells), options);
        };
        QCOMPARE(read("A1=Homework B3=1 C3=fire D3=$0 B4=2 D4=3 B6=5 C6=5"), "RRH/B.G");
        QCOMPARE(read("A1=RRR A2=BGL"), "RRR/BGL");
        QCOMPARE(read("C1=Y B2=R C2=R", "rules=puyo"), "..Y.../.RR...");
        QCOMPARE(read("A1=Title D9=1 E9=6 K9=2"), "RH..../....../....../....../......");
        QVERIFY(read("A1=1 B1=1 C1=x A2=2 B2=2 C2=y").contains("\"x\""));
        QVERIFY(read("A1=1 B1=$7").contains("damaged"));
    }

    void refusesDamageAndBombs()
    {
        QByteArray workbook = workbookOf(padSetup());
        QVERIFY(outcomeOfReading(workbook.left(2000)).contains("damaged"));
        QVERIFY(
            outcomeOfReading(withPart(workbook, LiveSheet, "<a><b></a>")).contains("sheet1.xml"));
        QVERIFY(
            outcomeOfReading(withPart(workbook, LiveSheet, "<!DOCTYPE a []><a/>")).contains("DTD"));
        constexpr int TopByteOfSize = 27; // In an entry of the zip's directory.
        workbook[workbook.indexOf("PK\1\2") + TopByteOfSize] = 7;
        QVERIFY(outcomeOfReading(workbook).contains("100 MiB"));
    }

    void calcRecalculatesAnEditedBoard()
    {
        if (!hasTool("soffice"))
            QSKIP("LibreOffice is not installed");
        const QTemporaryDir folder;
        // Without this setting, Calc keeps the stored results.
        QDir(folder.path()).mkpath("profile/user");
        saveFile(folder.filePath("profile/user/registrymodifications.xcu"),
                 "<oor:items xmlns:oor='http://openoffice.org/2001/registry'>"
                 "<item oor:path='/org.openoffice.Office.Calc/Formula/Load'>"
                 "<prop oor:name='OOXMLRecalcMode' oor:op='fuse'><value>0</value></prop>"
                 "</item></oor:items>");
        std::vector<Setup> edits;
        Random random(1);
        for (const Size size : {Size{6, 5}, {5, 4}, {7, 6}, {1, 5}, {2, 2}, {30, 4}}) {
            Board board(size);
            for (const Cell cell : readingOrder(size))
                board[cell] =
                    std::array{Orb::Empty, Orb::Red, Orb::Red, Orb::Mortal}[random.below(4)];
            const QByteArray exported =
                workbookOf(Setup::typed(GameId::Pad, Board(size, Orb::Blue)));
            saveFile(folder.filePath(QString("%1.xlsx").arg(edits.size())),
                     withBoard(exported, board));
            edits.push_back(Setup::typed(GameId::Pad, board));
        }
        const Outcome outcome = runShell("soffice \"-env:UserInstallation=file://$PWD/profile\" "
                                         "--headless --convert-to xlsx --outdir saved *.xlsx",
                                         folder.path());
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));
        for (std::size_t index = 0; index < edits.size(); ++index) {
            const QByteArray saved =
                contentsOf(folder.filePath(QString("saved/%1.xlsx").arg(index)));
            QVERIFY(readBytes(saved).setup() == edits[index]);
            compareMasks(saved, edits[index]);
        }
    }
};

COMBOSHEET_SUITE(WorkbookTest)
#include "workbook_test.moc"
