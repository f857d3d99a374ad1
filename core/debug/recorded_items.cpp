// The part of Evaluator that looks into a layer, or into a value of the user's as far as it was
// recorded. A `name` is for messages.
#include "core/debug/condition_evaluator.h"

namespace combosheet {

using ValueKind = UserValue::Kind;

static ConditionValue missingItem(const std::string &name)
{
    return ConditionValue::missing(Text::tr("“%1” has no such item."), name);
}

ConditionValue Evaluator::valueOfCode(int code) const
{
    if (!ValueTexts::isCode(code))
        return ConditionValue::ofNumber(code);
    const ValueTexts &texts = *m_facts.sheet().texts;
    UserValue recorded = texts.userValueOf(code);
    if (recorded.kind == ValueKind::Name) {
        // A Range is recorded as its address, and a layer that Python passes on as its key.
        if (const Layer *layer = findByKey(m_rules.game->layers, recorded.line))
            return valueOfLayer(layer, std::nullopt);
        if (const std::optional<Cell> cell = sheetCellNamed(recorded.line)) {
            ConditionValue range = valueOnSheet(*cell);
            range.pointing = ConditionValue::Pointing::Always;
            range.address = recorded.line;
            return range;
        }
    }
    using enum ConditionValue::Kind;
    const bool isBlank = recorded.kind == ValueKind::Blank;
    return {.kind = recorded.kind == ValueKind::Number || isBlank ? Number
                    : recorded.kind == ValueKind::Truth           ? Truth
                    : recorded.kind == ValueKind::Text            ? Words
                                                                  : Other,
            .shown = texts.textOf(code),
            .number = recorded.number,
            .text = recorded.text,
            .isCutShort = recorded.isCutShort,
            .isBlank = isBlank,
            .container = recorded.isContainer() ? std::optional(recorded) : std::nullopt};
}

int Evaluator::itemCountOf(const ConditionValue &owner) const
{
    return owner.container ? owner.container->length
           : owner.row     ? m_rules.size.columns
                           : m_rules.size.rows;
}

ConditionValue Evaluator::itemAt(const ConditionValue &owner, int at, const std::string &name) const
{
    if (!owner.container)
        return owner.row ? valueAt({owner.layer, {*owner.row, at}}) : valueOfLayer(owner.layer, at);
    const std::vector<int> &items = owner.container->items;
    return at < std::ssize(items) ? valueOfCode(items[at]) : ConditionValue::notRecorded(name);
}

ConditionValue Evaluator::itemOf(const ConditionValue &owner, const ConditionValue &key,
                                 const std::string &name) const
{
    if (owner.isMissing() || key.isMissing())
        return owner.isMissing() ? owner : key;
    const UserValue *recorded = owner.container ? &*owner.container : nullptr;
    if (recorded && recorded->kind == ValueKind::Pairs) {
        bool isUnsure = recorded->isCutShort;
        for (int at = 0; at < std::ssize(recorded->keys); ++at) {
            const Order order = orderOf(valueOfCode(recorded->keys[at]), key);
            if (order == std::partial_ordering::equivalent)
                return itemAt(owner, at, name);
            isUnsure |= !order;
        }
        return isUnsure ? ConditionValue::notRecorded(name) : missingItem(name);
    }
    if (!owner.hasItems() && owner.isCutShort)
        return ConditionValue::notRecorded(name);
    if (!owner.hasItems() || (recorded && !recorded->isSequence()) || !key.whole())
        return missingItem(name);

    long long at = static_cast<long long>(*key.whole()) - (recorded ? recorded->first : 0);
    if (at < 0 && (!recorded || recorded->hasSquareBrackets)) // Python counts it from the end.
        at += itemCountOf(owner);
    return at < 0 || at >= itemCountOf(owner) ? missingItem(name)
                                              : itemAt(owner, static_cast<int>(at), name);
}

ConditionValue Evaluator::fieldOf(const ConditionValue &owner, const std::string &name) const
{
    const bool hasFields = owner.container && owner.container->kind == ValueKind::Fields;
    for (int at = 0; hasFields && at < std::ssize(owner.container->keys); ++at) {
        if (isSameKey(valueOfCode(owner.container->keys[at]).text, name))
            return itemAt(owner, at, name);
    }
    return owner.isCutShort ? ConditionValue::notRecorded(name)
                            : ConditionValue::missing(Text::tr("“%1” has no value here."), name);
}

ConditionValue Evaluator::lengthOf(const ConditionValue &owner, const std::string &name) const
{
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    if (owner.hasItems())
        return ConditionValue::ofNumber(itemCountOf(owner));
    if (owner.isCutShort)
        return ConditionValue::notRecorded(name);
    if (owner.kind != ConditionValue::Kind::Words)
        return ConditionValue::missing(Text::tr("“%1” has no length."), name);
    return ConditionValue::ofNumber(
        static_cast<double>(std::ranges::count_if(owner.text, startsCharacter)));
}

// Lists compare as Python's do: the first items that differ decide, and then the lengths.
Evaluator::Order Evaluator::orderOf(const ConditionValue &left, const ConditionValue &right) const
{
    if (left.isMissing() || right.isMissing())
        return std::nullopt;
    if (!left.hasItems() || !right.hasItems())
        return orderBetween(left, right);
    const auto sortOf = [](const ConditionValue &value) {
        return value.container && !value.container->isTable() ? value.container->kind
                                                              : ValueKind::List;
    };
    if (sortOf(left) != sortOf(right))
        return std::partial_ordering::unordered;
    if (left.container && !left.container->isSequence())
        return orderOfUnsorted(left, right);

    const std::partial_ordering byLength = itemCountOf(left) <=> itemCountOf(right);
    bool isUnsure = false;
    const int shared = std::min({itemCountOf(left), itemCountOf(right), UserValue::MaxItems + 1});
    for (int at = 0; at < shared; ++at) {
        const Order order = orderOf(itemAt(left, at, {}), itemAt(right, at, {}));
        if (order && std::is_neq(*order))
            return isUnsure ? std::partial_ordering::unordered : *order;
        isUnsure |= !order;
    }
    if (!isUnsure)
        return byLength;
    return std::is_eq(byLength) ? Order() : std::partial_ordering::unordered;
}

/// They are equal if each key of one is in the other, with an equal item. A set's keys are its
/// items.
Evaluator::Order Evaluator::orderOfUnsorted(const ConditionValue &left,
                                            const ConditionValue &right) const
{
    if (itemCountOf(left) != itemCountOf(right))
        return std::partial_ordering::unordered;
    const bool isSet = left.container->kind == ValueKind::Set;
    ConditionValue other = right;
    other.container->kind = ValueKind::Pairs;
    other.container->keys = isSet ? right.container->items : right.container->keys;
    const std::vector<int> &keys = isSet ? left.container->items : left.container->keys;

    bool isUnsure = left.isCutShort;
    for (int at = 0; at < std::ssize(keys); ++at) {
        const ConditionValue twin = itemOf(other, valueOfCode(keys[at]), {});
        const Order order = orderOf(itemAt(left, at, {}), twin);
        if ((twin.isMissing() && !twin.isCutShort) || (order && std::is_neq(*order)))
            return std::partial_ordering::unordered;
        isUnsure |= !order;
    }
    return isUnsure ? Order() : std::partial_ordering::equivalent;
}

} // namespace combosheet
