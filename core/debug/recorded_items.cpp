#include "core/debug/recorded_items.h"

#include <algorithm>
#include <utility>

namespace combosheet {
namespace {

using Kind = ConditionValue::Kind;
using Shape = UserValue::Shape;
using Words = std::vector<std::string>;

/// The items that were recorded of one dimension.
struct Items
{
    Words words;
    int first = 0;
    std::optional<int> length; ///< Unknown if words were left out, and not counted.
    bool wraps = false;        ///< Python counts a negative index from the end.
};

ConditionValue notRecorded(const std::string &name)
{
    return ConditionValue::missing(Text::tr("That part of “%1” was not recorded: it is too large."),
                                   name);
}

/// What stands between the outer brackets of "(1, [2, 3])" or "Point(x=1, y=2)".
Items itemsInLine(std::string_view line)
{
    Items items{.wraps = true};
    std::string word;
    int depth = 0;
    char quote = 0;
    for (const char letter : line.substr(std::min(line.find_first_of("([{"), line.size()))) {
        const auto isAmong = [&](std::string_view set) { return set.find(letter) != set.npos; };
        if (quote != 0 || isAmong("\"'"))
            quote = quote == 0 ? letter : quote == letter ? '\0' : quote;
        else
            depth += isAmong("([{") - isAmong(")]}");
        const bool isOutermost = quote == 0 && depth == 1;
        if (depth == 0 || (isOutermost && letter == ',')) {
            if (word.starts_with("…"))
                return items;
            if (!word.empty())
                items.words.push_back(std::exchange(word, {}));
        } else if (!word.empty() || !isOutermost || !isAmong(" ([{")) {
            word += letter;
        }
    }
    if (depth == 0)
        items.length = static_cast<int>(items.words.size());
    return items;
}

bool isListInLine(const ConditionValue &value)
{
    return value.kind == Kind::Other && value.shown.find_first_of("([") == 0;
}

Items itemsOf(const ConditionValue &owner)
{
    if (!owner.container || !owner.container->isTable())
        return itemsInLine(owner.shown);
    const UserValue &table = *owner.container;
    Items items{.words = table.rows()[owner.row.value_or(0)],
                .first = table.firstColumn,
                .wraps = table.hasSquareBrackets};
    if (table.shape == Shape::List)
        items.length = table.length;
    else if (!table.isCutShort || items.words.size() < UserValue::MaxSide)
        items.length = static_cast<int>(items.words.size());
    return items;
}

/// Each row of a grid in one line.
Items rowsOf(const UserValue &grid)
{
    Items rows{.first = grid.firstRow, .length = grid.length, .wraps = grid.hasSquareBrackets};
    for (const Words &row : grid.rows()) {
        std::string line;
        for (const std::string &item : row)
            line += (line.empty() ? "" : ", ") + item;
        rows.words.push_back(grid.hasSquareBrackets ? '[' + line + ']' : '(' + line + ')');
    }
    return rows;
}

ConditionValue itemForKey(const UserValue &pairs, const ConditionValue &key, const std::string &name)
{
    const UserValue::Rows rows = pairs.rows();
    for (std::size_t at = 0; at < std::min(rows.front().size(), rows.back().size()); ++at) {
        const ConditionValue known = ConditionValue::fromWords(rows.front()[at]);
        if (compared(known, Condition::Relation::Equal, key).isTrue())
            return ConditionValue::fromWords(rows.back()[at]);
    }
    return pairs.isCutShort ? notRecorded(name) : missingItem(name);
}

} // namespace

ConditionValue missingItem(const std::string &name)
{
    return ConditionValue::missing(Text::tr("“%1” has no such item."), name);
}

ConditionValue itemOf(const ConditionValue &owner, const ConditionValue &index,
                      const std::string &name)
{
    const Shape shape = owner.container ? owner.container->shape : Shape::Single;
    if (shape == Shape::Pairs)
        return itemForKey(*owner.container, index, name);
    if (shape != Shape::List && shape != Shape::Grid && !isListInLine(owner))
        return owner.kind == Kind::Other ? notRecorded(name) : missingItem(name);
    if (!index.whole())
        return missingItem(name);

    const bool picksRow = shape == Shape::Grid && !owner.row;
    const Items items = picksRow ? rowsOf(*owner.container) : itemsOf(owner);
    long long at = static_cast<long long>(*index.whole()) - items.first;
    if (at < 0 && items.wraps && items.length)
        at += *items.length;
    if (items.length && (at < 0 || at >= *items.length))
        return missingItem(name);
    if (at < 0 || at >= std::ssize(items.words))
        return notRecorded(name);

    ConditionValue item = ConditionValue::fromWords(items.words[at]);
    if (picksRow) {
        item.container = owner.container;
        item.row = static_cast<int>(at);
    }
    return item;
}

ConditionValue fieldOf(const ConditionValue &owner, const std::string &name)
{
    for (const std::string &field : itemsInLine(owner.shown).words) {
        const std::size_t sign = field.find('=');
        if (sign != field.npos && isSameKey(field.substr(0, sign), name))
            return ConditionValue::fromWords(field.substr(sign + 1));
    }
    return ConditionValue::missing(Text::tr("“%1” has no value here."), name);
}

ConditionValue lengthOf(const ConditionValue &owner, const std::string &name)
{
    std::optional<long long> length;
    if (owner.kind == Kind::Words) {
        const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
        if (!owner.text().ends_with("…"))
            length = std::ranges::count_if(owner.text(), startsCharacter);
    } else if (owner.container && !owner.row) {
        length = owner.container->length;
    } else if (isListInLine(owner)) {
        length = itemsOf(owner).length;
    } else if (owner.kind != Kind::Other) {
        return ConditionValue::missing(Text::tr("“%1” has no length."), name);
    }
    return length ? ConditionValue::ofNumber(static_cast<double>(*length)) : notRecorded(name);
}

} // namespace combosheet
