#include "core/code/vba/value.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace combosheet::vba {
namespace {

constexpr int MaxArrayNesting = 64;
constexpr int FirstDay = -657'434; ///< Of the year 100.
constexpr int LastDay = 2'958'465; ///< Of the year 9999.

struct StringBody : Body
{
    std::u16string text;
    Charge charge;
};

} // namespace

std::u16string_view Value::text() const
{
    return body ? as<StringBody>().text : std::u16string_view();
}

Aggregate::Aggregate(std::vector<Bounds> dimensions, std::size_t count)
    : bounds(std::move(dimensions))
{
    charge.add(sizeof(Aggregate) + count * sizeof(Value));
    items.resize(count);
}

Value realValue(double number, Type type)
{
    const bool isSingle = type == Type::Single;
    if (!std::isfinite(number) || (isSingle && std::abs(number) > std::numeric_limits<float>::max())
        || (type == Type::Date && (number <= FirstDay - 1 || number >= LastDay + 1)))
        fail(Overflow);
    Value value = valueOfType(type);
    value.real = isSingle ? static_cast<float>(number) : number;
    return value;
}

Value currencyValue(long double tenThousandths)
{
    const long double rounded = std::nearbyint(tenThousandths);
    if (rounded < -0x1p63L || rounded >= 0x1p63L)
        fail(Overflow);
    return wholeValue(static_cast<long long>(rounded), Type::Currency);
}

Value textValue(std::u16string text)
{
    auto body = std::make_shared<StringBody>();
    body->charge.add(sizeof(StringBody) + text.capacity() * sizeof(char16_t));
    body->text = std::move(text);
    return valueOfType(Type::String, std::move(body));
}

Value textValue(std::string_view text)
{
    return textValue(toUtf16(text));
}

Value arrayValue(std::vector<Bounds> bounds)
{
    unsigned long long count = bounds.empty() ? 0 : 1;
    for (const Bounds &dimension : bounds)
        count = std::min<unsigned long long>(count * dimension.count(), Budget::MaxBytes);
    return valueOfType(Type::Array, std::make_shared<Aggregate>(std::move(bounds), count));
}

Value listValue(std::vector<Value> items, long long lower)
{
    Value list = arrayValue({{lower, lower + std::ssize(items) - 1}});
    for (std::size_t index = 0; index < items.size(); ++index)
        list.as<Aggregate>().items[index] = asVariant(detached(std::move(items[index]), 1));
    return list;
}

Value detached(Value value, int depth)
{
    if (value.type != Type::Array && value.type != Type::Record)
        return value;
    if (depth > MaxArrayNesting)
        failAtLimit(OutOfMemory, Text::tr("This is nested too deeply.")());

    const auto &original = value.as<Aggregate>();
    auto copy = std::make_shared<Aggregate>(original.bounds, original.items.size());
    copy->itemType = original.itemType;
    copy->record = original.record;
    copy->isFixed = original.isFixed && depth > 0;
    for (std::size_t index = 0; index < original.items.size(); ++index)
        copy->items[index] = detached(original.items[index], depth + 1);
    value.body = std::move(copy);
    return value;
}

Aggregate &arrayIn(const Value &value)
{
    if (value.type != Type::Array)
        fail(TypeMismatch);
    return value.as<Aggregate>();
}

} // namespace combosheet::vba
