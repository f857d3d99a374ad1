#include "core/formats/workbooks/xlsx_reader.h"
#include "core/formats/workbooks/zip_archive.h"
#include "core/io/safe_save.h"
#include "tests/app/running.h"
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
            if (value.startsWith("SUM"))
                content = "><f>%2</f><v>3</v>";
            else if (value.startsWith('$'))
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
        const QList<QStringList> rows = worksheetsOf(workbook).front().readCells();
        const Sheet expected = firstWaveSheet(setup);
        for (const Layer *layer : setup.rules.game->layers) {
            if (!layer->isMask())
                continue;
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
        QCOMPARE(read("A1=Title D9=1 E9=6 K9=2"), "RH");
        QVERIFY(read("A1=1 B1=1 C1=x A2=2 B2=2 C2=y").contains("\"x\""));
        QVERIFY(read("A1=1 B1=$7").contains("damaged"));
    }

    void findsTheBoardAtD9_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("expected");
        const auto block = [](char column, int row, const QString &digits) {
            QStringList cells;
            for (const QString &line : digits.split('/')) {
                for (int index = 0; index < line.size(); ++index)
                    cells
                        << QString("%1%2=%3").arg(QChar(column + index)).arg(row).arg(line[index]);
                ++row;
            }
            return cells.join(' ');
        };
        const QString small = block('D', 9, "111/236");
        QTest::newRow("whole rectangle")
            << block('D', 9, "11123/23456/23456/11123") << "RRRBG/BGLDH/BGLDH/RRRBG";
        QTest::newRow("numbered") << block('D', 8, "123") + ' ' + block('C', 9, "9111") + " C10=10 "
                                         + block('D', 10, "236")
                                  << "RRR/BGH";
        QTest::newRow("count above") << "D8=4 " + small << "RRR/BGH";
        QTest::newRow("labels") << "B9=Score " + small + " G9=top G10=bottom D11=Horizontal"
                                << "RRR/BGH";
        QTest::newRow("totals") << small + " G9=SUM(D9:F9) G10=SUM(D10:F10) D11=21 E11=14 F11=17"
                                << "RRR/BGH";
        QTest::newRow("covered") << block('B', 7, "1144/2255/3361/4461") << "RRLL/BBDD/GGHR/LLHR";
        QTest::newRow("a row higher") << block('D', 8, "512/111/236") << "DRB/RRR/BGH";
        QTest::newRow("numbered elsewhere")
            << block('B', 2, "12345/11123/23456/23456/11123") << "RRRBG/BGLDH/BGLDH/RRRBG";
        QTest::newRow("under its heading") << "F11=Board " + block('F', 12, "111/236") << "RRR/BGH";
        QTest::newRow("slip") << block('D', 9, "111/2x6")
                              << "error: On the sheet \"Live\": Cell E10 is";
        QTest::newRow("slip elsewhere")
            << block('K', 3, "111/2x6") << "error: On the sheet \"Live\": Cell L4 is";
        QTest::newRow("note beside") << "A2=#mine " + block('B', 1, "111/236/451") << "RRR/BGH/LDR";
    }

    void findsTheBoardAtD9()
    {
        QFETCH(QString, cells);
        QFETCH(QString, expected);
        const QString outcome = outcomeOfReading(foreignWorkbook(cells));
        QCOMPARE(expected.startsWith("error") ? outcome.left(expected.size()) : outcome, expected);
    }

    void findsTheWorkbookPartByItsRelation()
    {
        QByteArray workbook = workbookOf(padSetup("RRR/BGH"));
        workbook = withPart(workbook, "xl/book.xml", partOf(workbook, "xl/workbook.xml"));
        workbook = withPart(workbook, "xl/_rels/book.xml.rels",
                            partOf(workbook, "xl/_rels/workbook.xml.rels"));
        workbook = withPart(workbook, "_rels/.rels",
                            partOf(workbook, "_rels/.rels").replace("workbook.xml", "book.xml"));
        QCOMPARE(outcomeOfReading(withPart(workbook, "xl/workbook.xml", "<a/>")), "RRR/BGH");
    }

    void anyNameGivesWellFormedXml()
    {
        ExportJob job = exportJobFor(padSetup());
        job.workbook.boards[0].name = QString("a") + QChar(0xfffe) + QChar(0) + "_x0041_";
        const QByteArray workbook = exportedAs("xlsx", job);
        QVERIFY(partOf(workbook, "xl/sharedStrings.xml").contains("a_xFFFE__x0000__x005F_x0041_"));
        QVERIFY(readBytes(workbook).setup() == padSetup());
    }

    void numbersHaveAPointInEveryLocale()
    {
        const QTemporaryDir folder;
        if (!hasTool("localedef")
            || runShell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8", folder.path()).exitCode != 0)
            QSKIP("the locale de_DE cannot be made");
        runShell("LOCPATH=$PWD LC_ALL=de_DE.UTF-8 combosheet export RRR -o b.xlsx", folder.path());
        QVERIFY(partOf(contentsOf(folder.filePath("b.xlsx")), LiveSheet).contains("left=\"0.7\""));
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
        const std::pair<const Game *, Size> kinds[] = {
            {&Pad, {6, 5}},       {&Pad, {5, 4}},      {&Pad, {7, 6}},    {&Pad, {1, 5}},
            {&Pad, {2, 2}},       {&Pad, {30, 4}},     {&Match3, {8, 8}}, {&Diagonals, {8, 8}},
            {&Diagonals, {2, 5}}, {&Squares, {12, 12}}};
        for (const auto &[game, size] : kinds) {
            Board board(size);
            for (const Cell cell : readingOrder(size))
                board[cell] = std::array{Orb::Empty, Orb::Red, Orb::Red, Mortal}[random.below(4)];
            const QByteArray exported = workbookOf(Setup::typed(*game, Board(size, Orb::Blue)));
            saveFile(folder.filePath(QString("%1.xlsx").arg(edits.size())),
                     withBoard(exported, board));
            edits.push_back(Setup::typed(*game, board));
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
