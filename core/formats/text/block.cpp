// Stage 3: which rows are the board.
#include "core/formats/text/stages.h"

#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace combosheet {

namespace {

using RowKind = TextRow::Kind;

/// Whether a line that is not all orbs was meant as a row of a board this wide.
bool isBrokenRow(const TextRow &row, int width, bool isAdjacent, const Alphabet &alphabet)
{
    if (row.isFramed())
        return true;
    if (isPlainlyTitle(row.text))
        return false;
    // A spreadsheet pads a title to the board's width with blank cells.
    QStringList filled = row.cells;
    filled.removeAll(QString());
    const bool isPaddedTitle = row.isDelimited && filled.size() == 1
                               && (filled[0].contains(' ') || filled[0].startsWith('#'))
                               && !isErrorValue(filled[0]);
    if (isAdjacent && row.width() == width && !isPaddedTitle)
        return true;
    // A stray space or comma must not hide a row of letters.
    static const QRegularExpression prose(R"(\b[A-Z][a-z]++ [a-z]{3})");
    QStringList characters;
    if (const QString letters = filled.join(QString());
        letters.size() <= width + 1 && !row.text.contains(prose))
        characters = letters.split(QString(), Qt::SkipEmptyParts);
    return std::ranges::any_of(std::array{row.cells, characters}, [&](const QStringList &cells) {
        return !cells.isEmpty() && std::abs(cells.size() - width) <= 1 && alphabet.knowsHalf(cells);
    });
}

/// Grows a block of rows outwards from the first good one.
class BlockSearch
{
public:
    /// It goes on over runs of up to `gap` blank lines.
    BlockSearch(const Page &page, qsizetype seed, qsizetype gap)
        : m_page(page), m_rows(page.rows), m_first(seed), m_last(seed)
    {
        const qsizetype next = nextFilled(seed, 1);
        const bool isAlone = !m_rows[seed].isFramed() && kindAt(seed + 1) == RowKind::Blank;
        m_spacing = isAlone ? next - seed : gap + 1;
        m_width = m_rows[seed].width();
        while (belongs(m_last, nextFilled(m_last, 1)))
            m_last = nextFilled(m_last, 1);
        while (belongs(m_first, nextFilled(m_first, -1)))
            m_first = nextFilled(m_first, -1);
    }

    /// Rows of bare separators next to the block become its empty rows, until it is this high.
    void growTo(int height)
    {
        for (qsizetype missing = height - rows().size(); missing > 0; --missing) {
            if (kindAt(m_first - m_spacing) == RowKind::Bare)
                m_first -= m_spacing;
            else if (kindAt(m_last + m_spacing) == RowKind::Bare)
                m_last += m_spacing;
        }
    }

    TextRows rows() const
    {
        TextRows block = m_rows.sliced(m_first, m_last - m_first + 1);
        block.removeIf([](const TextRow &row) { return row.kind == RowKind::Blank; });
        for (TextRow &row : block) {
            if (row.kind == RowKind::Bare)
                row.cells = QStringList(std::min(m_width, Size::MaxSide + 1));
        }
        return block;
    }

    QStringList notes() const
    {
        constexpr int MostTitles = 3;
        QStringList notes;
        bool hasBareRows = false;
        for (const TextRow &row : m_rows.first(m_first)) {
            hasBareRows |= row.kind == RowKind::Bare;
            if (row.kind == RowKind::Other && notes.size() < MostTitles)
                notes << Tr::tr("Skipped %1, which looks like a title: \"%2\".")
                             .arg(m_page.placeOf(row.line), excerptOf(row.text));
        }
        const qsizetype next = nextFilled(m_last, 1);
        if (hasBareRows || kindAt(m_last + 1) == RowKind::Bare)
            notes << Tr::tr("Skipped the rows around the board that hold only separators.");
        if (next < m_rows.size())
            notes << Tr::tr("Skipped what follows the board, from %1.")
                         .arg(m_page.placeOf(m_rows[next].line));
        return notes;
    }

private:
    bool has(qsizetype index) const { return index >= 0 && index < m_rows.size(); }
    RowKind kindAt(qsizetype index) const
    {
        return has(index) ? m_rows[index].kind : RowKind::Blank;
    }

    /// The nearest row with something in it, or an index off the end.
    qsizetype nextFilled(qsizetype index, int direction) const
    {
        do
            index += direction;
        while (has(index) && (kindAt(index) == RowKind::Blank || kindAt(index) == RowKind::Bare));
        return index;
    }

    bool belongs(qsizetype edge, qsizetype candidate) const
    {
        if (!has(candidate))
            return false;
        qsizetype blanks = 0;
        qsizetype longestGap = 0;
        for (qsizetype index = std::min(edge, candidate); index < std::max(edge, candidate);
             ++index) {
            blanks = kindAt(index) == RowKind::Blank ? blanks + 1 : 0;
            longestGap = std::max(longestGap, blanks);
        }
        if (longestGap >= m_spacing)
            return false;
        const TextRow &row = m_rows[candidate];
        const bool isAdjacent = std::abs(candidate - edge) == 1;
        if (row.holdsOrbs() || isBrokenRow(row, m_width, isAdjacent, m_page.alphabet()))
            return true;
        // With more rows right after it, passing over a line would cut the board short.
        return candidate > edge && isAdjacent && kindAt(candidate + 1) == RowKind::Orbs
               && !isPlainlyTitle(row.text);
    }

    const Page &m_page;
    const TextRows &m_rows;
    qsizetype m_first;
    qsizetype m_last;
    qsizetype m_spacing = 1; ///< From one row to the next: 2 if they are double-spaced.
    int m_width = 0;
};

/// With no good row at all, the line most like one is where the mistake is to be shown.
TextRows closestToBoard(const Page &page)
{
    const Settings &settings = page.settings;
    TextRows others = page.rows;
    others.removeIf(
        [](const TextRow &row) { return row.kind != RowKind::Other || isPlainlyTitle(row.text); });
    const auto likely = std::ranges::find_if(
        others, [&](const TextRow &row) { return page.alphabet().knowsHalf(row.cells); });
    if (!others.isEmpty())
        return {likely == others.end() ? others.first() : *likely};
    const auto isBare = [](const TextRow &row) { return row.kind == RowKind::Bare; };
    if (!settings.size() || std::ranges::count_if(page.rows, isBare) < settings.size()->rows)
        fail(Tr::tr("There is no board: the input is empty."));
    return TextRows(settings.size()->rows, {.cells = QStringList(settings.size()->columns)});
}

/// Cuts a worksheet down to the columns of its first block of cells, as if that were saved alone.
void cropToFirstBlock(Page &page)
{
    const Alphabet alphabet = page.alphabet();
    const std::optional<Size> size = page.settings.size();
    const auto isOrb = [&](const QString &cell) { return !cell.isEmpty() && alphabet.knows(cell); };
    int left = std::numeric_limits<int>::max();
    int right = -1;
    for (const TextRow &row : page.rows) {
        if (row.kind == RowKind::Bare && right >= 0 && !size)
            break;
        for (int column = 0; column < row.width(); ++column) {
            if (isOrb(row.cells[column])) {
                left = std::min(left, column);
                right = std::max(right, column);
            }
        }
    }
    // A sheet does not store a board's empty columns.
    const int width = size.value_or(page.game().defaultRules.size).columns;
    if (right < 0 || ((size || page.game().hasGravity) && right < width)) {
        left = 0;
        right = width - 1;
    }
    for (TextRow &row : page.rows) {
        // What is right beside the block is a mistake in it, unless it is a label.
        const auto isMistake = [&](int column) {
            return alphabet.isMeantAsCell(row.cells.value(column))
                   && std::ranges::any_of(row.cells, isOrb);
        };
        const int from = left - isMistake(left - 1);
        const int count = right + isMistake(right + 1) - from + 1;
        row.cells = row.cells.mid(from, count);
        row.cells.resize(count);
        row.firstColumn += from;
        row.classify(alphabet);
        if (row.kind == RowKind::Bare && !size)
            row.kind = RowKind::Blank;
    }
}

} // namespace

TextRows findBlock(Page &page)
{
    if (const std::optional<TextRows> board = blockAtOrigin(page))
        return *board;
    if (page.isWorksheet)
        cropToFirstBlock(page);
    const auto seed = std::ranges::find_if(
        page.rows, [](const TextRow &row) { return row.holdsOrbs() || row.isFramed(); });
    if (seed == page.rows.end())
        return closestToBoard(page);

    const std::optional<Size> size = page.settings.size();
    const auto searchOver = [&](qsizetype gap) {
        BlockSearch search(page, seed - page.rows.begin(), gap);
        if (size)
            search.growTo(size->rows);
        return search;
    };
    // A stray blank line does not end a board that is known to go on.
    const bool hasStrayBlank = size && !page.game().hasGravity
                               && searchOver(0).rows().size() < size->rows
                               && searchOver(1).rows().size() == size->rows;
    const BlockSearch search = searchOver(hasStrayBlank ? 1 : 0);
    page.notes << search.notes();
    return search.rows();
}

QList<TextRows> blocksByLine(const Page &page)
{
    const std::optional<Size> known = page.settings.size();
    const auto isWholeBoard = [&](const TextRow &row) {
        const auto hasItsCells = [&](Size size) {
            return size.area() == row.width() && size.rows > 1 && !row.cells.contains(QString());
        };
        return known ? hasItsCells(*known)
                     : row.width() > Size::MaxSide
                           && std::ranges::any_of(page.game().presetSizes, hasItsCells);
    };
    QList<TextRows> blocks;
    Size together;
    for (const TextRow &row : page.rows) {
        if (row.frame != TextRow::Frame::Slashes && !isWholeBoard(row)) {
            if (row.holdsOrbs())
                return {};
            continue;
        }
        if (blocks.isEmpty() || blocks.last().last().line != row.line)
            blocks.emplaceBack();
        blocks.last() << row;
        together = {row.width(), together.rows + 1};
    }
    blocks.removeIf([&](const TextRows &block) {
        return std::ranges::none_of(
            block, [&](const TextRow &row) { return page.alphabet().knowsHalf(row.cells); });
    });
    // One board may have been wrapped over several lines.
    const bool isWrapped = !page.game().hasGravity && page.expectsSize(together);
    return blocks.size() < 2 || isWrapped ? QList<TextRows>() : blocks;
}

} // namespace combosheet
