#include "core/code/vba/shown_values.h"

#include "core/code/vba/containers.h"
#include "core/code/vba/conversion.h"
#include "core/code/vba/syntax.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace combosheet::vba {
namespace {

constexpr std::size_t MostItemsInLine = 12;

/// "1, 2, 3, …"
std::string inOneLine(std::size_t count, int depth, const auto &wordAt)
{
    std::string line;
    for (std::size_t index = 0; index < count; ++index) {
        line += index > 0 ? ", " : "";
        if (index == MostItemsInLine || depth > 1)
            return line + "…";
        line += wordAt(index);
    }
    return line;
}

std::string shownText(std::u16string_view text)
{
    constexpr std::size_t MostLetters = 60;
    std::string start = toUtf8(text.substr(0, MostLetters));
    std::ranges::replace_if(
        start, [](unsigned char byte) { return byte < ' '; }, ' ');
    return '"' + start + (text.size() > MostLetters ? "…\"" : "\"");
}

std::string shownRecord(const Aggregate &record, int depth)
{
    const auto field = [&](std::size_t index) {
        return record.record->fields[index].name + '=' + shown(record.items[index], depth + 1);
    };
    return record.record->name + '(' + inOneLine(record.items.size(), depth, field) + ')';
}

std::string shownList(std::span<const Value> items, int depth)
{
    const auto item = [&](std::size_t index) { return shown(items[index], depth + 1); };
    return '(' + inOneLine(items.size(), depth, item) + ')';
}

/// A list within a list has nothing to tell its lowest index, so that must be 0.
std::string shownArray(const Aggregate &array, int depth)
{
    const std::vector<Bounds> &bounds = array.bounds;
    if (bounds.empty() || (bounds.size() == 1 && (depth == 0 || bounds[0].lower == 0)))
        return shownList(array.items, depth);
    const auto dimension = [&](std::size_t index) {
        return std::to_string(bounds[index].lower) + " To " + std::to_string(bounds[index].upper);
    };
    return "Array(" + inOneLine(bounds.size(), 0, dimension) + ')';
}

/// Adds a row of `count` items that lie `stride` apart.
void addRow(UserValue &table, const Value *first, std::size_t count, std::size_t stride = 1)
{
    for (std::size_t index = 0; index < count; ++index) {
        if (index > 0)
            table.items += '\t';
        table.items += shown(first[index * stride], 1);
    }
}

UserValue tableOfArray(const Aggregate &array)
{
    UserValue table{.line = shownArray(array, 0), .shape = UserValue::Shape::Heap};
    if (array.bounds.empty())
        return table;
    const Bounds down = array.bounds.front();
    const Bounds across = array.bounds.back();
    table.length = static_cast<int>(down.count());
    table.firstColumn = static_cast<int>(across.lower);
    if (array.bounds.size() == 1) {
        table.shape = UserValue::Shape::List;
        table.isCutShort = table.length > UserValue::MaxItems;
        addRow(table, array.items.data(), std::min(table.length, UserValue::MaxItems));
    } else if (array.bounds.size() == 2) {
        table.shape = UserValue::Shape::Grid;
        table.firstRow = static_cast<int>(down.lower);
        table.isCutShort = std::max(down.count(), across.count()) > UserValue::MaxSide;
        for (int row = 0; row < std::min(table.length, UserValue::MaxSide); ++row) {
            table.items += row > 0 ? "\n" : "";
            addRow(table, array.items.data() + row,
                   std::min<std::size_t>(across.count(), UserValue::MaxSide), down.count());
        }
    }
    return table;
}

UserValue tableOfContainer(const Container &container)
{
    const auto [keys, items] = container.sample(UserValue::MaxItems);
    UserValue table{.length = static_cast<int>(container.size()),
                   .isCutShort = container.size() > items.size()};
    if (keys.empty()) {
        table.line = shownList(items, 0);
        table.shape = UserValue::Shape::List;
        table.firstColumn = 1;
    } else {
        const auto pair = [&keys = keys, &items = items](std::size_t index) {
            return shown(keys[index], 1) + ": " + shown(items[index], 1);
        };
        table.line = '{' + inOneLine(keys.size(), 0, pair) + '}';
        table.shape = UserValue::Shape::Pairs;
        addRow(table, keys.data(), keys.size());
        table.items += '\n';
    }
    addRow(table, items.data(), items.size());
    return table;
}

} // namespace

std::string shown(const Value &value, int depth)
{
    switch (value.type) {
    case Type::Boolean:
        return value.whole ? "True" : "False";
    case Type::Single:
    case Type::Double:
        // Every number from a cell is a Double, and spelling one out in full is slow.
        if (std::abs(value.real) < 1e6 && value.real == std::trunc(value.real))
            return std::to_string(static_cast<int>(value.real));
        return toUtf8(toText(value));
    case Type::String:
        return shownText(value.text());
    case Type::Array:
        return shownArray(value.as<Aggregate>(), depth);
    case Type::Record:
        return shownRecord(value.as<Aggregate>(), depth);
    case Type::Object:
        return value.body ? value.as<Object>().shown() : "Nothing";
    case Type::Empty:
    case Type::Null:
        return typeNameOf(value);
    case Type::Missing:
        return "Missing";
    default:
        return std::to_string(value.whole);
    }
}

UserValue shownWithItems(const Value &value)
{
    if (value.type == Type::Array)
        return tableOfArray(value.as<Aggregate>());
    if (const Container *container = Container::in(value))
        return tableOfContainer(*container);
    return {.line = shown(value)};
}

} // namespace combosheet::vba
