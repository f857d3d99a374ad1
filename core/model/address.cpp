#include "core/model/address.h"

#include <algorithm>
#include <charconv>

namespace combosheet {

static constexpr int AlphabetSize = 26;

std::string nameOnSheet(Cell onSheet)
{
    return columnName(onSheet.column) + std::to_string(onSheet.row + 1);
}

Cell sheetCell(const Rules &rules, Address address)
{
    const std::vector<const Layer *> &layers = rules.game->layers;
    const auto layersAbove =
        static_cast<int>(std::ranges::find(layers, address.layer) - layers.begin());
    const int rowsWithGap = rules.size.rows + 1;
    return {BoardOrigin.row + layersAbove * rowsWithGap + address.cell.row,
            BoardOrigin.column + address.cell.column};
}

std::string columnName(int sheetColumn)
{
    const std::string last(1, static_cast<char>('A' + sheetColumn % AlphabetSize));
    return sheetColumn < AlphabetSize ? last : columnName(sheetColumn / AlphabetSize - 1) + last;
}

std::string nameOf(Cell boardCell)
{
    return nameOnSheet(BoardOrigin + boardCell);
}

std::string nameOf(const Rules &rules, Address address)
{
    return nameOnSheet(sheetCell(rules, address));
}

std::string rangeOf(const Rules &rules, const Layer *layer)
{
    const Cell last{rules.size.rows - 1, rules.size.columns - 1};
    return nameOf(rules, {layer, {}}) + ':' + nameOf(rules, {layer, last});
}

int takeColumnLetters(std::string_view &text)
{
    constexpr int MostLetters = 3;
    constexpr char LowerCaseBit = 0x20;
    int column = 0;
    for (int count = 0; count < MostLetters && !text.empty(); ++count) {
        const int letter = (text.front() | LowerCaseBit) - 'a';
        if (letter < 0 || letter >= AlphabetSize)
            break;
        column = column * AlphabetSize + letter + 1;
        text.remove_prefix(1);
    }
    return column;
}

/// A cell, a lone column or a lone row.
static std::optional<Cell> cornerNamed(std::string_view name)
{
    const int column = takeColumnLetters(name);
    int row = 0;
    const char *const end = name.data() + name.size();
    if (name.empty() ? column == 0 : std::from_chars(name.data(), end, row).ptr != end || row < 1)
        return std::nullopt;
    return Cell{row - 1, column - 1};
}

std::optional<Cell> sheetCellNamed(std::string_view name)
{
    const std::optional<Cell> cell = cornerNamed(name);
    return cell && cell->row >= 0 && cell->column >= 0 ? cell : std::nullopt;
}

std::vector<SheetRange> rangesNamed(std::string text)
{
    std::erase_if(text, [](char character) { return character == '$' || character == ' '; });
    std::vector<SheetRange> ranges;
    for (std::size_t start = 0; start <= text.size();) {
        const std::string part = text.substr(start, text.find(',', start) - start);
        const std::size_t colon = part.find(':');
        const std::optional<Cell> first = cornerNamed(part.substr(0, colon));
        const std::optional<Cell> last =
            colon == part.npos ? first : cornerNamed(part.substr(colon + 1));
        if (!first || !last)
            return {};
        ranges.push_back({*first, *last, colon != part.npos});
        start += part.size() + 1;
    }
    return ranges;
}

std::optional<Address> addressAt(const Rules &rules, Cell onSheet)
{
    for (const Layer *layer : rules.game->layers) {
        const Cell corner = sheetCell(rules, {layer, {}});
        const Cell within = onSheet - corner;
        if (rules.size.contains(within))
            return Address{layer, within};
    }
    return std::nullopt;
}

std::optional<Address> addressNamed(const Rules &rules, std::string_view name)
{
    const std::optional<Cell> onSheet = sheetCellNamed(name);
    return onSheet ? addressAt(rules, *onSheet) : std::nullopt;
}

} // namespace combosheet
