#include "core/formats/board_finder.h"

#include "core/formats/cell_names.h"
#include "core/formats/tr.h"
#include "core/model/address.h"
#include "core/model/letters.h"

#include <algorithm>

namespace combosheet {

namespace {

bool areColumnLetters(const QStringList &cells)
{
    constexpr int LastStart = 26 * 27;
    const auto isNamed = [&](int index, int column) {
        return cells[index] == QLatin1String(columnName(column).c_str());
    };
    if (cells.isEmpty() || cells.first().isEmpty() || cells.first().size() > 2)
        return false;
    for (int index = 1; index < cells.size(); ++index) {
        if (cells[index] == cells[index - 1])
            return false;
    }
    int start = 0;
    while (start < LastStart && !isNamed(0, start))
        ++start;
    for (int index = 0; index < cells.size(); ++index) {
        if (!isNamed(index, start + index))
            return false;
    }
    return true;
}

bool isHeader(const TextRow &row, const TextRow &next, const Settings &settings)
{
    // Between spaces, a blank corner leaves no cell behind.
    const int corner = row.isDelimited ? 1 : 0;
    if (row.isJoined || next.width() < 2 || next.cells.first().toInt() < 1
        || (corner == 1 ? !row.cells.first().isEmpty() : next.width() != row.width() + 1))
        return false;
    const bool isBoardWide = settings.size && settings.size->columns == row.width() && corner == 1;
    return !(isBoardWide && row.kind == TextRow::Kind::Orbs)
           && areColumnLetters(row.cells.mid(corner));
}

/// A whole sheet's cells, counted from the board's corner.
class SheetCells
{
public:
    SheetCells(const TextRows &rows, Cell origin) : m_origin(origin)
    {
        // A sheet's row numbers are its line numbers, but for any line of column letters.
        for (const TextRow &row : rows) {
            const int index = row.line - 1 - origin.row;
            if (index >= 0 && index < std::ssize(m_rows) && !isLayerName(row.text))
                m_rows[index] = row.isDelimited ? row.cells : QStringList();
        }
    }

    QString at(Cell cell) const { return m_rows[cell.row].value(m_origin.column + cell.column); }

    /// Whether there is an orb anywhere in this block.
    bool hasOrb(Cell corner, Size size) const
    {
        return std::ranges::any_of(readingOrder(size), [&](Cell offset) {
            const QString cell = at({corner.row + offset.row, corner.column + offset.column});
            return !cell.isEmpty() && spellsAnOrb(cell);
        });
    }

    bool spillsOver(Size size) const
    {
        return hasOrb({size.rows, 0}, {size.columns, 1})
               || hasOrb({0, size.columns}, {1, size.rows});
    }

    /// The smallest block from D9, at least this large, with no orb right beside or below it.
    Size extent(Size size) const
    {
        while (std::max(size.columns, size.rows) <= Size::MaxSide && spillsOver(size))
            ++(hasOrb({0, size.columns}, {1, size.rows}) ? size.columns : size.rows);
        return size;
    }

private:
    Cell m_origin;
    std::array<QStringList, Size::MaxSide + 2> m_rows;
};

/// Our own sheets say where the board went, if rows or columns were put in before it.
std::optional<Cell> cellUnderBoardHeading(const TextRows &rows)
{
    for (const TextRow &row : rows) {
        const qsizetype column = std::max(row.cells.indexOf("Board"), row.cells.indexOf("盤面"));
        if (column >= BoardOrigin.column && row.isDelimited && isLayerName(row.text))
            return Cell{row.line, static_cast<int>(column)};
    }
    return std::nullopt;
}

/// A board with empty top rows and empty left columns looks much like a sheet, but is only as
/// large as a board.
bool isShapedLikeSheet(const TextRows &rows, Size size)
{
    int width = 0;
    int height = 0;
    qsizetype orbsAbove = 0;
    for (const TextRow &row : rows) {
        if (row.isDelimited) {
            width = std::max(width, row.width());
            ++height;
        }
        if (row.line <= BoardOrigin.row && row.kind == TextRow::Kind::Orbs)
            orbsAbove += row.width() - row.cells.count(QString());
    }
    constexpr int StrayNumbers = 2; // Such as a combo count above the board.
    const bool isWide = width >= BoardOrigin.column + size.columns;
    return width > BoardOrigin.column && rows.last().line > BoardOrigin.row
           && orbsAbove <= (isWide ? StrayNumbers : 0)
           && !(width == size.columns && height <= size.rows + 1);
}

} // namespace

void stripHeaders(TextRows &rows, const Settings &settings, QStringList &notes)
{
    qsizetype header = 0;
    for (; header + 1 < rows.size() && !isHeader(rows[header], rows[header + 1], settings);
         ++header) {
        if (rows[header].kind == TextRow::Kind::Orbs)
            return;
    }
    if (header + 1 >= rows.size())
        return;

    const int firstNumber = rows[header + 1].cells.first().toInt();
    qsizetype end = header + 1;
    while (end < rows.size()
           && rows[end].cells.value(0).toInt() == firstNumber + (end - header - 1))
        ++end;
    // Letters that are orbs too, over rows that are not all numbered, are the board's top row.
    if (rows[header].kind == TextRow::Kind::Orbs && end < rows.size()
        && rows[end].kind == TextRow::Kind::Orbs)
        return;

    const bool startsAtA1 = firstNumber == 1 && rows[header].cells.contains("A");
    for (qsizetype index = header + 1; index < end; ++index) {
        TextRow &row = rows[index];
        if (startsAtA1)
            row.line = row.cells.first().toInt();
        row.cells.removeFirst();
        row.text = row.cells.join(',');
        row.classify();
    }
    notes << Tr::tr("Passed over the column letters on line %1 and the row numbers under them.")
                 .arg(rows[header].line);
    rows.removeAt(header);
}

std::optional<TextRows> boardOfSheet(const TextRows &rows, const Settings &settings,
                                     QStringList &notes)
{
    const Game &game = gameOf(settings.game.value_or(GameId::Pad));
    Size size = settings.size.value_or(game.defaultRules.size);
    const std::optional<Cell> headed = settings.size ? cellUnderBoardHeading(rows) : std::nullopt;
    if (rows.isEmpty() || !(headed || isShapedLikeSheet(rows, size)))
        return std::nullopt;
    const Cell origin = headed.value_or(BoardOrigin);
    const SheetCells sheet(rows, origin);
    const bool startsInPlace = sheet.hasOrb({0, 0}, {1, size.rows}) || settings.size
                               || (game.hasGravity && sheet.hasOrb({0, 0}, size));
    if (!startsInPlace || sheet.hasOrb({0, -BoardOrigin.column}, {BoardOrigin.column, size.rows}))
        return std::nullopt;

    if (sheet.spillsOver(size))
        size = sheet.extent(settings.size ? size : Size{1, 1});

    TextRows board;
    for (int row = 0; row < size.rows; ++row) {
        board << TextRow{.line = origin.row + row + 1, .isDelimited = true};
        for (int column = 0; column < size.columns; ++column)
            board.last().cells << sheet.at({row, column});
    }
    if (!settings.size)
        notes << Tr::tr("Read the %1 board at D9 of the sheet, and passed over the rest.")
                     .arg(toQString(nameOf(size)));
    return board;
}

} // namespace combosheet
