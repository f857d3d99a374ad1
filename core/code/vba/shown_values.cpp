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
    constexpr std::size_t MostLetters = UserValue::MaxLetters;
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

std::string shownContainer(const Container::Sample &sample)
{
    const auto pair = [&](std::size_t index) {
        return shown(sample.keys[index], 1) + ": " + shown(sample.items[index], 1);
    };
    return sample.keys.empty() ? shownList(sample.items, 0)
                               : '{' + inOneLine(sample.keys.size(), 0, pair) + '}';
}

std::size_t mostItemsAt(int depth)
{
    return depth == 0 ? UserValue::MaxItems : UserValue::MaxSide;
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
    case Type::Currency:
    case Type::Date:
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

int ValueRecorder::codeOf(const Value &value, int depth)
{
    using Kind = UserValue::Kind;
    switch (value.type) {
    case Type::Empty:
        return texts.codeOf({Kind::Blank, shown(value)});
    case Type::Boolean:
        return texts.codeOf({Kind::Truth, shown(value), value.whole ? 1.0 : 0.0});
    case Type::String:
        return texts.codeOf({.kind = Kind::Text,
                             .line = shown(value),
                             .text = toUtf8(value.text().substr(0, UserValue::MaxLetters)),
                             .isCutShort = value.text().size() > UserValue::MaxLetters});
    case Type::Object:
        if (!Container::in(value))
            return texts.codeOf(UserValue{.line = shown(value)});
        [[fallthrough]];
    case Type::Array:
    case Type::Record:
        return texts.codeOf(depth < UserValue::MaxLevels && allowance > 0
                                ? containerOf(value, depth)
                                : UserValue::unrecorded(shown(value, depth)));
    case Type::Null:
    case Type::Missing:
        return texts.codeOf(UserValue{.line = shown(value)});
    default:
        const double number = toDouble(value);
        if (std::abs(number) <= ValueTexts::LargestNumber && number == std::trunc(number)
            && value.type != Type::Date)
            return static_cast<int>(number);
        // A Single counts as it is written, and a LongLong may have more digits than a double.
        UserValue other{.kind = Kind::Number,
                        .line = shown(value),
                        .number = number,
                        .isCutShort = value.isWhole() && std::abs(number) >= 0x1p53};
        if (value.type == Type::Single)
            std::from_chars(other.line.data(), other.line.data() + other.line.size(), other.number);
        return texts.codeOf(std::move(other));
    }
}

UserValue ValueRecorder::containerOf(const Value &value, int depth)
{
    if (value.type == Type::Array)
        return arrayOf(value.as<Aggregate>(), depth);
    UserValue whole{UserValue::Kind::Fields, shown(value, std::min(depth, 1))};
    if (const Container *container = Container::in(value)) {
        const Container::Sample sample = container->sample(mostItemsAt(depth));
        whole.kind = sample.keys.empty() ? UserValue::Kind::List : UserValue::Kind::Pairs;
        whole.line = depth == 0 ? shownContainer(sample) : whole.line;
        whole.first = 1;
        for (const Value &key : sample.keys)
            whole.keys.push_back(codeOf(key, depth + 1));
        addItems(whole, sample.items.data(), container->size(), depth);
        return whole;
    }
    const Aggregate &record = value.as<Aggregate>();
    addItems(whole, record.items.data(), record.items.size(), depth);
    for (std::size_t index = 0; index < whole.items.size(); ++index)
        whole.keys.push_back(texts.codeOf(record.record->fields[index].name));
    return whole;
}

UserValue ValueRecorder::arrayOf(const Aggregate &array, int depth)
{
    UserValue whole{UserValue::Kind::List, shownArray(array, std::min(depth, 1))};
    if (array.bounds.size() > 2)
        return UserValue::unrecorded(whole.line);
    whole.first = array.bounds.empty() ? 0 : static_cast<int>(array.bounds.front().lower);
    if (array.bounds.size() < 2) {
        addItems(whole, array.items.data(), array.items.size(), depth);
        return whole;
    }
    // VBA keeps a grid column by column.
    whole.kind = UserValue::Kind::Grid;
    whole.length = static_cast<int>(array.bounds.front().count());
    whole.isCutShort = whole.length > UserValue::MaxSide;
    for (int index = 0; index < std::min(whole.length, UserValue::MaxSide); ++index) {
        UserValue row{.kind = UserValue::Kind::List,
                      .first = static_cast<int>(array.bounds.back().lower)};
        addItems(row, array.items.data() + index, array.bounds.back().count(), depth + 1,
                 whole.length);
        whole.items.push_back(texts.codeOf(std::move(row)));
    }
    return whole;
}

void ValueRecorder::addItems(UserValue &list, const Value *first, std::size_t length, int depth,
                             std::size_t stride)
{
    const std::size_t count = std::min(length, mostItemsAt(depth));
    list.length = static_cast<int>(length);
    list.isCutShort = count < length;
    allowance -= static_cast<long long>(count);
    for (std::size_t index = 0; index < count; ++index)
        list.items.push_back(codeOf(first[index * stride], depth + 1));
}

} // namespace combosheet::vba
