#include "core/formats/board_finder.h"

#include "core/formats/cell_names.h"
#include "core/formats/tr.h"

#include <algorithm>

namespace combosheet {

namespace {

using RowKind = TextRow::Kind;

bool isHalfOrbs(QStringList cells)
{
    cells.removeAll(QString());
    return 2 * std::ranges::count_if(cells, spellsAnOrb) >= cells.size();
}

/// Whether a line that is not all orbs was meant as a row of a board this wide.
bool isBrokenRow(const TextRow &row, int width, bool isAdjacent)
{
    if (row.isJoined)
        return true;
    if (isPlainlyTitle(row.text))
        return false;
    // A spreadsheet pads a title to the board's width with blank cells.
    QStringList filled = row.cells;
    filled.removeAll(QString());
    const bool isPaddedTitle = row.isDelimited && filled.size() == 1 && filled[0].contains(' ');
    if (isAdjacent && row.width() == width && !isPaddedTitle)
        return true;
    // A stray space or comma must not hide a row of letters.
    QStringList characters;
    if (const QString letters = filled.join(QString()); letters.size() <= width + 1)
        characters = letters.split(QString(), Qt::SkipEmptyParts);
    return std::ranges::any_of(std::array{row.cells, characters}, [&](const QStringList &cells) {
        return !cells.isEmpty() && std::abs(cells.size() - width) <= 1 && isHalfOrbs(cells);
    });
}

/// Grows a block of rows outwards from the first good one.
class BlockSearch
{
public:
    /// It goes on over runs of up to `gap` blank lines.
    BlockSearch(const TextRows &rows, qsizetype seed, qsizetype gap)
        : m_rows(rows), m_first(seed), m_last(seed)
    {
        const qsizetype next = nextFilled(seed, 1);
        const bool isAlone = !rows[seed].isJoined && kindAt(seed + 1) == RowKind::Blank;
        m_spacing = isAlone ? next - seed : gap + 1;
        m_width = rows[seed].width();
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
                notes << Tr::tr("Passed over line %1 as a title: \"%2\".")
                             .arg(QString::number(row.line), excerptOf(row.text));
        }
        const qsizetype next = nextFilled(m_last, 1);
        if (hasBareRows || kindAt(m_last + 1) == RowKind::Bare)
            notes << Tr::tr("Passed over rows of bare separators around the board.");
        if (next < m_rows.size())
            notes << Tr::tr("Passed over what follows the board, from line %1.")
                         .arg(m_rows[next].line);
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
        if (row.kind == RowKind::Orbs || isBrokenRow(row, m_width, isAdjacent))
            return true;
        // With more rows right after it, passing over a line would cut the board short.
        return candidate > edge && isAdjacent && kindAt(candidate + 1) == RowKind::Orbs
               && !isPlainlyTitle(row.text);
    }

    const TextRows &m_rows;
    qsizetype m_first;
    qsizetype m_last;
    qsizetype m_spacing = 1; ///< From one row to the next: 2 if they are double-spaced.
    int m_width = 0;
};

/// With no good row at all, the line most like one is where the mistake is to be shown.
TextRows closestToBoard(const TextRows &rows, const Settings &settings)
{
    TextRows others = rows;
    others.removeIf(
        [](const TextRow &row) { return row.kind != RowKind::Other || isPlainlyTitle(row.text); });
    const auto likely = std::ranges::find_if(others, isHalfOrbs, &TextRow::cells);
    if (!others.isEmpty())
        return {likely == others.end() ? others.first() : *likely};
    const auto isBare = [](const TextRow &row) { return row.kind == RowKind::Bare; };
    if (!settings.size || std::ranges::count_if(rows, isBare) < settings.size->rows)
        fail(Tr::tr("There is no board: the input is empty."));
    return TextRows(settings.size->rows, {.cells = QStringList(settings.size->columns)});
}

} // namespace

TextRows boardOfText(const TextRows &rows, const Settings &settings, QStringList &notes)
{
    const auto seed = std::ranges::find_if(
        rows, [](const TextRow &row) { return row.kind == RowKind::Orbs || row.isJoined; });
    if (seed == rows.end())
        return closestToBoard(rows, settings);
    const auto searchOver = [&](qsizetype gap) {
        BlockSearch search(rows, seed - rows.begin(), gap);
        if (settings.size)
            search.growTo(settings.size->rows);
        return search;
    };
    // A stray blank line does not end a board that is known to go on.
    const bool hasStrayBlank = settings.size && settings.game != GameId::Puyo
                               && searchOver(0).rows().size() < settings.size->rows
                               && searchOver(1).rows().size() == settings.size->rows;
    const BlockSearch search = searchOver(hasStrayBlank ? 1 : 0);
    notes << search.notes();
    const TextRows board = search.rows();
    if (board.first().isJoined && board.last().isJoined && board.first().line != board.last().line)
        notes << Tr::tr("Read lines %1 to %2 as one board. For a board a line, use "
                        "\"combosheet batch\".")
                     .arg(board.first().line)
                     .arg(board.last().line);
    return board;
}

} // namespace combosheet
