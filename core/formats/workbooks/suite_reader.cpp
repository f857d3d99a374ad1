#include "core/formats/workbooks/suite_reader.h"

#include "core/formats/workbooks/suite_layout.h"
#include "core/formats/workbooks/xlsx_reader.h"
#include "core/io/parsing.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"

#include <QHash>

namespace combosheet {

namespace {

namespace layout = suite_layout;

/// With room for what the user puts in.
constexpr Size BoardSheetArea{100, 100};
constexpr Size SummaryArea{40, 2 * layout::MostBoards};

struct SummaryRow
{
    QString number;
    QString name;
    Expectation expect;
    bool isUsed = false;
};

QStringList headingsOf(QStringList row)
{
    for (QString &heading : row)
        heading = plainForm(heading).trimmed().toLower();
    return row;
}

/// Where "#" and "name" head two columns.
std::optional<Cell> summaryTableIn(const QList<QStringList> &rows)
{
    for (int row = 0; row < rows.size(); ++row) {
        const QStringList headings = headingsOf(rows[row]);
        if (headings.contains(layout::NumberHeading) && headings.contains(layout::NameHeading))
            return Cell{row, static_cast<int>(headings.indexOf(layout::NumberHeading))};
    }
    return std::nullopt;
}

/// Some programs store 4 as "4.0".
QString numberIn(const QString &cell)
{
    const QString text = plainForm(cell).trimmed();
    return text.endsWith(".0") ? text.chopped(2) : text;
}

std::vector<SummaryRow> readSummary(const QList<QStringList> &rows, Cell corner)
{
    const QStringList headings = headingsOf(rows.value(corner.row));
    std::vector<SummaryRow> summary;
    for (int row = corner.row + 1; row < rows.size(); ++row) {
        SummaryRow entry{numberIn(rows[row].value(corner.column)),
                         rows[row].value(headings.indexOf(layout::NameHeading))};
        if (entry.number.isEmpty() && entry.name.isEmpty())
            continue;
        for (const ExpectedNumber &number : ExpectedNumbers) {
            const auto column = static_cast<int>(headings.indexOf(number.key));
            const QString text = numberIn(rows[row].value(column));
            try {
                if (!text.isEmpty())
                    entry.expect.*number.field = number.parsed(text);
            } catch (const Error &error) {
                fail(Tr::tr("In cell %1, %2")
                         .arg(toQString(nameOnSheet({row, column})), error.what()));
            }
        }
        summary.push_back(entry);
    }
    return summary;
}

/// None unless one of the first sheets is a board's.
std::vector<VerbatimSheet> sheetsOfSuite(const QByteArray &workbook)
try {
    constexpr int SheetsLookedAt = 32;
    std::vector<VerbatimSheet> sheets = verbatimSheetsOf(workbook);
    for (int index = 0; index < std::min<qsizetype>(std::ssize(sheets), SheetsLookedAt); ++index) {
        if (cellHolding(layout::RecordMark, sheets[index].readCells(BoardSheetArea)))
            return sheets;
    }
    return {};
} catch (const Error &) {
    return {}; // The reader of single boards tells of any damage that is in its way.
}

class SuiteReader
{
public:
    explicit SuiteReader(QStringList &notes) : m_notes(notes) {}

    void add(const VerbatimSheet &sheet)
    {
        const auto placed = [&](const QString &message) {
            return Tr::tr("On the sheet \"%1\": %2").arg(excerptOf(sheet.name), message);
        };
        try {
            const QList<QStringList> rows = sheet.readCells(BoardSheetArea);
            if (std::optional<BoardSheet> board = readBoardSheet(sheet.name, rows)) {
                if (!board->note.isEmpty())
                    m_notes << placed(board->note);
                m_sheets.push_back(std::move(*board));
            } else if (const std::optional<Cell> table = summaryTableIn(rows);
                       table && !m_summary) {
                m_summary = readSummary(sheet.readCells(SummaryArea), *table);
            } else if (!rows.isEmpty()) {
                m_notes << Tr::tr("Skipped the sheet \"%1\". To add a board, copy the whole sheet "
                                  "of another board.")
                               .arg(excerptOf(sheet.name));
            }
        } catch (const Error &error) {
            fail(placed(error.what()));
        }
    }

    std::vector<NamedBoard> boards()
    {
        if (!m_summary) {
            m_notes << Tr::tr(
                "The summary, with its headings \"#\" and \"name\", is missing, so no "
                "numbers are expected.");
            m_summary.emplace();
        }
        for (SummaryRow &row : *m_summary)
            m_rowsByNumber[row.number] << &row;
        std::vector<NamedBoard> boards;
        for (const BoardSheet &sheet : m_sheets)
            boards.push_back(joinedWithItsRow(sheet));
        noteUnusedRows();
        return boards;
    }

private:
    /// A copy shares the row of its original, unless it has been given one under its own name.
    SummaryRow *rowOf(const BoardSheet &sheet) const
    {
        const QList<SummaryRow *> numbered = m_rowsByNumber.value(sheet.number);
        for (SummaryRow *row : numbered + m_rowsByNumber.value({})) {
            if (row->name == sheet.board.name)
                return row;
        }
        return numbered.value(0);
    }

    NamedBoard joinedWithItsRow(const BoardSheet &sheet)
    {
        NamedBoard board = sheet.board;
        SummaryRow *row = rowOf(sheet);
        if (!row)
            return board;
        row->isUsed = true;
        board.expect = row->expect;
        board.expect.final = sheet.board.expect.final;
        if (board.name == sheet.firstName && !row->name.isEmpty())
            board.name = row->name;
        return board;
    }

    void noteUnusedRows()
    {
        const auto first = std::ranges::find(*m_summary, false, &SummaryRow::isUsed);
        if (first != m_summary->end())
            m_notes << Tr::tr("Some rows of the summary (%1) were skipped, because they have no "
                              "sheet. The first is \"%2\".")
                           .arg(QString::number(
                                    std::ranges::count(*m_summary, false, &SummaryRow::isUsed)),
                                excerptOf(first->name));
    }

    QStringList &m_notes;
    std::vector<BoardSheet> m_sheets;
    std::optional<std::vector<SummaryRow>> m_summary;
    QHash<QString, QList<SummaryRow *>> m_rowsByNumber;
};

} // namespace

std::vector<NamedBoard> readXlsxSuite(const QByteArray &workbook, QStringList &notes)
{
    const std::vector<VerbatimSheet> sheets = sheetsOfSuite(workbook);
    if (std::ssize(sheets) > SummaryArea.rows)
        fail(Tr::tr("The workbook has over 10,000 sheets."));
    SuiteReader reader(notes);
    for (const VerbatimSheet &sheet : sheets)
        reader.add(sheet);
    return sheets.empty() ? std::vector<NamedBoard>() : reader.boards();
}

} // namespace combosheet
