#include "core/formats/workbooks/xlsx_reader.h"
#include "core/formats/workbooks/xlsx_writer.h"
#include "core/io/tr.h"
#include "tests/formats/exporting.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>
#include <rapidcheck.h>

using namespace combosheet;
using namespace combosheet::test;

class FormatProperties : public QObject
{
    Q_OBJECT

    static int within(Limits limits)
    {
        return *rc::gen::resize(100, rc::gen::inRange(limits.least, limits.most + 1));
    }

    static bool coin() { return within({0, 1}) == 1; }

    /// From full to empty, often with whole rows or left columns empty.
    static Setup setupWithHoles(const Game &game, Size size)
    {
        Board board(size);
        const int holesInTen = within({0, 10});
        const int emptyColumns = coin() ? 0 : within({0, 4});
        const int emptyTop = coin() ? 0 : within({0, size.rows});
        const int emptyRow = within({0, size.rows});
        Random random(within({0, 1'000'000}));
        for (const Cell cell : readingOrder(size)) {
            if (random.below(10) >= holesInTen && cell.column >= emptyColumns
                && cell.row >= emptyTop && cell.row != emptyRow)
                board[cell] =
                    game.orbs[1 + random.below(static_cast<int>(game.orbs.size()) - 1)].orb;
        }
        return Setup::typed(game, board);
    }

    static Setup variedSetup()
    {
        const Game &game = coin() ? Pad : Puyo;
        const Limits side{1, within({0, 9}) == 0 ? Size::MaxSide : 13};
        Setup setup = setupWithHoles(game, {within(side), within(side)});
        setup.seed = *rc::gen::arbitrary<Seed>();
        setup.rules.colors = within(game.colors);
        setup.rules.minGroup = within(game.minGroup);
        setup.rules.hiddenRows = std::min(within(game.hiddenRows), setup.rules.size.rows - 1);
        if (coin()) {
            setup.rules.skyfall = Skyfall::Queue;
            setup.rules.queue = {Jammer, Orb::Red};
        }
        setup.methods.grouping = (*rc::gen::elementOf(allMethods(&Methods::grouping)))->key;
        if (coin())
            setup.methods.passes = within({1, 20});
        if (phaseFor(game, Role::Move) && setup.rules.size.rows > 1 && coin())
            setup.move = {{0, 0}, {1, 0}};
        return setup;
    }

    static bool roundTrips(const QString &format)
    {
        return rc::check([&] {
            ExportJob job = exportJobFor(variedSetup());
            job.layers = coin();
            job.digits = coin();
            if (format != "json" && coin())
                job.at = within({0, static_cast<int>(job.run->stepCount())});
            const QByteArray bytes = exportedAs(format, job);
            RC_LOG() << (format == "xlsx" ? exportedAs("txt", job) : bytes).toStdString();
            RC_ASSERT(readBytes(bytes).setup() == job.setup());
        });
    }

private slots:
    void json() { QVERIFY(roundTrips("json")); }
    void txt() { QVERIFY(roundTrips("txt")); }
    void csv() { QVERIFY(roundTrips("csv")); }
    void tsv() { QVERIFY(roundTrips("tsv")); }

    void xlsx()
    {
        if (!(xlsxReaderMissingPackage() + xlsxWriterMissingPackage()).isEmpty())
            QSKIP("built without libzip or libxlsxwriter");
        QVERIFY(roundTrips("xlsx"));
    }

    void puyoLinks()
    {
        QVERIFY(rc::check([] {
            const QString site = *rc::gen::element<const char *>("puyop", "ishikawa", "nexus");
            const Size size =
                site == "nexus" ? Size{within({3, 16}), within({7, 27})} : Size{6, 13};
            const Setup setup = setupWithHoles(Puyo, size);
            RC_ASSERT(readBytes(exportedAs(site, exportJobFor(setup))).setup() == setup);
        }));
    }

    void padLinks()
    {
        QVERIFY(rc::check([] {
            const bool isDawnglare = coin();
            Board board(isDawnglare ? Size{within({3, 9}), within({3, 9})} : Size{6, 5});
            for (const Cell cell : readingOrder(board.size()))
                board[cell] = orbOf(within({1, valueOf(Poison)}));
            Setup setup = Setup::typed(Pad, board);
            if (isDawnglare && coin())
                setup.move = {{2, 2}, {1, 1}, {1, 0}};
            const QString site = isDawnglare ? "dawnglare" : "theory-maker";
            RC_ASSERT(readBytes(exportedAs(site, exportJobFor(setup))).setup() == setup);
        }));
    }

    /// Blanks for empty cells, any separator and line ending, a title, headers: the same board.
    void asSpreadsheetsSaveIt()
    {
        QVERIFY(rc::check([] {
            const Game &game = coin() ? Pad : Puyo;
            const Setup setup = setupWithHoles(game, {within({2, 9}), within({2, 13})});
            const QString separator = *rc::gen::element<const char *>(",", ";", "\t", ", ");
            const bool hasHeaders = coin();
            QStringList lines;
            if (coin())
                lines << "Exercise 3";
            QString header;
            for (int column = 0; column < setup.rules.size.columns; ++column)
                header += separator + QChar('D' + column);
            if (hasHeaders)
                lines << header;
            int number = 9;
            for (const std::string &letters : letterRows(*setup.cells, game)) {
                QStringList cells = QString::fromStdString(letters).split("", Qt::SkipEmptyParts);
                if (hasHeaders)
                    cells.prepend(QString::number(number++));
                lines << cells.join(separator).remove('.');
            }
            const QString text = lines.join(*rc::gen::element<const char *>("\n", "\r\n", "\r"));
            RC_LOG() << text.toStdString();
            const Settings known = Settings()
                                       .with("rules", toQString(game.key))
                                       .with("size", toQString(nameOf(setup.rules.size)));
            const Board read = *readText(text, known).setup().cells;
            RC_ASSERT(toLetters(read, game) == toLetters(*setup.cells, game));
        }));
    }
};

COMBOSHEET_SUITE(FormatProperties)
#include "format_properties.moc"
