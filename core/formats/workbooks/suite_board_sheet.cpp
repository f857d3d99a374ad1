#include "core/formats/workbooks/suite_reader.h"

#include "core/document/settings.h"
#include "core/formats/text/alphabet.h"
#include "core/formats/workbooks/suite_layout.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace combosheet {

namespace {

namespace layout = suite_layout;

class BoardSheetReader
{
public:
    /// Rows or columns that were put in at the top or the left have moved the mark, too.
    BoardSheetReader(const QList<QStringList> &rows, Cell mark)
        : m_rows(rows),
          m_shift{mark.row - layout::MarkCell.row, mark.column - layout::MarkCell.column},
          m_record(QJsonDocument::fromJson(textAt(layout::MarkCell.right()).toUtf8()).array())
    {
    }

    BoardSheet read(const QString &tab) const
    {
        BoardSheet sheet{.number = recorded(layout::Number), .firstName = recorded(layout::Name)};
        NamedBoard &board = sheet.board;
        board.name = textAt(layout::NameCell);
        if (board.name.isEmpty() || (board.name == sheet.firstName && tab != recorded(layout::Tab)))
            board.name = tab;
        board.notes = textAt(layout::NotesCell);
        board.setup = readSetup();
        board.expect.final = readFinal(*board.setup.rules.game);
        if (const std::optional<Cell> stray = strayCellBeside(board.setup.rules.size))
            sheet.note = Tr::tr("%1 is outside the board, and was skipped. The size is set in %2.")
                             .arg(nameAt(*stray), nameAt(layout::SettingsCell));
        return sheet;
    }

private:
    QString nameAt(Cell cell) const { return toQString(nameOnSheet(cell + m_shift)); }
    QString textAt(Cell cell) const
    {
        return m_rows.value(cell.row + m_shift.row).value(cell.column + m_shift.column);
    }
    QString plainAt(Cell cell) const { return plainForm(textAt(cell)).trimmed(); }
    QString recorded(layout::RecordItem item) const { return m_record.at(item).toString(); }
    Size recordedSize(layout::RecordItem item) const
    {
        if (recorded(item).isEmpty())
            fail(Tr::tr("The hidden cell %1 has been changed. Copy the board to another's sheet.")
                     .arg(nameAt(layout::MarkCell.right())));
        return *Settings().with("size", recorded(item)).size();
    }

    Settings readSettings() const
    {
        // Without the settings line in its place, the board would not be in its place either.
        const std::optional<Settings> settings = parseSettingsLine(plainAt(layout::SettingsCell));
        if (!settings || !settings->size())
            fail(Tr::tr("The line \"# combosheet\" with the board's size is not in its place. Add "
                        "or remove no rows between it and the board."));
        return *settings;
    }

    Setup readSetup() const
    {
        const Settings settings = readSettings();
        if (textAt(BoardOrigin.above()).isEmpty() || plainAt(BoardOrigin.above()).front().isDigit())
            fail(Tr::tr("The board's title is not in %1, so the board may have been moved. Add or "
                        "remove no rows or columns before it.")
                     .arg(nameAt(BoardOrigin.above())));
        Setup setup = settings.typedSetup(readGrid(BoardOrigin, *settings.size(), settings.game()));
        if (!recorded(layout::IsDealt).isEmpty()) {
            // It stays a dealt board as long as its cells are those that its seed deals.
            Setup dealt = setup;
            dealt.cells.reset();
            if (settings.size() == recordedSize(layout::BoardSize) && canBeDealt(dealt)
                && resolve(dealt, 0).start == setup.cells)
                setup = dealt;
        }
        const QStringList stats = plainAt(layout::StatsCell).split(' ', Qt::SkipEmptyParts);
        if (!stats.isEmpty() && stats.size() != std::ssize(setup.stats))
            fail(Tr::tr("%1 must list six numbers: five attacks and the recovery.")
                     .arg(nameAt(layout::StatsCell)));
        for (int index = 0; index < stats.size(); ++index)
            setup.stats[index] =
                static_cast<int>(parseInteger(nameAt(layout::StatsCell), stats[index], 0, MaxStat));
        return setup;
    }

    static bool canBeDealt(const Setup &setup)
    {
        const Phase *deal = phaseFor(*setup.rules.game, Role::Deal);
        return setup.rules.colors >= deal->methodUnder(setup.methods)->colorsNeeded;
    }

    /// It is found by its title, since columns may have been put in to widen the board.
    std::optional<Board> readFinal(const Game &game) const
    {
        Cell corner = BoardOrigin.right();
        while (textAt(corner.above()).isEmpty() && corner.column < m_rows.first().size())
            corner = corner.right();
        if (textAt(corner.above()).isEmpty())
            return std::nullopt;
        const Size boardSize = *readSettings().size();
        if (corner.column < BoardOrigin.column + boardSize.columns)
            fail(
                Tr::tr("The board is so wide that it covers %1, where the expected one starts. Put "
                       "in columns between them.")
                    .arg(nameAt(corner)));
        const Size first = recordedSize(layout::FinalSize);
        const Size size = first == recordedSize(layout::BoardSize) ? boardSize : first;
        const auto isBlank = [&](Cell cell) { return plainAt(corner + cell).isEmpty(); };
        if (std::ranges::all_of(readingOrder(size), isBlank))
            return std::nullopt;
        return readGrid(corner, size, game);
    }

    Board readGrid(Cell corner, Size size, const Game &game) const
    {
        Board board(size);
        for (const Cell cell : readingOrder(size)) {
            const Cell place = corner + cell;
            const QString text = plainAt(place);
            const std::optional<Orb> orb = Alphabet().orbFor(text, game);
            if (!orb)
                fail(Tr::tr("Cell %1 is \"%2\". It must be a colour's number, one of %3, or blank.")
                         .arg(nameAt(place), excerptOf(text), toQString(game.allLetters())));
            board[cell] = *orb;
        }
        return board;
    }

    std::optional<Cell> strayCellBeside(Size size) const
    {
        for (const Cell cell : readingOrder({size.columns + 1, size.rows + 1})) {
            const Cell place = BoardOrigin + cell;
            if (!size.contains(cell) && !plainAt(place).isEmpty())
                return place;
        }
        return std::nullopt;
    }

    const QList<QStringList> &m_rows;
    Cell m_shift;
    QJsonArray m_record;
};

} // namespace

std::optional<Cell> cellHolding(const QString &text, const QList<QStringList> &rows)
{
    for (int row = 0; row < rows.size(); ++row) {
        if (const qsizetype column = rows[row].indexOf(text); column >= 0)
            return Cell{row, static_cast<int>(column)};
    }
    return std::nullopt;
}

std::optional<BoardSheet> readBoardSheet(const QString &tab, const QList<QStringList> &rows)
{
    const std::optional<Cell> mark = cellHolding(layout::RecordMark, rows);
    if (!mark)
        return std::nullopt;
    return BoardSheetReader(rows, *mark).read(tab);
}

} // namespace combosheet
