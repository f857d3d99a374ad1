#include "core/formats/board_cells.h"

#include "core/formats/cell_names.h"
#include "core/formats/reader.h"
#include "core/formats/tr.h"
#include "core/model/address.h"
#include "core/model/letters.h"

#include <QMap>

#include <algorithm>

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
QString onLine(const TextRows &rows, int index)
{
    //: Follows the name of a cell or a row.
    return rows.last().line == 1 ? QString() : Tr::tr(", on line %1,").arg(rows[index].line);
}

[[noreturn]] void failCell(const TextRows &rows, Cell cell, const Game &game)
{
    const QString &spelling = rows[cell.row].cells[cell.column];
    QString message =
        //: %2 is empty, or names a line.
        Tr::tr("Cell %1%2 is \"%3\". A %4 cell is one of %5, a colour's number or name, or . for "
               "empty.")
            .arg(toQString(nameOf(cell)), onLine(rows, cell.row), excerptOf(spelling),
                 toQString(keyOf(game.id)), toQString(game.allLetters()));
    if (!orbSpelled(spelling, game) && orbSpelled(spelling, gameOf(GameId::Puyo)))
        message += ' ' + Tr::tr("For a Puyo field, add --rules puyo.");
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
void checkShape(const TextRows &rows, const Game &game)
{
    for (int index = 0; index < rows.size(); ++index) {
        const QStringList &cells = rows[index].cells;
        const auto bad = std::ranges::find_if_not(cells, spellsAnOrb);
        if (bad != cells.end())
            failCell(rows, {index, static_cast<int>(bad - cells.begin())}, game);
    }
    const int width = usualWidth(rows);
    if (width == 0)
        fail(Tr::tr("The board's rows%1 are empty. Write . for an empty cell.")
                 .arg(onLine(rows, 0)));
    for (int index = 0; index < rows.size(); ++index) {
        if (rows[index].width() != width)
            fail(Tr::tr("Row %1 of the board%2 has a width of %3, but the others have %4: \"%5\".")
                     .arg(index + 1)
                     .arg(onLine(rows, index))
                     .arg(rows[index].width())
                     .arg(width)
                     .arg(excerptOf(rows[index].text)));
    }
    if (width > Size::MaxSide || rows.size() > Size::MaxSide)
        fail(Tr::tr("The board is %1 (columns x rows); the limit is 30x30.")
                 .arg(toQString(nameOf(sizeOf(rows)))));
}

TextRows cutSingleRow(TextRow row, const Settings &settings, const Game &game)
{
    int width = row.width();
    if (settings.size) {
        width = settings.size->columns;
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
        rows << TextRow{row.line, row.text, row.cells.sliced(start, width)};
    return rows;
}

/// A stray separator at the start or end of every line makes a blank column.
void trimBlankColumns(TextRows &rows, const Settings &settings, QStringList &notes)
{
    const auto isBlankColumn = [&](bool isLast) {
        return std::ranges::all_of(rows, [&](const TextRow &row) {
            return row.width() > 1 && (isLast ? row.cells.last() : row.cells.first()).isEmpty();
        });
    };
    const int excess = settings.size ? rows.first().width() - settings.size->columns : 0;
    if (excess <= 0 || rows.size() == 1) {
        if (!settings.size && settings.game != GameId::Puyo
            && (isBlankColumn(true) || isBlankColumn(false)))
            notes << Tr::tr("Read a blank column at the edge as empty cells of the board.");
        return;
    }
    if (!isBlankColumn(true) && !isBlankColumn(false))
        return;
    for (int trimmed = 0; trimmed < excess && (isBlankColumn(true) || isBlankColumn(false));
         ++trimmed) {
        const bool isLast = isBlankColumn(true);
        for (TextRow &row : rows)
            row.cells.removeAt(isLast ? row.width() - 1 : 0);
    }
    notes << Tr::tr("Passed over blank columns beside the board.");
}

bool allSpellOrbsOf(const QStringList &cells, GameId game)
{
    return std::ranges::all_of(
        cells, [&](const QString &cell) { return orbSpelled(cell, gameOf(game)).has_value(); });
}

/// pndopt writes Y for light and P for dark.
bool readAsPndopt(TextRows &rows)
{
    const QStringList cells = allCellsOf(rows);
    const std::vector<Size> &presets = gameOf(GameId::Pad).presetSizes;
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

void askIfPuyo(const TextRows &rows, const Settings &overrides)
{
    const QStringList cells = allCellsOf(rows);
    const Size size = sizeOf(rows);
    const bool isSingleField = size.rows == 1 && (size.columns == 72 || size.columns == 78);
    const bool isField = isSingleField || size == Size{6, 12} || size == Size{6, 13};
    const bool canBePad = allSpellOrbsOf(cells, GameId::Pad);
    const bool canBePuyo = allSpellOrbsOf(cells, GameId::Puyo);
    if (canBePad ? !isField : !canBePuyo)
        return;
    QList<Ambiguity::Answer> answers;
    const auto offer = [&](GameId game) {
        answers.append({toQString(gameOf(game).title()), overrides.overriddenBy({.game = game})});
    };
    if (canBePuyo)
        offer(GameId::Puyo);
    if (canBePad && !isSingleField)
        offer(GameId::Pad);
    if (answers.isEmpty())
        return;
    if (canBePad)
        throw Ambiguity(Tr::tr("This board has the size of a Puyo field, and no game is named."),
                        Tr::tr("Add --rules puyo or --rules pad."), answers);
    throw Ambiguity(Tr::tr("This board has pieces that only Puyo has, and no game is named."),
                    Tr::tr("For a Puyo field, add --rules puyo."), answers);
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
        {{Tr::tr("0 is an empty cell"), overrides.overriddenBy({.digits = Digits::FromOne})},
         {Tr::tr("0 is fire"), overrides.overriddenBy({.digits = Digits::FromZero})}});
}

} // namespace

Board boardOfRows(const TextRows &rows, const Game &game, Digits digits)
{
    checkShape(rows, game);
    Board board(sizeOf(rows));
    for (const Cell cell : readingOrder(board.size())) {
        QString spelling = rows[cell.row].cells[cell.column];
        const std::optional<int> number = numberSpelled(spelling);
        if (number && digits == Digits::FromZero)
            spelling = *number < 9 ? QString::number(*number + 1) : "?";
        const std::optional<Orb> orb = orbSpelled(spelling, game);
        if (!orb)
            failCell(rows, cell, game);
        board[cell] = *orb;
    }
    return board;
}

Setup setupOfRows(TextRows rows, const CellContext &context, QStringList &notes)
{
    const Settings &settings = context.settings;
    const Game &game = gameOf(settings.game.value_or(GameId::Pad));
    trimBlankColumns(rows, settings, notes);
    if (rows.size() == 1 && rows.first().kind != TextRow::Kind::Other)
        rows = cutSingleRow(rows.first(), settings, game);

    if (!context.hasSettingsLine && game.id == GameId::Pad) {
        if (rows.size() > 1)
            checkShape(rows, game);
        if (readAsPndopt(rows))
            notes << Tr::tr("Read the board in pndopt's lettering: Y is light and P is dark. For "
                            "a Puyo field, add --rules puyo.");
        else if (!settings.game)
            askIfPuyo(rows, context.overrides);
        checkShape(rows, game);
        if (!settings.digits)
            askIfCountedFromZero(rows, context.overrides);
    }
    return settings.typedSetup(boardOfRows(rows, game, settings.digits.value_or(Digits::FromOne)));
}

} // namespace combosheet
