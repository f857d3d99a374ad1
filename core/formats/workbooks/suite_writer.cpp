#include "core/document/settings.h"
#include "core/formats/results/board_report.h"
#include "core/formats/workbooks/seal.h"
#include "core/formats/workbooks/suite_layout.h"
#include "core/formats/workbooks/xlsx_book.h"
#include "core/formats/workbooks/xlsx_writer.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace combosheet {

namespace {

namespace layout = suite_layout;

/// Gives each sheet a name that Excel takes: short, plain, and unlike the others in any case.
class TabNames
{
public:
    QString add(const QString &wanted)
    {
        // Japanese Excel refuses the full-width signs too. # would cut a link short, and _x0041_
        // would be read as A.
        static const QRegularExpression forbidden(
            R"([\[\]:*?/\\#［］：＊？／＼￥\p{Cc}\p{Cn}]|_(?=x[0-9A-Fa-f]{4}_))");
        const QString plain =
            QString::fromUtf8(wanted.toUtf8()).replace(forbidden, " ").simplified();
        const QString first = fitted(plain, {});
        QString name = first;
        while (name.isEmpty() || m_taken.contains(keyOf(name)))
            name = fitted(plain, QString(" (%1)").arg(++m_repeats[keyOf(first)] + 1));
        m_taken << keyOf(name);
        return name;
    }

private:
    /// To Japanese Excel, Ｑ１ is Q1 and ｱ is ア.
    static QString keyOf(const QString &name)
    {
        return name.normalized(QString::NormalizationForm_KC).toCaseFolded();
    }

    static QString fitted(const QString &text, const QString &ending)
    {
        constexpr int Longest = 31;
        static const QRegularExpression edges("^['＇ ]+|['＇ ]+$");
        QString start = text.left(Longest - ending.size());
        if (!start.isEmpty() && start.back().isHighSurrogate())
            start.chop(1);
        return start.append(ending).remove(edges);
    }

    QSet<QString> m_taken{"history", "履歴"}; // Excel keeps these for itself.
    QHash<QString, int> m_repeats;
};

class SuiteWriter
{
public:
    QByteArray write(std::span<const NamedBoard> boards, Progress &progress)
    {
        addSummary();
        for (int number = 0; const NamedBoard &board : boards) {
            progress.report(number++, std::ssize(boards));
            const BoardReport report(board, progress);
            const QString tab = m_tabs.add(board.name);
            addSummaryRow(board, number, tab, report);
            addBoardSheet(board, number, tab, report.result.start);
        }
        m_book.setProperty(SealProperty, BlankSeal);
        return sealed(m_book.finish());
    }

private:
    static constexpr int FirstExpected = 2;
    static constexpr int FirstResult = FirstExpected + static_cast<int>(ExpectedNumbers.size());
    static constexpr int VerdictColumn = FirstResult + static_cast<int>(ExpectedNumbers.size());
    static constexpr int LinkColumn = VerdictColumn + 1;

    void addSummary()
    {
        m_summary = m_book.addSheet(m_tabs.add(Tr::tr("Summary")).toUtf8().constData(), 0);
        const auto heading = [&](int row, int column, const QString &text) {
            putText(m_summary, {row, column}, text, m_book.headingStyle());
        };
        const int top = layout::SummaryTable.row;
        heading(0, 0, Tr::tr("A suite of boards"));
        putText(m_summary, {1, 0},
                Tr::tr("Change the expected numbers here, and change a board on its own sheet. To "
                       "add a board, copy a sheet. Then open this file in ComboSheet."),
                m_book.remarkStyle());
        heading(top - 1, FirstExpected, Tr::tr("Expected"));
        heading(top - 1, FirstResult, Tr::tr("Result, when this file was written"));
        lxw_format *overNumbers = m_book.numberHeadingStyle();
        putText(m_summary, layout::SummaryTable, layout::NumberHeading, overNumbers);
        heading(top, 1, layout::NameHeading);
        for (int index = 0; const ExpectedNumber &number : ExpectedNumbers) {
            putText(m_summary, {top, FirstExpected + index}, number.key, overNumbers);
            putText(m_summary, {top, FirstResult + index++}, QString("(%1)").arg(number.key),
                    overNumbers);
        }
        heading(top, VerdictColumn, Tr::tr("verdict"));
        heading(top, LinkColumn, Tr::tr("sheet"));
        checkXlsx(worksheet_set_column(m_summary, 0, 0, 6, nullptr));
        checkXlsx(worksheet_set_column(m_summary, 1, 1, 32, nullptr));
        checkXlsx(worksheet_set_column(m_summary, FirstExpected, VerdictColumn - 1, 10, nullptr));
        checkXlsx(worksheet_set_column(m_summary, VerdictColumn, LinkColumn, 44, nullptr));
        worksheet_freeze_panes(m_summary, top + 1, 0);
        worksheet_fit_to_pages(m_summary, 1, 0); // As many pages down as it takes.
    }

    void addSummaryRow(const NamedBoard &board, int number, const QString &tab,
                       const BoardReport &report)
    {
        const int row = layout::SummaryTable.row + number;
        putNumber(m_summary, {row, 0}, number, m_book.remarkStyle());
        putText(m_summary, {row, 1}, board.name);
        for (int index = 0; const auto &[key, field] : ExpectedNumbers) {
            if (const std::optional<long long> expected = board.expect.*field)
                putNumber(m_summary, {row, FirstExpected + index}, *expected, nullptr);
            if (const std::optional<long long> actual = report.actual.*field)
                putNumber(m_summary, {row, FirstResult + index}, *actual, m_book.remarkStyle());
            ++index;
        }
        putText(m_summary, {row, VerdictColumn}, report.verdict,
                report.differs ? m_book.headingStyle() : nullptr);
        const QString link = "internal:'" + QString(tab).replace('\'', "''") + "'!D9";
        checkXlsx(worksheet_write_url_opt(m_summary, static_cast<lxw_row_t>(row), LinkColumn,
                                          link.toUtf8().constData(), nullptr,
                                          tab.toUtf8().constData(), nullptr));
    }

    void addBoardSheet(const NamedBoard &board, int number, const QString &tab, const Board &start)
    {
        const Game &game = *board.setup.rules.game;
        const Size size = start.size();
        const Size finalSize = board.expect.final ? board.expect.final->size() : size;
        const Cell finalCorner = layout::finalCorner(size);
        const int legendColumn = finalCorner.column + finalSize.columns + 2;
        lxw_worksheet *sheet = m_book.addSheet(tab.toUtf8().constData(), legendColumn);

        putHead(sheet, board);
        putRecord(sheet, {QString::number(number), tab, board.name, toQString(nameOf(size)),
                          toQString(nameOf(finalSize)), board.setup.isDealt() ? "dealt" : ""});
        putText(sheet, BoardOrigin.above(), toQString(BoardLayer.title()), m_book.headingStyle());
        putGrid(sheet, BoardOrigin, size, start);
        putText(sheet, finalCorner.above(), Tr::tr("Expected final board"), m_book.headingStyle());
        putGrid(sheet, finalCorner, finalSize, board.expect.final);

        const Size both{finalCorner.column + finalSize.columns - BoardOrigin.column,
                        std::max(size.rows, finalSize.rows)};
        for (const OrbKind &kind : std::span(game.orbs).subspan(1))
            m_book.colorWhere(sheet, BoardOrigin, both, valueOf(kind.orb), &kind,
                              XlsxBook::Shade::Full);
        const QString legend = m_book.putLegend(sheet, {BoardOrigin.row, legendColumn}, game);
        allowOnlyNumbers(sheet, BoardOrigin, both, valueOf(game.orbs.back().orb),
                         Tr::tr("Type 0 for empty, or: %1.").arg(legend));
    }

    void putHead(lxw_worksheet *sheet, const NamedBoard &board)
    {
        const auto label = [&](Cell cell, const QString &text) {
            putText(sheet, {cell.row, 0}, text, m_book.headingStyle());
        };
        putText(sheet, layout::SettingsCell, settingsLine(board.setup), m_book.remarkStyle());
        label(layout::NameCell, Tr::tr("Name"));
        putText(sheet, layout::NameCell, board.name);
        label(layout::NotesCell, Tr::tr("Notes"));
        putText(sheet, layout::NotesCell, board.notes);
        if (board.setup.stats == Setup().stats)
            return;
        label(layout::StatsCell, Tr::tr("Stats"));
        QStringList stats;
        for (const int stat : board.setup.stats)
            stats << QString::number(stat);
        putText(sheet, layout::StatsCell, stats.join(' '));
    }

    static void putRecord(lxw_worksheet *sheet, const QStringList &record)
    {
        const QJsonDocument list(QJsonArray::fromStringList(record));
        putText(sheet, layout::MarkCell, layout::RecordMark);
        putText(sheet, layout::MarkCell.right(), list.toJson(QJsonDocument::Compact));
        lxw_row_col_options options{};
        options.hidden = LXW_TRUE;
        checkXlsx(worksheet_set_row_opt(sheet, layout::MarkCell.row, LXW_DEF_ROW_HEIGHT, nullptr,
                                        &options));
    }

    /// Without a board, the cells are framed and blank.
    void putGrid(lxw_worksheet *sheet, Cell corner, Size size, const std::optional<Board> &board)
    {
        lxw_format *style = m_book.cellStyle(nullptr);
        for (const Cell cell : readingOrder(size)) {
            const Cell place = corner + cell;
            if (board)
                putNumber(sheet, place, valueOf((*board)[cell]), style);
            else
                putText(sheet, place, {}, style);
        }
    }

    XlsxBook m_book;
    TabNames m_tabs;
    lxw_worksheet *m_summary = nullptr;
};

} // namespace

QByteArray writeXlsxSuite(std::span<const NamedBoard> boards, Progress &progress)
{
    // With more, the file would pass the limits on what can be opened again.
    constexpr int MostCells = 500'000;
    long long cells = 0;
    for (const NamedBoard &board : boards)
        cells += board.setup.rules.size.area();
    if (std::ssize(boards) > layout::MostBoards || cells > MostCells)
        fail(
            Tr::tr("A workbook holds at most 5,000 boards, with 500,000 cells in all. Export these "
                   "as json."));
    return SuiteWriter().write(boards, progress);
}

} // namespace combosheet
