#include "core/formats/workbooks/xlsx_reader.h"

#include "core/formats/workbooks/zip_archive.h"
#include "core/io/input_limits.h"
#include "core/io/parsing.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"
#include "core/model/address.h"

#include <QDir>
#include <QHash>
#include <QMap>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

namespace combosheet {

namespace {

/// How much of a sheet is searched for a board, and how much of a cell's text matters.
constexpr Size SearchedArea{256, 1000};
constexpr int SearchedSheets = 32;
constexpr int LongestCellText = 16'384;
constexpr int LongestSharedFormula = 100;
constexpr int LongestVerbatimText = 32'767; // All that a cell can hold.

/// One XML file of a workbook, as a series of opening tags.
class XmlPart
{
public:
    XmlPart(const ZipArchive &archive, const QString &name)
        : m_name(name), m_device(archive.open(name))
    {
        if (!m_device)
            fail(Tr::tr("This is not an Excel .xlsx workbook: it has no %1. Save it as .xlsx or "
                        "as CSV.")
                     .arg(excerptOf(name)));
        m_xml.setDevice(m_device.get());
    }

    /// Goes to the next opening tag. False at the closing tag `until`, or at the end.
    bool next(QStringView until = {})
    {
        while (!m_xml.atEnd()) {
            m_xml.readNext();
            if (m_xml.isDTD())
                m_xml.raiseError("DTD"); // No workbook has one, and its entities can be huge.
            else if (m_xml.isStartElement())
                return true;
            else if (m_xml.isEndElement() && m_xml.name() == until)
                return false;
        }
        if (m_xml.hasError())
            fail(Tr::tr("The workbook is damaged at %1: %2")
                     .arg(excerptOf(m_name), m_xml.errorString()));
        return false;
    }

    bool is(QStringView tag) const { return m_xml.name() == tag; }

    /// By its name without a prefix, since strict workbooks use other namespaces.
    QString attribute(QStringView name) const
    {
        for (const QXmlStreamAttribute &attribute : m_xml.attributes()) {
            if (attribute.name() == name)
                return attribute.value().toString();
        }
        return {};
    }

    QString text() { return m_xml.readElementText().left(LongestVerbatimText); }

    /// A string's runs, without the readings that Japanese Excel adds to kanji.
    QString richText(QStringView until)
    {
        QString runs;
        while (next(until)) {
            if (is(u"rPh"))
                m_xml.skipCurrentElement();
            else if (is(u"t") && runs.size() < LongestVerbatimText)
                runs += text();
        }
        return runs;
    }

private:
    QString m_name;
    std::unique_ptr<QIODevice> m_device;
    QXmlStreamReader m_xml;
};

/// The parts that a part refers to, by their ids and by the last word of their types.
QMap<QString, QString> relationsOf(const ZipArchive &archive, const QString &part)
{
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    XmlPart relations(archive, folder + "_rels/" + part.sliced(folder.size()) + ".rels");
    QMap<QString, QString> names;
    while (relations.next()) {
        const QString target = relations.attribute(u"Target");
        const QString name =
            target.startsWith('/') ? target.sliced(1) : QDir::cleanPath(folder + target);
        names[relations.attribute(u"Id")] = name;
        names['/' + relations.attribute(u"Type").section('/', -1)] = name;
    }
    return names;
}

/// "D9" is row 8, column 3. Whatever it lacks is taken from `otherwise`.
Cell cellReferredTo(const QString &reference, Cell otherwise)
{
    const std::string name = reference.toStdString();
    std::string_view rest = name;
    const int column = takeColumnLetters(rest);
    const int row = toQString(rest).toInt();
    return {row > 0 ? row - 1 : otherwise.row, column > 0 ? column - 1 : otherwise.column};
}

/// Excel spells what XML forbids as _x0001_.
QString unescapedFromExcel(const QString &text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain += text.sliced(done, match.capturedStart() - done);
        plain += QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

class SheetGrid
{
public:
    SheetGrid() = default;
    /// This one keeps each text as it was typed.
    explicit SheetGrid(Size area) : m_area(area), m_isVerbatim(true) {}

    void readCells(XmlPart sheet)
    {
        Cell cell{-1, -1};
        while (sheet.next(u"sheetData") && cell.row < m_area.rows) {
            if (sheet.is(u"row")) {
                cell = cellReferredTo(sheet.attribute(u"r"), {cell.row + 1, -1});
            } else if (sheet.is(u"c")) {
                cell = cellReferredTo(sheet.attribute(u"r"), cell.right());
                if (m_area.contains(cell))
                    readCell(sheet, cell);
            }
        }
    }

    bool needsStrings() const { return !m_sharing.isEmpty(); }

    /// Keeps only the strings that the sheet uses.
    void readStrings(XmlPart strings)
    {
        for (int index = 0; needsStrings() && strings.next();) {
            if (!strings.is(u"si"))
                continue;
            const QString text = strings.richText(u"si");
            for (const Cell cell : m_sharing.take(index++))
                put(cell, text);
        }
    }

    void takeStrings(const QStringList &strings)
    {
        for (const int index : m_sharing.keys()) {
            if (index < 0 || index >= strings.size())
                return;
            for (const Cell cell : m_sharing.take(index))
                put(cell, strings[index]);
        }
    }

    QList<QStringList> rows()
    {
        if (needsStrings())
            fail(Tr::tr("The workbook is damaged: the text of a cell is missing."));
        for (QStringList &row : m_rows)
            row.resize(m_width);
        return m_rows;
    }

private:
    void readCell(XmlPart &sheet, Cell cell)
    {
        const QString type = sheet.attribute(u"t");
        QString value;
        while (sheet.next(u"c")) {
            // A total beside the board could pass for an orb, so it is given as its formula.
            static const QRegularExpression total(R"(^=(SUM|COUNT|AVERAGE)[A-Z]*+\([^()]*:)");
            if (value.contains(total) && type != "s")
                continue;
            if (sheet.is(u"f"))
                value = '=' + formulaIn(sheet); // Shown in the error, if no result is stored.
            else if (sheet.is(u"is"))
                value = sheet.richText(u"is");
            else if (const QString stored = sheet.is(u"v") ? sheet.text() : value;
                     !stored.isEmpty() || type == "str")
                value = stored;
        }
        if (type == "s" && !value.isEmpty())
            m_sharing[value.toInt()].push_back(cell);
        else if (type == "b")
            put(cell, value == "0" ? "FALSE" : "TRUE");
        else if ((type.isEmpty() || type == "n") && value.contains('.') && value.toDouble() != 0)
            put(cell,
                QString::number(value.toDouble(), 'g', 15)); // Excel shows 15 of its 17 digits.
        else
            put(cell, value);
    }

    /// Of cells that were filled from one another, only the first spells its formula out.
    QString formulaIn(XmlPart &sheet)
    {
        const QString number = sheet.attribute(u"si");
        const QString formula = sheet.text();
        if (!number.isEmpty() && !formula.isEmpty())
            m_sharedFormulas[number] = formula.left(LongestSharedFormula);
        return formula.isEmpty() ? m_sharedFormulas.value(number) : formula;
    }

    void put(Cell cell, const QString &value)
    {
        const QString kept = m_isVerbatim ? value : value.left(LongestCellText);
        m_textSize += kept.size();
        if (!m_isVerbatim || m_textSize > MaxDocumentBytes)
            checkTextSize(m_textSize);
        const QString text =
            m_isVerbatim ? unescapedFromExcel(kept) : plainForm(unescapedFromExcel(kept)).trimmed();
        if (text.isEmpty())
            return;
        m_width = std::max(m_width, cell.column + 1);
        m_rows.resize(std::max<qsizetype>(m_rows.size(), cell.row + 1));
        m_rows[cell.row].resize(m_width);
        m_rows[cell.row][cell.column] = text;
    }

    Size m_area = SearchedArea;
    bool m_isVerbatim = false;
    QList<QStringList> m_rows;
    int m_width = 0;
    QHash<QString, QString> m_sharedFormulas;
    qint64 m_textSize = 0;
    QMap<int, std::vector<Cell>> m_sharing; ///< The cells that wait for each shared string.
};

QString mainPartOf(const ZipArchive &archive)
{
    return archive.open("_rels/.rels") ? relationsOf(archive, {}).value("/officeDocument")
                                       : "xl/workbook.xml";
}

/// All at once, since thousands of sheets cannot each go through them.
QStringList sharedStringsIn(XmlPart part)
{
    constexpr int MostStrings = 1'000'000;
    QStringList strings;
    while (strings.size() < MostStrings && part.next()) {
        if (part.is(u"si"))
            strings << part.richText(u"si");
    }
    return strings;
}

} // namespace

std::vector<Worksheet> worksheetsOf(const QByteArray &workbook)
{
    const auto archive = std::make_shared<const ZipArchive>(workbook);
    const QString mainPart = mainPartOf(*archive);
    XmlPart book(*archive, mainPart);
    const QMap<QString, QString> parts = relationsOf(*archive, mainPart);
    std::vector<Worksheet> sheets;
    std::optional<int> active;
    for (int index = 0; book.next();) {
        if (book.is(u"workbookView") && !active)
            active = book.attribute(u"activeTab").toInt();
        if (!book.is(u"sheet"))
            continue;
        const auto readCells = [archive, parts, id = book.attribute(u"id")] {
            if (!parts.contains(id))
                fail(Tr::tr("The workbook is damaged: a sheet is missing."));
            SheetGrid grid;
            grid.readCells({*archive, parts[id]});
            if (grid.needsStrings())
                grid.readStrings({*archive, parts.value("/sharedStrings")});
            return grid.rows();
        };
        const bool isActive = index++ == active.value_or(0);
        const bool isHidden = book.attribute(u"state").contains("hidden", Qt::CaseInsensitive);
        if (!isHidden && (isActive || std::ssize(sheets) < SearchedSheets))
            sheets.insert(isActive ? sheets.begin() : sheets.end(),
                          {unescapedFromExcel(book.attribute(u"name")), readCells});
    }
    if (sheets.empty())
        fail(Tr::tr("The workbook is damaged: a sheet is missing."));
    return sheets;
}

std::vector<VerbatimSheet> verbatimSheetsOf(const QByteArray &workbook)
{
    const auto archive = std::make_shared<const ZipArchive>(workbook);
    const QString mainPart = mainPartOf(*archive);
    QList<std::pair<QString, QString>> namesAndIds;
    std::optional<int> active;
    for (XmlPart book(*archive, mainPart); book.next();) {
        if (book.is(u"workbookView") && !active)
            active = book.attribute(u"activeTab").toInt();
        if (book.is(u"sheet"))
            namesAndIds.emplaceBack(book.attribute(u"name"), book.attribute(u"id"));
    }

    const QMap<QString, QString> parts = relationsOf(*archive, mainPart);
    const QString stringsPart = parts.value("/sharedStrings");
    const QStringList strings =
        stringsPart.isEmpty() ? QStringList() : sharedStringsIn({*archive, stringsPart});
    std::vector<VerbatimSheet> sheets;
    QSet<QString> taken; // The limit on the unpacked size holds only if each is read once.
    for (const auto &[sheetName, id] : namesAndIds) {
        const QString part = parts.value(id).toLower();
        if (part.isEmpty() || taken.contains(part))
            fail(Tr::tr("The workbook is damaged: a sheet is missing."));
        taken << part;
        const auto readCells = [archive, part, strings](Size area) {
            SheetGrid grid(area);
            grid.readCells({*archive, part});
            grid.takeStrings(strings);
            return grid.rows();
        };
        const auto readCodeName = [archive, part] {
            XmlPart sheet(*archive, part);
            return sheet.next() && sheet.next() ? sheet.attribute(u"codeName") : QString();
        };
        sheets.push_back({unescapedFromExcel(sheetName), readCells, readCodeName,
                          std::ssize(sheets) == active.value_or(0)});
    }
    return sheets;
}

QList<std::pair<QString, QString>> definedNamesOf(const QByteArray &workbook)
{
    const ZipArchive archive(workbook);
    QList<std::pair<QString, QString>> names;
    for (XmlPart book(archive, mainPartOf(archive)); book.next();) {
        if (const QString name = book.attribute(u"name"); book.is(u"definedName"))
            names.emplaceBack(name, book.text());
    }
    return names;
}

QString xlsxReaderMissingPackage()
{
    return {};
}

} // namespace combosheet
