#include "core/formats/text/printed_grid.h"

#include "core/formats/text/stages.h"
#include "core/io/input_limits.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"
#include "core/model/address.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace combosheet {
namespace {

using Table = QList<QStringList>;
/// The layers of a sheet. One that is named but does not read has no grid.
using Blocks = std::map<const Layer *, std::optional<Grid<int>>>;

/// Tabs, commas and semicolons can have blank cells between them. Spaces cannot.
Table tableOf(const QString &text)
{
    Table table;
    for (const QString &line : plainForm(text.left(MaxTextBytes)).split('\n'))
        table << withFields({.text = line}).cells;
    if (table.last() == QStringList(QString()))
        table.removeLast(); // It only ended the last line.
    return table;
}

bool hasNumberAt(const Table &table, Cell cell)
{
    bool isNumber = false;
    table.value(cell.row).value(cell.column).toDouble(&isNumber);
    return isNumber;
}

/// The board-sized block with this corner, unless its numbers go on to the right or below.
std::optional<Grid<int>> blockAt(const Table &table, Cell corner, Size size)
{
    if (corner.row + size.rows > table.size()
        || hasNumberAt(table, {corner.row + size.rows, corner.column}))
        return std::nullopt;
    Grid<int> grid(size);
    for (const Cell cell : readingOrder(size)) {
        const Cell at = corner + cell;
        if (at.column >= table[at.row].size()
            || (cell.column + 1 == size.columns && hasNumberAt(table, at.right())))
            return std::nullopt;
        const QString &text = table[at.row][at.column];
        bool isNumber = false;
        grid[cell] = text.toInt(&isNumber);
        if (!isNumber && !text.isEmpty() && text != ".")
            return std::nullopt;
    }
    return grid;
}

/// The layer of "Count", "Count:", "Count D33:I37" or "Count (values)", but not of "Count: 3".
const Layer *layerHeadedBy(const QString &text, const Game &game)
{
    static const QRegularExpression afterName(R"(:$| ?\(.*| [A-Z]+\d+:[A-Z]+\d+$)");
    const QString name = QString(text).remove(afterName).toLower();
    for (const Layer *layer : game.layers) {
        if (name == toQString(layer->key) || name == toQString(layer->title()).toLower())
            return layer;
    }
    return nullptr;
}

Blocks blocksUnderHeadings(const Table &table, const Rules &rules)
{
    const QString firstColumn = toQString(columnName(BoardOrigin.column));
    Blocks blocks;
    for (int row = 0; row < table.size(); ++row) {
        const QStringList &cells = table[row];
        const auto first = std::ranges::find_if_not(cells, &QString::isEmpty);
        if (first == cells.end())
            continue;
        // Plain text has a line of column letters below the heading, and numbers its rows.
        const bool hasHeaders = table.value(row + 1).value(0) == firstColumn;
        const Cell corner =
            hasHeaders ? Cell{row + 2, 1} : Cell{row + 1, static_cast<int>(first - cells.begin())};
        const Layer *layer = layerHeadedBy(cells.join(' ').trimmed(), *rules.game);
        if (!layer
            && cells.size() > rules.size.columns) // A spreadsheet may have remarks beside it.
            layer = layerHeadedBy(*first, *rules.game);
        if (layer)
            blocks[layer] = blockAt(table, corner, rules.size);
    }
    return blocks;
}

/// Two or more blocks, one row apart. The first starts at D9 at the latest.
std::vector<Grid<int>> stackIn(const Table &table, Size size)
{
    const auto stackAt = [&](Cell corner) {
        std::vector<Grid<int>> stack;
        for (; const auto block = blockAt(table, corner, size); corner.row += size.rows + 1)
            stack.push_back(*block);
        return stack;
    };
    for (const Cell corner : readingOrder({BoardOrigin.column + 1, BoardOrigin.row + 1})) {
        // A blank cell starts the board only in a range that is just as wide.
        const bool mayStart = hasNumberAt(table, corner)
                              || (corner == Cell() && table.value(0).size() == size.columns);
        if (auto stack = mayStart ? stackAt(corner) : std::vector<Grid<int>>(); stack.size() > 1)
            return stack;
    }
    return {};
}

/// Nothing if it is no sheet. No blocks if it is a part of one, and nothing says which part.
std::optional<Blocks> sheetIn(const QString &text, const Table &table, const Rules &rules)
{
    Blocks blocks = blocksUnderHeadings(table, rules);
    if (blocks.size() > 1)
        return blocks;

    const std::vector<const Layer *> &layers = rules.game->layers;
    const std::vector<Grid<int>> stack = stackIn(table, rules.size);
    const auto isOrb = [&](Cell cell) { return stack.front()[cell] < MatchFactor; };
    const auto isFilled = [&](const Grid<int> &grid) { return grid != Grid<int>(rules.size); };
    const bool isCopiedRange = text.contains('\t') && !stack.empty();
    // People leave Count out, but with any fewer it is not certain that the first is the board.
    const bool startsWithBoard = stack.size() + 1 >= layers.size()
                                 && (stack.size() <= layers.size() || isCopiedRange)
                                 && std::ranges::all_of(readingOrder(rules.size), isOrb)
                                 && std::any_of(stack.begin() + 1, stack.end(), isFilled);
    blocks.clear();
    for (std::size_t index = 0; startsWithBoard && index < std::min(stack.size(), layers.size());
         ++index)
        blocks[layers[index]] = stack[index];
    return startsWithBoard || isCopiedRange ? std::optional(blocks) : std::nullopt;
}

} // namespace

bool isWholeSheet(const QString &text, const Rules &rules)
{
    return sheetIn(text, tableOf(text), rules).has_value();
}

std::optional<Grid<int>> readPastedLayer(const QString &text, const Layer *layer,
                                         const Rules &rules)
{
    const Table table = tableOf(text);
    if (std::optional<Blocks> sheet = sheetIn(text, table, rules))
        return (*sheet)[layer];
    const std::optional<Grid<int>> range =
        table.size() == rules.size.rows ? blockAt(table, {}, rules.size) : std::nullopt;
    return range ? range : readGrid(text.toStdString(), layer, rules);
}

} // namespace combosheet
