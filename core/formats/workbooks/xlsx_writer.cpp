#include "core/formats/workbooks/xlsx_writer.h"

#include "core/document/settings.h"
#include "core/engine/narration.h"
#include "core/formats/workbooks/xlsx_book.h"
#include "core/io/text_width.h"
#include "core/io/tr.h"

namespace combosheet {

namespace {

using Shade = XlsxBook::Shade;

/// A cell is matched if a pattern that it is part of is all alike. It may have any place in one.
QString patternFormula(Address address, Size size)
{
    QStringList tests;
    for (const Pattern pattern : address.layer->patterns) {
        for (auto place = pattern.rbegin(); place != pattern.rend(); ++place) {
            const Cell first = address.cell - *place;
            if (!std::ranges::all_of(pattern,
                                     [&](Cell step) { return size.contains(first + step); }))
                continue;
            QStringList pairs;
            for (std::size_t next = 1; next < pattern.size(); ++next)
                pairs << toQString(nameOf(first + pattern[next - 1]) + '='
                                   + nameOf(first + pattern[next]));
            tests << "AND(" + pairs.join(',') + ')';
        }
    }
    const QString value = QString("=N(%1)").arg(toQString(nameOf(address.cell)));
    return tests.isEmpty()
               ? value
               : value + QString("*IF(OR(%1),%2,1)").arg(tests.join(',')).arg(MatchFactor);
}

/// Whether formulas can follow the board: for a mask of patterns, and for a merger of such masks.
bool isLive(const Game &game, const Layer *layer)
{
    const auto hasPatterns = [](const Layer *mask) { return !mask->patterns.empty(); };
    return hasPatterns(layer)
           || (layer->isMask() && std::ranges::all_of(writerOf(game, layer)->reads, hasPatterns));
}

QString maskFormula(const Rules &rules, Address address)
{
    if (!address.layer->patterns.empty())
        return patternFormula(address, rules.size);
    QStringList marks;
    for (const Layer *mask : writerOf(*rules.game, address.layer)->reads)
        marks << toQString(nameOf(rules, {mask, address.cell}));
    return "=MAX(" + marks.join(',') + ')';
}

class WorkbookWriter
{
public:
    explicit WorkbookWriter(const ExportJob &job)
        : m_job(job), m_run(*job.run), m_rules(m_run.rules()), m_game(m_run.game())
    {
    }

    QByteArray write(Progress &progress)
    {
        addLiveSheet();
        lxw_worksheet *snapshot = addSnapshotSheet();
        if (m_job.step() != m_run.startStep())
            worksheet_activate(snapshot);
        addRunSheet(progress);
        return m_book.finish();
    }

private:
    /// The column to the right of the board, after a gap.
    int sideColumn() const { return BoardOrigin.column + m_rules.size.columns + 1; }

    /// Every sheet begins with the settings of the board at its D9, so each can be opened again.
    lxw_worksheet *addSheet(const char *name, const Setup &setup, const QString &purpose)
    {
        constexpr int RoomForWords = 24;
        lxw_worksheet *sheet =
            m_book.addSheet(name, sideColumn() + std::max(m_rules.size.columns, RoomForWords));
        putText(sheet, {0, 0}, settingsLine(setup), m_book.remarkStyle());
        putLabelled(sheet, 1, Tr::tr("Name"), m_job.board().name);
        putLabelled(sheet, 2, Tr::tr("Notes"), m_job.board().notes);
        putLabelled(sheet, 3, Tr::tr("This sheet"), purpose);
        return sheet;
    }

    void putLabelled(lxw_worksheet *sheet, int row, const QString &label, const QString &text)
    {
        if (text.isEmpty())
            return;
        putText(sheet, {row, 0}, label, m_book.headingStyle());
        putText(sheet, {row, BoardOrigin.column}, text);
    }

    void putValues(lxw_worksheet *sheet, Cell corner, const Sheet &state, const Layer *layer)
    {
        for (const Cell cell : readingOrder(m_rules.size)) {
            const int value = state[Address{layer, cell}];
            const bool holdsOrbs = layer == &BoardLayer || layer->isMask();
            const Orb orb =
                m_game.orbBehind(holdsOrbs || value == 0 ? value : state[{&BoardLayer, cell}]);
            const Shade shade = layer->isMask() && !isMatched(value) ? Shade::Faint : Shade::Full;
            const Cell place = corner + cell;
            if (ValueTexts::isCode(value))
                putText(sheet, place, toQString(state.textOf(value)));
            else
                putNumber(sheet, place, value, m_book.cellStyle(m_game.kindOf(orb), shade));
        }
    }

    void putLiveLayer(lxw_worksheet *sheet, const Setup &setup, const Sheet &results,
                      const Layer *layer)
    {
        lxw_format *plain = m_book.cellStyle(nullptr);
        for (const Cell cell : readingOrder(m_rules.size)) {
            const Address address{layer, cell};
            if (layer->isMask())
                putFormula(sheet, sheetCell(m_rules, address), maskFormula(m_rules, address),
                           results[address], plain);
            else
                putNumber(sheet, sheetCell(m_rules, address), valueOf((*setup.cells)[cell]), plain);
        }
        const Cell corner = sheetCell(m_rules, {layer, {}});
        for (const OrbKind &kind : std::span(m_game.orbs).subspan(1)) {
            const int value = valueOf(kind.orb);
            m_book.colorWhere(sheet, corner, m_rules.size, value, &kind,
                              layer->isMask() ? Shade::Faint : Shade::Full);
            if (layer->isMask())
                m_book.colorWhere(sheet, corner, m_rules.size, value * MatchFactor, &kind,
                                  Shade::Full);
        }
    }

    /// Returns the same in words.
    QString putLegend(lxw_worksheet *sheet)
    {
        return m_book.putLegend(sheet, {BoardOrigin.row, sideColumn() + 1}, m_game);
    }

    void addLiveSheet()
    {
        Setup setup = m_job.setup();
        lxw_worksheet *sheet =
            addSheet("Live", setup,
                     isLive(m_game, m_game.layers[1])
                         ? Tr::tr("Type a number into the board, and the masks follow.")
                         : Tr::tr("Type numbers into the board, then open it in ComboSheet."));
        setup.move.clear(); // The formulas see the board as it stands.
        const Sheet results = firstWaveSheet(setup);
        for (const Layer *layer : m_game.layers) {
            const Cell corner = sheetCell(m_rules, {layer, {}});
            QString title = toQString(layer->title());
            if (layer == &BoardLayer || isLive(m_game, layer)) {
                putLiveLayer(sheet, setup, results, layer);
            } else {
                putValues(sheet, corner, results, layer);
                title = Tr::tr("%1 (values: they do not follow the board)").arg(title);
            }
            putText(sheet, corner.above(), title, m_book.headingStyle());
        }
        allowOnlyNumbers(sheet, BoardOrigin, m_rules.size, valueOf(m_game.orbs.back().orb),
                         Tr::tr("Type 0 for empty, or: %1.").arg(putLegend(sheet)));
    }

    lxw_worksheet *addSnapshotSheet()
    {
        const Cursor cursor(m_job.run, m_job.step());
        lxw_worksheet *sheet = addSheet(
            "Snapshot", m_job.setup(),
            Tr::tr("This sheet shows one moment of the run. It holds values, not formulas."));
        putLabelled(sheet, 4, Tr::tr("Moment"), toQString(captionAt(cursor)));
        putLabelled(sheet, 5, Tr::tr("Step"), toQString(sentenceAt(cursor)));
        for (const Layer *layer : m_game.layers) {
            const Cell corner = sheetCell(m_rules, {layer, {}});
            putText(sheet, corner.above(), toQString(layer->title()), m_book.headingStyle());
            putValues(sheet, corner, cursor.sheet(), layer);
        }
        putLegend(sheet);
        return sheet;
    }

    void addRunSheet(Progress &progress)
    {
        lxw_worksheet *sheet =
            addSheet("Run", m_run.setup(),
                     Tr::tr("The board after every phase, beside the layer that it wrote."));
        worksheet_fit_to_pages(sheet, 1, 0); // As many pages down as it takes.
        Cell corner = BoardOrigin;
        putText(sheet, corner.above(), Tr::tr("Start"), m_book.headingStyle());
        putValues(sheet, corner, Sheet(m_game, m_run.result().start), &BoardLayer);
        for (const Segment &segment : m_run.segments()) {
            progress.report(segment.begin, m_run.stepCount());
            corner.row += m_rules.size.rows + 3;
            const Layer *layer = segment.phase->writes;
            putText(sheet, corner.above().above(),
                    Tr::tr("Wave %1: %2").arg(segment.wave).arg(toQString(segment.phase->key)),
                    m_book.headingStyle());
            putText(sheet, corner.above(), toQString(summaryOf(m_run, segment)));
            putValues(sheet, corner, m_run.sheetAfter(segment), &BoardLayer);
            if (layer != &BoardLayer) {
                const Cell beside{corner.row, sideColumn()};
                putText(sheet, {corner.row, beside.column + m_rules.size.columns},
                        ' ' + toQString(layer->title()), m_book.remarkStyle());
                putValues(sheet, beside, m_run.sheetAfter(segment), layer);
            }
        }
    }

    const ExportJob &m_job;
    const Run &m_run;
    const Rules &m_rules;
    const Game &m_game;
    XlsxBook m_book;
};

} // namespace

QByteArray writeXlsx(const ExportJob &job, Progress &progress)
{
    return WorkbookWriter(job).write(progress);
}

static constexpr qsizetype WidestColumn = 60;
static constexpr qsizetype Margin = 4; // For a heading's filter button, or a line's ragged end.

/// In points. LibreOffice does not fit a row to its wrapped text when it opens a workbook.
static double heightOf(const QStringList &row)
{
    constexpr double LineHeight = 15;
    constexpr double Highest = 409; // Excel's limit.
    qsizetype mostLines = 1;
    for (const QString &text : row) {
        qsizetype lines = 0;
        for (const QString &paragraph : text.split('\n'))
            lines += columnsTakenBy(paragraph) / (WidestColumn - Margin) + 1;
        mostLines = std::max(mostLines, lines);
    }
    return std::min(LineHeight * static_cast<double>(mostLines), Highest);
}

QByteArray writeXlsxTable(const QList<QStringList> &rows, qsizetype columnOfNumbers)
{
    XlsxBook book;
    lxw_worksheet *sheet =
        book.addTableSheet("Table", {int(rows.first().size()), int(rows.size())});
    lxw_format *style = book.newWrappingStyle();
    for (int column = 0; column < rows.first().size(); ++column) {
        qsizetype width = 0;
        for (int row = 0; row < rows.size(); ++row) {
            const QString &text = rows[row][column];
            width = std::max(width, std::min(columnsTakenBy(text) + Margin, WidestColumn));
            if (row > 0 && column == columnOfNumbers)
                putNumber(sheet, {row, column}, text.toInt(), style);
            else
                putText(sheet, {row, column}, text, row == 0 ? book.headingStyle() : style);
        }
        const auto index = static_cast<lxw_col_t>(column);
        checkXlsx(worksheet_set_column(sheet, index, index, static_cast<double>(width), nullptr));
    }
    for (lxw_row_t row = 0; const QStringList &texts : rows)
        checkXlsx(worksheet_set_row(sheet, row++, heightOf(texts), nullptr));
    return book.finish();
}

QString xlsxWriterMissingPackage()
{
    return {};
}

} // namespace combosheet
