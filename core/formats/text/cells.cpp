// Stage 2: where one cell ends and the next begins.
#include "core/formats/text/stages.h"

#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace combosheet {

namespace {

/// Cuts at a separator, but not between double quotes.
QStringList fieldsOf(const QString &line, QChar separator)
{
    QStringList fields(1);
    bool isQuoted = false;
    for (const QChar character : line) {
        if (character == separator && !isQuoted)
            fields.emplaceBack();
        else if (character == '"')
            isQuoted = !isQuoted;
        else
            fields.last() += character;
    }
    for (QString &field : fields) {
        field = std::move(field).trimmed();
        if (field.size() > 1 && field.startsWith('\'') && field.endsWith('\''))
            field = field.sliced(1, field.size() - 2);
    }
    return fields;
}

/// A whole row of letters in one cell, as when a text file has been through a spreadsheet.
std::optional<QStringList> rowInOneCell(QStringList cells, const Alphabet &alphabet)
{
    cells.removeAll(QString());
    // Two digits are more likely the number of an empty row.
    if (cells.size() != 1 || alphabet.knows(cells.first())
        || (cells.first().size() == 2 && cells.first().front().isDigit()))
        return std::nullopt;
    const QStringList characters = charactersOf(cells.first());
    return alphabet.knowsAll(characters) ? std::optional(characters) : std::nullopt;
}

/// A judge's input starts with the number of rows, among up to three, and may end with a 0.
void dropJudgesHeader(Page &page)
{
    static const QRegularExpression numbers(R"(^\s*+\d++(\s++\d++){0,2}+\s*+$)");
    TextRows &rows = page.rows;
    const auto isBlank = [](const TextRow &row) { return row.kind == TextRow::Kind::Blank; };
    const auto header = std::ranges::find_if_not(rows, isBlank);
    if (header == rows.end() || header->isFramed() || !header->text.contains(numbers))
        return;
    const auto first = std::find_if_not(header + 1, rows.end(), isBlank);
    int width = 0;
    const auto end = std::find_if(first, rows.end(), [&](const TextRow &row) {
        width = std::max(width, row.width());
        return isBlank(row) || (row.width() < width && row.text.contains(numbers));
    });
    const QStringList words = header->text.simplified().split(' ');
    // Run together, "12" is as wide as two cells.
    const bool isNarrower = words.size() < width && header->width() != width;
    if (first == end || !isNarrower || !words.contains(QString::number(end - first)))
        return;

    page.notes << Tr::tr("Skipped %1, which looks like a judge's header: \"%2\".")
                      .arg(page.placeOf(header->line), words.join(' '));
    if (end != rows.end() && !isBlank(*end)) {
        const bool isClosing = QString(end->text).remove('0').trimmed().isEmpty();
        if (!isClosing)
            page.notes
                << Tr::tr("Skipped what follows the board, from %1.").arg(page.placeOf(end->line));
        rows.erase(end, rows.end());
    }
    rows.removeAt(std::ranges::find_if_not(rows, isBlank) - rows.begin());
}

/// Programs for falling pieces often write a space for an empty cell. That shows only in a whole
/// field's rows.
void readSpacesAsCells(Page &page)
{
    static const QRegularExpression separated(R"(^\S( \S)*+ ?$)");
    static const QRegularExpression lowerCase("[a-z]");
    const int width = page.settings.size().value_or(page.game().defaultRules.size).columns;
    const auto lengthOf = [](const TextRow &row) { return charactersOf(row.text).size(); };
    const auto isDrawn = [&, alphabet = page.alphabet()](const TextRow &row) {
        const QStringList marks = charactersOf(QString(row.text).remove(' '));
        if (row.isDelimited || marks.isEmpty())
            return !row.isDelimited && lengthOf(row) == width;
        const bool hasSlip = row.text.contains(' ') && !row.text.contains(lowerCase);
        return (hasSlip ? alphabet.knowsHalf(marks) : alphabet.knowsAll(marks))
               && !isPlainlyTitle(row.text);
    };
    for (auto end = page.rows.begin(); end != page.rows.end();) {
        const auto first = std::find_if(end, page.rows.end(), isDrawn);
        end = std::find_if_not(first, page.rows.end(), isDrawn);
        const std::span field(first, end);
        const auto isSeparated = [](const TextRow &row) { return row.text.contains(separated); };
        const auto isWhole = [&](const TextRow &row) { return row.width() == width; };
        if (field.empty() || lengthOf(std::ranges::max(field, {}, lengthOf)) != width
            || std::ranges::all_of(field, isSeparated) || std::ranges::all_of(field, isWhole))
            continue;
        for (TextRow &row : field) {
            row.cells = charactersOf(row.text).replaceInStrings(" ", "");
            row.cells.resize(width);
            row.isDelimited = true;
            row.classify(page.alphabet());
        }
        page.notes << Tr::tr("Read each space, and the rest of each short row, as empty cells.");
    }
}

bool isHeader(const TextRow &row, const TextRow &next, const Settings &settings)
{
    // Between spaces, a blank corner leaves no cell behind.
    const int corner = row.isDelimited ? 1 : 0;
    if (row.isFramed() || next.width() < 2 || !isCounting({next.cells.first()})
        || next.cells.first().front().isLetter()
        || (corner == 1 ? !row.cells.first().isEmpty() : next.width() != row.width() + 1))
        return false;
    const bool isBoardWide =
        settings.size() && settings.size()->columns == row.width() && corner == 1;
    const QStringList names = row.cells.mid(corner);
    constexpr int FewestNumbers = 3; // Fewer may well be orbs.
    return !(isBoardWide && row.holdsOrbs()) && isCounting(names)
           && (names.first().front().isLetter() || names.size() >= FewestNumbers);
}

/// Takes away a row of column names, and the row numbers under it.
void dropSheetHeaders(Page &page)
{
    TextRows &rows = page.rows;
    qsizetype header = 0;
    for (; header + 1 < rows.size() && !isHeader(rows[header], rows[header + 1], page.settings);
         ++header) {
        if (rows[header].holdsOrbs())
            return;
    }
    if (header + 1 >= rows.size())
        return;

    const int firstNumber = rows[header + 1].cells.first().toInt();
    qsizetype end = header + 1;
    while (end < rows.size()
           && rows[end].cells.value(0) == QString::number(firstNumber + (end - header - 1)))
        ++end;
    // Names that are orbs too, over rows that are not all numbered, are the board's top row.
    const bool isNumbered = rows[header].cells.last().front().isDigit();
    if (rows[header].holdsOrbs()
        && ((end < rows.size() && rows[end].holdsOrbs()) || (isNumbered && end - header < 3)))
        return;

    const bool startsAtA1 = firstNumber == 1 && rows[header].cells.contains("A");
    for (TextRow &row : std::span(rows).subspan(header + 1, end - header - 1)) {
        if (startsAtA1 && !page.isWorksheet)
            row.line = row.cells.first().toInt();
        row.text = row.text.mid(row.text.indexOf(row.cells.first()) + row.cells.first().size());
        row.cells.removeFirst();
        ++row.firstColumn;
        row.classify(page.alphabet());
    }
    page.notes << Tr::tr("Skipped the column names on %1 and the row numbers under them.")
                      .arg(page.placeOf(rows[header].line));
    rows.removeAt(header);
}

/// A Markdown table must have a heading, and some put the board's top row there.
void dropTableHeading(Page &page)
{
    const auto heading = std::ranges::find_if(page.rows, &TextRow::isHeading);
    if (heading == page.rows.end() || heading->kind == TextRow::Kind::Bare
        || (page.alphabet().knowsHalf(heading->cells) && !isCounting(heading->cells)))
        return;
    page.notes << Tr::tr("Skipped %1, which looks like a title: \"%2\".")
                      .arg(page.placeOf(heading->line), excerptOf(heading->text));
    page.rows.erase(heading);
}

} // namespace

TextRow withFields(TextRow row)
{
    static const QRegularExpression walls(R"(^\s*+\|(.*)\|\s*+$)");
    if (row.text.contains('|'))
        row.text.replace(walls, "\\1");
    for (const QChar separator : {u'\t', u';', u',', u'|'}) {
        if (row.isDelimited || !row.text.contains(separator))
            continue;
        row.cells = fieldsOf(row.text, separator);
        row.isDelimited = row.width() > 1;
    }
    if (!row.isDelimited)
        row.cells = fieldsOf(row.text.simplified(), ' ');
    return row;
}

TextRow cutLine(TextRow row, const Alphabet &alphabet)
{
    if (row.isDelimited) {
        row.classify(alphabet);
        return row;
    }
    row = withFields(std::move(row));
    if (!row.isDelimited) {
        if (row.width() == 1)
            row.cells = charactersOf(QString(row.cells.first()));
    } else if (const std::optional<QStringList> letters = rowInOneCell(row.cells, alphabet)) {
        row.cells = *letters;
        row.isDelimited = false;
    }
    row.classify(alphabet);
    return row;
}

void cutIntoCells(Page &page)
{
    const Alphabet alphabet = page.alphabet();
    for (TextRow &row : page.rows)
        row = cutLine(std::move(row), alphabet);
    if (!page.isWorksheet)
        dropJudgesHeader(page);
    if (page.game().hasGravity)
        readSpacesAsCells(page);
    dropSheetHeaders(page);
    dropTableHeading(page);
}

} // namespace combosheet
