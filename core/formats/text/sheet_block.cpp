// Stage 3, for a whole sheet: the board is at D9, whatever stands around it.
#include "core/formats/text/stages.h"

#include "core/io/tr.h"
#include "core/model/address.h"
#include "core/model/letters.h"

#include <QHash>

#include <algorithm>

namespace combosheet {

namespace {

/// A sheet's cells, counted from the board's corner.
class SheetCells
{
public:
    SheetCells(const Page &page, Cell origin) : m_alphabet(page.alphabet()), m_origin(origin)
    {
        // A sheet's row numbers are its line numbers, and a note beside a row is no comment.
        for (const TextRows &rows : {page.comments, page.rows}) {
            for (const TextRow &row : rows) {
                if (row.line <= origin.row + Size::MaxSide + 2)
                    m_rows[row.line - 1] = row.cells.isEmpty() ? cutLine(row, m_alphabet) : row;
            }
        }
    }

    QString at(Cell cell) const
    {
        const TextRow row = m_rows.value(m_origin.row + cell.row);
        return row.isDelimited ? row.cells.value(m_origin.column + cell.column) : QString();
    }

    /// The cells of a block that are not blank.
    QStringList filled(Cell corner, Size size) const
    {
        QStringList cells;
        for (const Cell offset : readingOrder(size))
            cells << at(corner + offset);
        cells.removeAll(QString());
        return cells;
    }
    QStringList row(int index, Size size) const { return filled({index, 0}, {size.columns, 1}); }
    QStringList column(int index, Size size) const { return filled({0, index}, {1, size.rows}); }

    qsizetype countCells(const QStringList &line) const
    {
        return std::ranges::count_if(
            line, [this](const QString &cell) { return m_alphabet.isMeantAsCell(cell); });
    }
    /// Not empty, nor labels and totals.
    bool isBoardLine(const QStringList &line) const { return 2 * countCells(line) > line.size(); }
    bool spillsRight(Size size) const { return isBoardLine(column(size.columns, size)); }
    bool spillsDown(Size size) const { return isBoardLine(row(size.rows, size)); }

    /// As far as the board's lines go within the usual size, and on from there until they stop.
    Size rectangle(Size usual) const
    {
        Size size = usual;
        while (size.rows > 0 && !isBoardLine(row(size.rows - 1, size)))
            --size.rows;
        while (size.columns > 0 && !isBoardLine(column(size.columns - 1, size)))
            --size.columns;
        while (std::max(size.columns, size.rows) <= Size::MaxSide
               && (spillsRight(size) || spillsDown(size)))
            ++(spillsRight(size) ? size.columns : size.rows);
        // A low board leaves room for the next layer within the usual height.
        for (int index = 1; index < size.rows; ++index) {
            const QStringList line = row(index, size);
            const bool isGap = line.isEmpty() && size.columns > usual.columns;
            if (isBoardLine(row(index - 1, size)) && (isGap || isLayerName(line.join(' '))))
                size.rows = index;
        }
        return size;
    }

    /// By how many columns and rows, up to the margin, a grid goes on before D9.
    Size overhang(Size size) const
    {
        const auto depth = [&](QStringList (SheetCells::*line)(int, Size) const) {
            int index = -1;
            for (; index >= -Margin; --index) {
                const QStringList outer = (this->*line)(index, size);
                if (!isGridLine(outer) || 2 * outer.size() < (this->*line)(index + 1, size).size())
                    break;
            }
            return -1 - index;
        };
        return {depth(&SheetCells::column), depth(&SheetCells::row)};
    }

    /// Numbers with words next to them are a tally, and no part of a grid.
    bool hasLabelsBeyond(Size overhang, Size size) const
    {
        const QStringList beyond = overhang.columns > 0 ? column(-2, size) : row(-2, size);
        return beyond.size() > 1;
    }

    /// Whether each of the columns A to C holds orbs, however thinly they are spread.
    bool isFilledFromColumnA(Size size) const
    {
        return std::ranges::all_of(std::array{-1, -2, -3}, [&](int column) {
            const QStringList line = filled({-m_origin.row, column}, {1, m_origin.row + size.rows});
            return isGridLine(line) && line.size() > 1;
        });
    }

    static constexpr int Margin = 2;

private:
    /// Not numbering either, nor the colours' names over a tally.
    bool isGridLine(const QStringList &line) const
    {
        const auto isName = [](const QString &cell) {
            return cell.size() > 2 && cell[0].isLetter();
        };
        return isBoardLine(line) && !(line.size() > 1 && isCounting(line))
               && (std::ranges::none_of(line, isName) || isName(at({})));
    }

    Alphabet m_alphabet;
    Cell m_origin;
    QHash<int, TextRow> m_rows;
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

/// A board at A1 with empty top rows looks much like a sheet, but is only as wide as a board.
bool isShapedLikeSheet(const Page &page, const SheetCells &sheet, Size usual)
{
    int width = 0;
    int height = 0;
    for (const TextRow &row : page.rows) {
        width = std::max(width, row.isDelimited ? row.width() : 0);
        height += row.isDelimited;
    }
    const bool hasOrbsOnLeft =
        sheet.isBoardLine(sheet.filled({0, -BoardOrigin.column}, {BoardOrigin.column, usual.rows}));
    const bool isWidthKnown = page.settings.size() || page.game().hasGravity;
    return !(width == usual.columns && height <= usual.rows + 1)
           && !(isWidthKnown && width <= usual.columns && hasOrbsOnLeft);
}

/// The size of the board that starts at D9. Nothing if none does.
std::optional<Size> sizeAtOrigin(const Page &page, const SheetCells &sheet)
{
    const std::optional<Size> known = page.settings.size();
    const Size usual = known.value_or(page.game().defaultRules.size);
    const bool hasGravity = page.game().hasGravity;
    Size size = sheet.rectangle(usual);
    if (size.area() == 0 || !isShapedLikeSheet(page, sheet, usual))
        return std::nullopt;

    const Size before = sheet.overhang(size);
    const Size whole{size.columns + before.columns, size.rows + before.rows};
    if (std::max(before.columns, before.rows) == SheetCells::Margin
        || sheet.isFilledFromColumnA(size)
        || (whole != size
            && (page.expectsSize(whole)
                || !(known || page.expectsSize(size) || sheet.hasLabelsBeyond(before, size)))))
        return std::nullopt; // A larger grid merely covers D9.

    const bool startsFurtherRight =
        sheet.column(0, size).isEmpty() && (size.columns > usual.columns || !(known || hasGravity));
    const bool startsLower = sheet.row(0, size).isEmpty() && size.rows > usual.rows && !hasGravity
                             && !page.expectsSize(size);
    if (startsFurtherRight || startsLower)
        return std::nullopt;
    if (known)
        return known;
    if (hasGravity)
        return Size{std::max(size.columns, usual.columns), size.rows};

    constexpr int StrayNumbers = 2; // Such as a combo count beside the board.
    const qsizetype filled = sheet.filled({}, size).size();
    for (const Size preset : page.game().presetSizes) {
        if (sheet.filled({}, preset).size() == preset.area()
            && filled <= preset.area() + StrayNumbers)
            return preset;
    }
    // Cleared cells at its edge make a board look smaller than it is.
    const bool hasHoles = filled < size.area() && !page.expectsSize(size);
    return hasHoles && usual.contains({size.rows - 1, size.columns - 1}) ? usual : size;
}

} // namespace

std::optional<TextRows> blockAtOrigin(Page &page)
{
    const std::optional<Cell> headed = cellUnderBoardHeading(page.rows);
    const Cell origin = headed.value_or(BoardOrigin);
    if (page.rows.isEmpty() || page.rows.last().line <= origin.row)
        return std::nullopt;
    const SheetCells sheet(page, origin);
    std::optional<Size> size =
        headed && page.settings.size() ? page.settings.size() : sizeAtOrigin(page, sheet);
    if (!size)
        return std::nullopt;
    // A blank row that was put in has pushed orbs out. Those are no totals, and must not vanish.
    for (int row = 0; row < size->rows && !page.game().hasGravity; ++row) {
        if (sheet.row(row, *size).isEmpty() && sheet.spillsDown(*size))
            ++size->rows;
    }

    TextRows board;
    for (int row = 0; row < size->rows; ++row) {
        board.append(
            {.line = origin.row + row + 1, .isDelimited = true, .firstColumn = origin.column});
        for (int column = 0; column < size->columns; ++column)
            board.last().cells << sheet.at({row, column});
    }
    if (!page.settings.size() || sheet.spillsRight(*size) || sheet.spillsDown(*size))
        page.notes << Tr::tr("Read the %1 board at %2 of the sheet, and skipped the rest.")
                          .arg(toQString(nameOf(*size)), toQString(nameOnSheet(origin)));
    page.hasRemarks = true;
    return board;
}

} // namespace combosheet
