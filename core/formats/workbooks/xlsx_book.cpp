#include "core/formats/workbooks/xlsx_book.h"

#include "core/formats/workbooks/xlsx_writer.h"
#include "core/io/code_pages.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <clocale>

namespace combosheet {

namespace {

constexpr double CellWidth = 4.3;   // Characters.
constexpr double CellHeight = 22.5; // Points.
constexpr lxw_color_t InkColor = 0x1f2328;
constexpr lxw_color_t FaintInkColor = 0x70767d;
constexpr lxw_color_t BorderColor = 0xb8bec6;

/// Mixed with white, so that dark digits can be read on it.
lxw_color_t tintOf(std::uint32_t color, double strength)
{
    lxw_color_t tint = 0;
    for (const int shift : {0, 8, 16})
        tint |= lxw_color_t(255 - (255 - (color >> shift & 255)) * strength) << shift;
    return tint;
}

void paint(lxw_format *format, const OrbKind *kind, XlsxBook::Shade shade)
{
    const bool isFull = shade == XlsxBook::Shade::Full;
    format_set_bg_color(format, tintOf(kind ? kind->color : 0xffffff, isFull ? 0.6 : 0.1));
    format_set_font_color(format, isFull ? InkColor : FaintInkColor);
    if (isFull && kind && kind->orb != Orb::Empty)
        format_set_bold(format);
}

lxw_row_t rowIndex(int row)
{
    return static_cast<lxw_row_t>(row);
}

lxw_col_t columnIndex(int column)
{
    return static_cast<lxw_col_t>(column);
}

/// XML forbids these characters. Excel spells them _xFFFE_, and so too a "_" that would look alike.
QString escapedForExcel(const QString &text)
{
    static const QRegularExpression lookalike("_(?=x[0-9A-Fa-f]{4}_)");
    return QString::fromUtf8(text.toUtf8()) // Half a surrogate pair would stop the search.
        .replace(lookalike, "_x005F_")
        .replace(QChar(0), "_x0000_")
        .replace(QChar(0xfffe), "_xFFFE_")
        .replace(QChar(0xffff), "_xFFFF_");
}

[[noreturn]] void failWorkbook(const QString &cause)
{
    fail(Tr::tr("Cannot make the workbook in the temporary folder: %1").arg(cause));
}

} // namespace

XlsxBook::XlsxBook() : m_book(nullptr, lxw_workbook_free)
{
    // The library prints numbers in the C locale, which Qt has set to the user's: 0,7 for 0.7.
    std::setlocale(LC_NUMERIC, "C");
    if (!m_folder.isValid())
        failWorkbook(m_folder.errorString());
    auto [folder, file] = pathsForXlsxwriter(m_folder.path(), narrowPathOf);
    lxw_workbook_options options{};
    options.tmpdir = folder.data();
    m_book.reset(workbook_new_opt(file.constData(), &options));
    if (!m_book)
        checkXlsx(LXW_ERROR_MEMORY_MALLOC_FAILED);
    m_heading = workbook_add_format(m_book.get());
    format_set_bold(m_heading);
    m_numberHeading = workbook_add_format(m_book.get());
    format_set_bold(m_numberHeading);
    format_set_align(m_numberHeading, LXW_ALIGN_RIGHT);
    m_remark = workbook_add_format(m_book.get());
    format_set_font_color(m_remark, FaintInkColor);
}

lxw_worksheet *XlsxBook::addSheet(const char *name, int lastColumn)
{
    lxw_worksheet *sheet = workbook_add_worksheet(m_book.get(), name);
    checkXlsx(worksheet_set_column(sheet, 0, columnIndex(lastColumn), CellWidth, nullptr));
    worksheet_set_default_row(sheet, CellHeight, LXW_FALSE);
    worksheet_fit_to_pages(sheet, 1, 1);
    worksheet_print_row_col_headers(sheet);
    return sheet;
}

lxw_worksheet *XlsxBook::addTableSheet(const char *name, Size size)
{
    lxw_worksheet *sheet = workbook_add_worksheet(m_book.get(), name);
    checkXlsx(
        worksheet_autofilter(sheet, 0, 0, rowIndex(size.rows - 1), columnIndex(size.columns - 1)));
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    worksheet_print_row_col_headers(sheet);
    return sheet;
}

lxw_format *XlsxBook::newWrappingStyle()
{
    lxw_format *style = workbook_add_format(m_book.get());
    format_set_text_wrap(style);
    format_set_align(style, LXW_ALIGN_LEFT);
    format_set_align(style, LXW_ALIGN_VERTICAL_TOP);
    return style;
}

lxw_format *XlsxBook::cellStyle(const OrbKind *kind, Shade shade)
{
    lxw_format *&format = m_cellStyles[{kind, shade}];
    if (!format) {
        format = workbook_add_format(m_book.get());
        paint(format, kind, shade);
        format_set_num_format(format, "0;-0;;@");
        format_set_align(format, LXW_ALIGN_CENTER);
        format_set_align(format, LXW_ALIGN_VERTICAL_CENTER);
        format_set_border(format, LXW_BORDER_THIN);
        format_set_border_color(format, BorderColor);
    }
    return format;
}

void XlsxBook::colorWhere(lxw_worksheet *sheet, Cell corner, Size size, int value,
                          const OrbKind *kind, Shade shade)
{
    lxw_conditional_format rule{};
    rule.type = LXW_CONDITIONAL_TYPE_CELL;
    rule.criteria = LXW_CONDITIONAL_CRITERIA_EQUAL_TO;
    rule.value = value;
    lxw_format *&format = m_ruleStyles[{kind, shade}];
    if (!format) {
        format = workbook_add_format(m_book.get());
        paint(format, kind, shade);
    }
    rule.format = format;
    checkXlsx(
        worksheet_conditional_format_range(sheet, rowIndex(corner.row), columnIndex(corner.column),
                                           rowIndex(corner.row + size.rows - 1),
                                           columnIndex(corner.column + size.columns - 1), &rule));
}

QString XlsxBook::putLegend(lxw_worksheet *sheet, Cell top, const Game &game)
{
    QStringList entries;
    Cell cell = top;
    for (const OrbKind &kind : std::span(game.orbs).subspan(1)) {
        putNumber(sheet, cell, valueOf(kind.orb), cellStyle(&kind));
        putText(sheet, cell.right(), ' ' + toQString(kind.name()));
        entries << QString::number(valueOf(kind.orb)) + ' ' + toQString(kind.name());
        cell = cell.below();
    }
    return entries.join(", ");
}

void XlsxBook::setProperty(const char *name, const char *value)
{
    checkXlsx(workbook_set_custom_property_string(m_book.get(), name, value));
}

QByteArray XlsxBook::finish()
{
    checkXlsx(workbook_close(m_book.release()));
    QFile file(m_folder.filePath("book.xlsx"));
    if (!file.open(QIODevice::ReadOnly))
        failWorkbook(file.errorString());
    return file.readAll();
}

void checkXlsx(lxw_error result)
{
    if (result != LXW_NO_ERROR)
        failWorkbook(lxw_strerror(result));
}

void putText(lxw_worksheet *sheet, Cell cell, const QString &text, lxw_format *style)
{
    checkXlsx(worksheet_write_string(
        sheet, rowIndex(cell.row), columnIndex(cell.column),
        escapedForExcel(text).left(LongestExcelText).toUtf8().constData(), style));
}

void putNumber(lxw_worksheet *sheet, Cell cell, long long number, lxw_format *style)
{
    checkXlsx(worksheet_write_number(sheet, rowIndex(cell.row), columnIndex(cell.column),
                                     static_cast<double>(number), style));
}

void putFormula(lxw_worksheet *sheet, Cell cell, const QString &formula, int result,
                lxw_format *style)
{
    checkXlsx(worksheet_write_formula_num(sheet, rowIndex(cell.row), columnIndex(cell.column),
                                          formula.toUtf8().constData(), style, result));
}

void allowOnlyNumbers(lxw_worksheet *sheet, Cell corner, Size size, int most,
                      const QString &complaint)
{
    constexpr int LongestComplaint = 255;
    QByteArray message = complaint.left(LongestComplaint).toUtf8();
    lxw_data_validation rule{};
    rule.validate = LXW_VALIDATION_TYPE_INTEGER;
    rule.criteria = LXW_VALIDATION_CRITERIA_BETWEEN;
    rule.maximum_number = most;
    rule.error_message = message.data();
    checkXlsx(
        worksheet_data_validation_range(sheet, rowIndex(corner.row), columnIndex(corner.column),
                                        rowIndex(corner.row + size.rows - 1),
                                        columnIndex(corner.column + size.columns - 1), &rule));
}

} // namespace combosheet
