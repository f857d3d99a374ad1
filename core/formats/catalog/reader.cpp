#include "core/formats/catalog/reader.h"

#include "core/document/json_document.h"
#include "core/formats/links/links.h"
#include "core/formats/text/stages.h"
#include "core/formats/workbooks/suite_reader.h"
#include "core/formats/workbooks/xlsx_reader.h"
#include "core/io/file_reading.h"
#include "core/io/input_limits.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace combosheet {

namespace {

void selectBoard(Workbook &workbook, const Settings &overrides)
{
    if (!overrides.has("board"))
        return;
    const QString name = overrides.text("board");
    QStringList names;
    for (const NamedBoard &board : workbook.boards)
        names << board.name;
    const qsizetype index = name.isEmpty() ? 0 : names.indexOf(name);
    if (index < 0)
        fail(Tr::tr("There is no board named \"%1\", only: %2.")
                 .arg(excerptOf(name), names.join(", ")));
    workbook.current = static_cast<int>(index);
}

Reading readingOf(const std::vector<Setup> &setups, const Page &page)
{
    Reading reading{.notes = page.notes, .hasRemarks = page.hasRemarks || !page.notes.isEmpty()};
    for (const Setup &setup : setups) {
        const int number = static_cast<int>(reading.workbook.boards.size()) + 1;
        reading.workbook.boards.push_back({.name = defaultBoardName(number), .setup = setup});
    }
    selectBoard(reading.workbook, page.overrides);
    reading.notes.removeDuplicates();
    return reading;
}

void selectAndOverride(Workbook &workbook, const Settings &overrides)
{
    selectBoard(workbook, overrides);
    Setup &setup = workbook.boards[workbook.current].setup;
    if (!overrides.isForManyBoards())
        setup = overrides.appliedTo(setup);
}

Reading readDocumentText(const QString &json, const Settings &overrides)
{
    Reading reading{.isDocument = true};
    reading.workbook = readDocument(json.toUtf8(), &reading.notes);
    selectAndOverride(reading.workbook, overrides);
    return reading;
}

QString withoutByteOrderMark(const QString &text)
{
    return text.startsWith(QChar::ByteOrderMark) ? text.sliced(1) : text;
}

/// A JSON object is taken for a document, unless it only gives a name to one board.
bool isDocumentText(const QString &text)
{
    static const QRegularExpression object(
        R"re(^\s*+(\[\s*+)?\{(\s*+(("[^"]*+"|[A-Za-z]\w*+)\s*+:|\}|$)|(?s:.*?)"boards"))re");
    if (!text.contains(object))
        return false;
    Page page({});
    return text.contains("\"boards\"") || text.size() > MaxTextBytes
           || rowsInCode(text, page).isEmpty() || !page.notes.isEmpty();
}

/// The links in a text. Their lines are taken off the page if other boards are to be read from it.
/// Else there are no links where there are rows.
QStringList takeLinks(const QString &text, Page &page)
{
    QStringList links;
    QSet<int> linkLines;
    int number = 0;
    const bool wantsAll = page.overrides.isForManyBoards();
    for (const QString &line : text.split('\n')) {
        ++number;
        const std::optional<QString> link =
            line.contains('/') || line.contains('=') ? findLink(line) : std::nullopt;
        const bool isComment = line.trimmed().startsWith('#');
        if (link && !(wantsAll && isComment)
            && (gameOfLink(*link) || (links.isEmpty() && !isComment)))
            links << *link;
        if (link)
            linkLines << number;
    }
    const auto isOfLink = [&](const TextRow &row) { return linkLines.contains(row.line); };
    const auto isOwnRow = [&](const TextRow &row) { return row.holdsOrbs() && !isOfLink(row); };
    if (std::ranges::none_of(page.rows, isOwnRow) && !links.isEmpty())
        page.rows.clear();
    else if (wantsAll)
        page.rows.removeIf(isOfLink);
    else
        links.clear();
    return links;
}

std::vector<Setup> setupsOn(Page &page)
{
    std::vector<Setup> setups;
    auto comment = page.comments.cbegin();
    for (const TextRows &block : blocksByLine(page)) {
        // Each is a page of its own, under the last settings line before it.
        if (setups.empty() && !page.comments.isEmpty() && comment->line > block.first().line)
            page.settings = page.overrides;
        for (; comment != page.comments.cend() && comment->line < block.first().line; ++comment)
            page.obey(comment->text, comment->line);
        page.rows.clear();
        for (const TextRow &row : block)
            page.rows << (row.frame == TextRow::Frame::Slashes
                              ? TextRow{row.line, row.text, row.frame}
                              : row);
        cutIntoCells(page);
        setups.push_back(setupOfBlock(page.rows, page));
    }
    if (setups.empty())
        setups.push_back(setupOfBlock(findBlock(page), page));
    return setups;
}

Reading readPage(Page page)
{
    const std::vector<Setup> setups = setupsOn(page);
    return readingOf(setups, page);
}

/// Cuts a text at each settings line that comes after a board. Every part keeps its line numbers.
QStringList partsUnderSettingsLines(const QString &text, const Page &page)
{
    QSet<int> boardLines;
    for (const TextRow &row : page.rows)
        boardLines << (row.holdsOrbs() ? row.line : 0);
    QStringList parts(1);
    bool hasBoard = false;
    for (int number = 1; const QString &line : text.split('\n')) {
        if (hasBoard && Page({}).obey(line, number)) {
            parts << QString(number - 1, '\n');
            hasBoard = false;
        }
        hasBoard |= boardLines.contains(number++) || (!line.startsWith('#') && findLink(line));
        parts.last() += line + '\n';
    }
    return hasBoard ? parts : parts.first(std::max<qsizetype>(1, parts.size() - 1));
}

/// A few numbers among words are none, but a board with a mistake in it is one.
bool holdsBoard(const Page &page)
{
    constexpr int FewestOrbs = 3;
    qsizetype orbs = 0;
    for (TextRow row : page.rows) {
        row.cells.removeAll(QString());
        const auto known = std::ranges::count_if(
            row.cells, [&](const QString &cell) { return page.alphabet().knows(cell); });
        orbs += 2 * known > row.width() ? known : 0;
    }
    return page.hasSettingsLine || orbs >= FewestOrbs;
}

/// The sheet that was on top, unless only another one has a board.
Reading readWorkbook(const QByteArray &bytes, const Settings &overrides)
{
    const std::vector<Worksheet> sheets = worksheetsOf(bytes);
    const Worksheet *sheet = nullptr;
    const auto pageOf = [&](const Worksheet &chosen) {
        sheet = &chosen;
        Page page = pageOfWorksheet(chosen.readCells(), overrides);
        cutIntoCells(page);
        return page;
    };
    const auto placed = [&](const QString &message) {
        return Tr::tr("On the sheet \"%1\": %2").arg(excerptOf(sheet->name), message);
    };
    try {
        Page page = pageOf(sheets.front());
        for (std::size_t next = 1; !holdsBoard(page) && next < sheets.size(); ++next)
            page = pageOf(sheets[next]);
        if (!holdsBoard(page) && sheets.size() > 1)
            page = pageOf(sheets.front());
        Reading reading = readPage(page);
        for (QString &note : reading.notes)
            note = placed(note);
        if (sheet != &sheets.front())
            reading.notes.prepend(Tr::tr("The sheet \"%1\" has no board, so \"%2\" was read.")
                                      .arg(excerptOf(sheets.front().name), excerptOf(sheet->name)));
        return reading;
    } catch (const Ambiguity &) {
        throw;
    } catch (const Error &error) {
        fail(placed(error.what()));
    }
}

} // namespace

Reading readText(const QString &text, const Settings &overrides)
{
    if (isDocumentText(withoutByteOrderMark(text)))
        return readDocumentText(withoutByteOrderMark(text), overrides);
    checkTextSize(text.size());
    const QString plain = plainForm(text);
    Page page = pageOfText(plain, overrides);
    cutIntoCells(page);
    std::vector<Setup> setups;
    const QStringList parts = overrides.isForManyBoards() && blocksByLine(page).isEmpty()
                                  ? partsUnderSettingsLines(plain, page)
                                  : QStringList();
    if (parts.size() > 1) {
        page.notes.clear();
        for (const QString &part : parts) {
            const Reading reading = readText(part, overrides);
            page.notes << reading.notes;
            std::ranges::transform(reading.workbook.boards, std::back_inserter(setups),
                                   &NamedBoard::setup);
        }
        return readingOf(setups, page);
    }
    const QStringList links = takeLinks(plain, page);
    if (links.isEmpty())
        return readPage(page);

    page.notes.clear();
    if (!page.rows.isEmpty())
        setups = setupsOn(page);
    page.hasRemarks = true; // A link may hold more than its board.
    for (const QString &link : links)
        setups.push_back(
            readLink(link, overrides.isForManyBoards() ? overrides : page.settings, page.notes));
    return readingOf(setups, page);
}

Reading readBytes(const QByteArray &bytes, const Settings &overrides)
{
    if (!bytes.startsWith("PK\3\4")) { // As a zip archive does, and so a workbook.
        QStringList notes;
        Reading reading = readText(decodeText(bytes, &notes), overrides);
        reading.notes << notes;
        return reading;
    }
    if (bytes.size() > MaxWorkbookBytes)
        fail(Tr::tr("The workbook is over 20 MiB."));
    Reading suite{.hasRemarks = true, .isSuite = true};
    suite.workbook.boards = readXlsxSuite(bytes, suite.notes);
    if (suite.workbook.boards.empty())
        return readWorkbook(bytes, overrides);
    selectAndOverride(suite.workbook, overrides);
    return suite;
}

Reading readFile(const QString &path, const Settings &overrides)
{
    Reading reading = readBytes(readFileUpTo(MaxInputBytes, path), overrides);
    const QString name = QFileInfo(path).completeBaseName();
    if (!reading.isDocument && !reading.isSuite && !name.isEmpty()
        && reading.workbook.boards.size() == 1)
        reading.workbook.boards.front().name = name;
    return reading;
}

Reading readArgument(const QString &argument, const Settings &overrides)
{
    static const QRegularExpression fileName(
        R"(^[^:\n]*+(?<=\.json|\.txt|\.csv|\.tsv|\.xlsx|\.xlsm)$|^[/~]|^[A-Z]:\\)",
        QRegularExpression::CaseInsensitiveOption);
    if (argument == "-")
        return readBytes(readStandardInputUpTo(MaxInputBytes), overrides);
    if (QFileInfo::exists(argument) || argument.contains(fileName))
        return readFile(argument, overrides);
    return readText(argument, overrides);
}

Board readRange(const QString &text, const Game &game)
{
    checkTextSize(text.size());
    QString plain = plainForm(text);
    if (plain.endsWith('\n'))
        plain.chop(1);
    Page page = pageOfText(plain, Settings().with("rules", toQString(game.key)));
    cutIntoCells(page);
    TextRows &rows = page.rows;
    int width = 1;
    for (TextRow &row : rows) {
        // One column of a spreadsheet has no separators, yet "10" or "fire" is one cell there.
        if (row.width() > 1 && !row.isDelimited && page.alphabet().knows(row.text.trimmed()))
            row.cells = {row.text.trimmed()};
        width = std::max(width, row.width());
    }
    for (TextRow &row : rows) {
        if (row.kind == TextRow::Kind::Blank || row.kind == TextRow::Kind::Bare)
            row.cells = QStringList(std::min(width, Size::MaxSide + 1));
    }
    if (rows.isEmpty())
        fail(Tr::tr("There is no board: the input is empty."));
    return boardOfBlock(rows, page);
}

bool isWholeBoard(const QString &text)
{
    static const QRegularExpression settingsStart(R"(#[\s,;]*+combosheet[\s,;]++[\w-]++=)",
                                                  QRegularExpression::CaseInsensitiveOption);
    const QString plain = plainForm(text.left(MaxTextBytes));
    static const QRegularExpression twoBoards(R"(^([\w.]++(/[\w.]++)++\s++){2})");
    return isDocumentText(plain) || findLink(plain) || plain.contains(settingsStart)
           || (plain + '\n').contains(twoBoards);
}

} // namespace combosheet
