// Stage 4: what each cell of the block means.
#include "core/formats/text/stages.h"

#include "core/formats/text/ambiguity.h"
#include "core/io/tr.h"
#include "core/model/address.h"
#include "core/model/letters.h"

namespace combosheet {

namespace {

QStringList allCellsOf(const TextRows &rows)
{
    QStringList cells;
    for (const TextRow &row : rows)
        cells << row.cells;
    return cells;
}

Size sizeOf(const TextRows &rows)
{
    return {rows.first().width(), static_cast<int>(rows.size())};
}

/// Words that name a row's line. There are none if the whole board is on the first line: `batch`
/// reads each line alone, and knows better which it was.
QString onLine(const TextRows &rows, int index, const Page &page)
{
    //: Follows the name of a cell or a row.
    return rows.last().line == 1 ? QString()
                                 : Tr::tr(", on %1,").arg(page.placeOf(rows[index].line));
}

std::vector<const Game *> gamesThatSpell(const QStringList &cells)
{
    std::vector<const Game *> able = games();
    std::erase_if(able, [&](const Game *game) {
        return !std::ranges::all_of(
            cells, [&](const QString &cell) { return Alphabet().orbFor(cell, *game).has_value(); });
    });
    return able;
}

QString adviceToName(const std::vector<const Game *> &possible)
{
    QStringList options;
    for (const Game *game : possible)
        options << "--rules " + toQString(game->key);
    return Tr::tr("To name the game, add one of these: %1.").arg(options.join(", "));
}

[[noreturn]] void failCell(const TextRows &rows, Cell cell, const Page &page)
{
    const Game &game = page.game();
    const TextRow &row = rows[cell.row];
    const QString &spelling = row.cells[cell.column];
    const QString place =
        page.isWorksheet ? toQString(nameOnSheet({row.line - 1, row.firstColumn + cell.column}))
                         : toQString(nameOf(cell)) + onLine(rows, cell.row, page);
    if (page.settings.has("letters"))
        fail(Tr::tr("Cell %1 is \"%2\", which --letters %3 does not make a %4 cell.")
                 .arg(place, excerptOf(spelling), page.settings.text("letters"),
                      toQString(game.key)));
    QString message =
        Tr::tr(
            "Cell %1 is \"%2\". A %3 cell is one of %4, a colour's number or name, or . for empty.")
            .arg(place, excerptOf(spelling), toQString(game.key), toQString(game.allLetters()));
    const std::vector<const Game *> others = gamesThatSpell({spelling});
    if (!others.empty() && std::ranges::count(others, &game) == 0)
        message += ' ' + adviceToName(others);
    if (!Alphabet().knows(spelling) && charactersOf(spelling).size() == 1
        && !numberSpelled(spelling))
        message +=
            ' ' + Tr::tr("For another program's symbols, add --letters with those for 1, 2, 3...");
    fail(message);
}

/// The width that most rows have; of two as common, the earlier.
int usualWidth(const TextRows &rows)
{
    QMap<int, int> counts;
    for (const TextRow &row : rows)
        ++counts[row.width()];
    return std::ranges::max_element(rows, {},
                                    [&](const TextRow &row) { return counts[row.width()]; })
        ->width();
}

/// What no game could read: a cell that is no orb, a ragged edge, too many cells.
void checkShape(const TextRows &rows, const Page &page)
{
    const auto isOrb = [alphabet = page.alphabet()](const QString &cell) {
        return alphabet.knows(cell)
               || (alphabet.letters.isEmpty() && !gamesThatSpell({cell}).empty());
    };
    for (int index = 0; index < rows.size(); ++index) {
        const QStringList &cells = rows[index].cells;
        const auto bad = std::ranges::find_if_not(cells, isOrb);
        if (bad != cells.end())
            failCell(rows, {index, static_cast<int>(bad - cells.begin())}, page);
    }
    const int width = usualWidth(rows);
    if (width == 0)
        fail(Tr::tr("The board's rows%1 are empty. Write . for an empty cell.")
                 .arg(onLine(rows, 0, page)));
    for (int index = 0; index < rows.size(); ++index) {
        if (rows[index].width() != width)
            fail(Tr::tr("Row %1 of the board%2 has a width of %3, but the others have %4: \"%5\".")
                     .arg(index + 1)
                     .arg(onLine(rows, index, page))
                     .arg(rows[index].width())
                     .arg(width)
                     .arg(excerptOf(rows[index].text.trimmed())));
    }
    if (width > Size::MaxSide || rows.size() > Size::MaxSide)
        fail(Tr::tr("The board is %1 (columns x rows); the limit is 30x30.")
                 .arg(toQString(nameOf(sizeOf(rows)))));
}

TextRows cutSingleRow(TextRow row, const Settings &settings, const Game &game)
{
    int width = row.width();
    if (settings.size()) {
        width = settings.size()->columns;
    } else if (game.hasGravity) {
        width = game.defaultRules.size.columns;
    } else {
        for (const Size preset : game.presetSizes)
            width = preset.area() == row.width() ? preset.columns : width;
    }
    if (row.cells.isEmpty() || row.width() > Size::MaxSide * Size::MaxSide)
        return {row};
    if (const int over = row.width() % width; over > 0) {
        if (!game.hasGravity)
            return {row};
        row.cells.insert(0, width - over, ".");
    }
    TextRows rows;
    for (int start = 0; start < row.width(); start += width)
        rows.append({.line = row.line,
                     .text = row.text,
                     .cells = row.cells.sliced(start, width),
                     .firstColumn = row.firstColumn + start});
    return rows;
}

/// A stray separator at the start or end of every line makes a blank column.
void trimBlankColumns(TextRows &rows, Page &page)
{
    const auto isBlankColumn = [&](bool isLast) {
        return std::ranges::all_of(rows, [&](const TextRow &row) {
            return row.width() > 1 && (isLast ? row.cells.last() : row.cells.first()).isEmpty();
        });
    };
    if (!isBlankColumn(true) && !isBlankColumn(false))
        return;
    const Game &game = page.game();
    const std::optional<Size> known = page.settings.size();
    const Size narrower{rows.first().width() - 1, static_cast<int>(rows.size())};
    const auto fits = [&](Size size) {
        return size == narrower || (narrower.rows == 1 && narrower.columns == size.area())
               || (game.hasGravity && narrower.columns == size.columns);
    };
    int excess =
        isBlankColumn(true) && (known ? fits(*known) : std::ranges::any_of(game.presetSizes, fits));
    if (known && rows.size() > 1)
        excess = rows.first().width() - known->columns;
    if (excess <= 0) {
        if (!known && !game.hasGravity)
            page.notes << Tr::tr("Read a blank column at the edge as empty cells of the board.");
        return;
    }
    for (; excess > 0 && (isBlankColumn(true) || isBlankColumn(false)); --excess) {
        const bool isLast = isBlankColumn(true);
        for (TextRow &row : rows) {
            row.cells.removeAt(isLast ? row.width() - 1 : 0);
            row.firstColumn += !isLast;
        }
    }
    page.notes << Tr::tr("Skipped the blank columns beside the board.");
}

/// Columns or rows numbered 1, 2, 3... could be orbs, but not if the board has its size without.
void dropNumbering(TextRows &rows, Page &page)
{
    const Size size = sizeOf(rows);
    QStringList firstColumn;
    for (const TextRow &row : rows)
        firstColumn << row.cells.value(0);
    const bool isTopRow =
        isCounting(rows.first().cells) && page.expectsSize({size.columns, size.rows - 1});
    const bool isLeftColumn =
        isCounting(firstColumn) && page.expectsSize({size.columns - 1, size.rows});
    if (!(isTopRow || isLeftColumn) || !rows.first().isDelimited || rows.first().isFramed()
        || size.area() < 6)
        return;
    if (!page.isWorksheet && !page.settings.size()) {
        page.notes << Tr::tr("Read the numbers 1, 2, 3... at the edge as pieces. If they only "
                             "number the lines, add --size.");
        return;
    }
    page.notes << Tr::tr("Skipped the numbers 1, 2, 3... at the edge of the board.");
    if (isTopRow)
        return rows.removeFirst();
    for (TextRow &row : rows) {
        row.cells.removeFirst();
        ++row.firstColumn;
    }
}

/// pndopt writes Y for light and P for dark.
bool readAsPndopt(TextRows &rows)
{
    const QStringList cells = allCellsOf(rows);
    const std::vector<Size> &presets = defaultGame().presetSizes;
    const auto isItsLetter = [](const QString &cell) {
        return cell.size() == 1 && QStringView(u"RBGYPHJM").contains(cell, Qt::CaseInsensitive);
    };
    if (std::ranges::find(presets, sizeOf(rows)) == presets.end()
        || !cells.contains("Y", Qt::CaseInsensitive) || !std::ranges::all_of(cells, isItsLetter))
        return false;
    for (TextRow &row : rows) {
        row.cells.replaceInStrings("Y", "L", Qt::CaseInsensitive);
        row.cells.replaceInStrings("P", "D", Qt::CaseInsensitive);
    }
    return true;
}

/// With or without its hidden rows, in rows or all on one line.
bool isFieldOf(const Game &game, Size size)
{
    const Size whole = game.defaultRules.size;
    const Size inSight{whole.columns, whole.rows - game.defaultRules.hiddenRows};
    return game.hasGravity && std::ranges::any_of(std::array{whole, inSight}, [&](Size field) {
               return size == field || size == Size{field.area(), 1};
           });
}

/// Of the games that could read a board, the default is taken unless the size speaks for another.
void askWhichGame(std::vector<const Game *> able, Size size, const Settings &overrides)
{
    const Game *usual = &defaultGame();
    QString question = Tr::tr("This board has pieces that %1 does not have, and no game is named.")
                           .arg(toQString(usual->title()));
    if (std::ranges::count(able, usual) > 0) {
        std::erase_if(able, [&](const Game *game) { return !isFieldOf(*game, size); });
        if (able.empty())
            return;
        question = Tr::tr("This board has the size of a %1 field, and no game is named.")
                       .arg(toQString(able.front()->title()));
        if (size.rows > 1)
            able.push_back(usual);
    }
    QList<Ambiguity::Answer> answers;
    for (const Game *game : able)
        answers.append({toQString(game->title()), overrides.with("rules", toQString(game->key))});
    if (!answers.isEmpty())
        throw Ambiguity(question, adviceToName(able), answers);
}

void askIfCountedFromZero(const TextRows &rows, const Settings &overrides)
{
    constexpr int LastColorFromZero = 5;
    bool hasZero = false;
    for (const QString &cell : allCellsOf(rows)) {
        const std::optional<int> number = numberSpelled(cell);
        if (number ? *number > LastColorFromZero : !cell.isEmpty() && cell != ".")
            return;
        hasZero |= number == 0;
    }
    if (!hasZero)
        return;
    throw Ambiguity(
        Tr::tr("This board has a 0 and no digit above 5, so 0 may be an empty cell or fire."),
        Tr::tr("Add --digits from-one if it is empty, or --digits from-zero if it is fire."),
        {{Tr::tr("0 is an empty cell"), overrides.with("digits", "from-one")},
         {Tr::tr("0 is fire"), overrides.with("digits", "from-zero")}});
}

/// A 0 with an orb on top of it was more likely meant as a colour.
bool hasOrbAfloatOverZero(const TextRows &rows, const Board &board)
{
    return std::ranges::any_of(readingOrder(board.size()), [&](Cell cell) {
        return numberSpelled(rows[cell.row].cells[cell.column]) == 0
               && board.value(cell.above()) != Orb::Empty;
    });
}

} // namespace

Board boardOfBlock(const TextRows &rows, const Page &page)
{
    checkShape(rows, page);
    const Alphabet alphabet = page.alphabet();
    const bool countsFromZero =
        page.settings.text("digits").toLower() == "from-zero" && !page.settings.has("letters");
    Board board(sizeOf(rows));
    for (const Cell cell : readingOrder(board.size())) {
        QString spelling = rows[cell.row].cells[cell.column];
        if (const std::optional<int> number = numberSpelled(spelling); number && countsFromZero)
            spelling = *number < 9 ? QString::number(*number + 1) : "?";
        const std::optional<Orb> orb = alphabet.orbFor(spelling, page.game());
        if (!orb)
            failCell(rows, cell, page);
        board[cell] = *orb;
    }
    return board;
}

Setup setupOfBlock(TextRows rows, Page &page)
{
    const Settings &settings = page.settings;
    trimBlankColumns(rows, page);
    dropNumbering(rows, page);
    if (rows.size() == 1 && rows.first().kind != TextRow::Kind::Other)
        rows = cutSingleRow(rows.first(), settings, page.game());

    const bool mayGuess =
        !page.hasSettingsLine && !settings.has("letters") && &page.game() == &defaultGame();
    if (mayGuess) {
        if (rows.size() > 1)
            checkShape(rows, page);
        const QStringList typed = allCellsOf(rows);
        if (readAsPndopt(rows)) {
            const std::vector<const Game *> able = gamesThatSpell(typed);
            page.notes << Tr::tr("Read the board in pndopt's lettering: Y is light and P is dark.")
                              + (able.empty() ? "" : ' ' + adviceToName(able));
        } else if (!settings.has("rules")) {
            askWhichGame(gamesThatSpell(typed), sizeOf(rows), page.overrides);
        }
        checkShape(rows, page);
        if (!settings.has("digits"))
            askIfCountedFromZero(rows, page.overrides);
    }
    const Board board = boardOfBlock(rows, page);
    const Game &game = page.game();
    if (!page.hasSettingsLine && !settings.has("letters") && !settings.has("digits")
        && !game.hasGravity && hasOrbAfloatOverZero(rows, board))
        page.notes << Tr::tr("Read 0 as an empty cell, which leaves pieces floating. If 0 means "
                             "%1, add --digits from-zero.")
                          .arg(toQString(game.orbs[1].name()));
    for (const Size preset : page.game().presetSizes) {
        if (!settings.size() && rows.size() > 1 && preset.area() == board.size().columns)
            page.notes << Tr::tr("Read the lines as one wide board. If each is a board of its own, "
                                 "add --size %1.")
                              .arg(toQString(nameOf(preset)));
    }
    return settings.typedSetup(board);
}

} // namespace combosheet
