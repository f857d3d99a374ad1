#include "core/code/vba/application.h"

#include "core/code/vba/conversion.h"
#include "core/code/vba/operators.h"
#include "core/code/vba/range.h"

#include <cmath>

namespace combosheet::vba {
namespace {

/// What a range or an array holds, without the blanks.
std::vector<Value> contentsOf(const Value &source)
{
    std::vector<Value> contents;
    if (const Range *range = Range::in(source)) {
        for (const Area area : range->areas()) {
            for (const Cell cell : range->sheet().usedCells(area))
                contents.push_back(range->sheet().read(cell));
            Budget::requireRoom(contents.size() * sizeof(Value));
        }
    } else {
        contents = source.type == Type::Array ? arrayIn(source).items : std::vector{source};
    }
    Budget::spend(contents.size() * sizeof(Value));
    std::erase_if(contents, [](const Value &value) { return value.type == Type::Empty; });
    return contents;
}

Value summarize(Member function, const Arguments &arguments)
{
    double total = 0;
    long long numbers = 0;
    long long filled = 0;
    std::optional<double> best;
    for (const Value &argument : arguments.values) {
        for (const Value &value : contentsOf(argument)) {
            ++filled;
            if (!value.isNumber() || value.type == Type::Boolean)
                continue;
            const double number = toDouble(value);
            ++numbers;
            total += number;
            if (!best || (function == "max" ? number > *best : number < *best))
                best = number;
        }
    }
    if (function == "count" || function == "counta")
        return realValue(static_cast<double>(function == "count" ? numbers : filled));
    if (function == "average" && numbers == 0)
        fail(SheetError);
    if (function == "average")
        return realValue(total / static_cast<double>(numbers));
    return realValue(function == "sum" ? total : best.value_or(0));
}

/// What CountIf looks for: a value, or text such as ">=10".
class Criterion
{
public:
    explicit Criterion(const Value &given)
        : m_wanted(given.type == Type::Empty ? realValue(0) : given)
    {
        if (given.type != Type::String)
            return;
        constexpr std::pair<std::u16string_view, Operator> Signs[] = {
            {u"<>", Operator::Unequal},        {u"<=", Operator::LessOrEqual},
            {u">=", Operator::GreaterOrEqual}, {u"<", Operator::Less},
            {u">", Operator::Greater},         {u"=", Operator::Equal}};
        std::u16string_view text = given.text();
        for (const auto &[sign, operation] : Signs) {
            if (text.starts_with(sign)) {
                m_operation = operation;
                text.remove_prefix(sign.size());
                break;
            }
        }
        const std::optional<double> number = numberIn(text);
        m_wanted = number         ? realValue(*number)
                   : text.empty() ? Value()
                                  : textValue(std::u16string(text));
    }

    bool matches(const Value &value) const
    {
        const auto kindOf = [](const Value &some) {
            return some.isNumber() && some.type > Type::Boolean ? Type::Double : some.type;
        };
        const bool isUnequal = m_operation == Operator::Unequal;
        if (kindOf(value) != kindOf(m_wanted))
            return isUnequal;
        if (value.type == Type::String && (isUnequal || m_operation == Operator::Equal))
            return isLike(lowered(toText(value)), lowered(toText(m_wanted))) != isUnequal;
        return toTruth(applyBinary(m_operation, value, m_wanted, true));
    }

private:
    Value m_wanted;
    Operator m_operation = Operator::Equal;
};

Value countIf(const Value &range, const Criterion &criterion)
{
    const std::vector<Value> contents = contentsOf(range);
    long long count =
        criterion.matches({}) ? Range::required(range).area().count() - std::ssize(contents) : 0;
    for (const Value &value : contents)
        count += criterion.matches(value);
    return realValue(static_cast<double>(count));
}

Value randomBetween(Random &random, double least, double most)
{
    const double choices = std::floor(most) - std::ceil(least) + 1;
    if (choices < 1)
        fail(SheetError);
    return realValue(std::ceil(least)
                     + std::floor(static_cast<double>(random.next() >> 11) * 0x1p-53 * choices));
}

/// A list becomes a column, and a column a list.
Value transposed(const Value &source)
{
    if (source.type != Type::Array)
        return source;
    const Aggregate &array = arrayIn(source);
    if (array.items.empty() || array.bounds.size() > 2)
        fail(TypeMismatch);
    const auto columns = static_cast<long long>(array.bounds.back().count());
    const long long rows = std::ssize(array.items) / columns;
    Value result = columns == 1 ? arrayValue({{1, rows}}) : arrayValue({{1, columns}, {1, rows}});
    for (long long index = 0; index < rows * columns; ++index)
        arrayIn(result).items[index % rows * columns + index / rows] =
            asVariant(detached(array.items[index], 1));
    return result;
}

} // namespace

std::optional<Value> callWorksheetFunction(Environment &environment, Member function,
                                           const Arguments &arguments)
{
    if (isAmong(function.key, "max min sum average count counta"))
        return summarize(function, arguments);
    if (function == "countif")
        return countIf(arguments.required(0), Criterion(plain(arguments.required(1))));
    if (function == "countblank")
        return countIf(arguments.required(0), Criterion(textValue("")));
    if (function == "randbetween")
        return randomBetween(environment.random, arguments.real(0), arguments.real(1));
    if (function == "isnumber") {
        const Value value = plain(arguments.required(0));
        return truthValue(value.isNumber() && value.type > Type::Boolean);
    }
    if (function == "power")
        return applyBinary(Operator::Power, realValue(arguments.real(0)),
                           realValue(arguments.real(1)), false);
    if (function == "round") { // Unlike VBA's own, it rounds a half away from zero.
        const double scale = std::pow(10.0, std::trunc(arguments.real(1)));
        const double nudge = 1 + 1e-15; // So that 1.005, which is stored a little low, goes up.
        return realValue(std::round(arguments.real(0) * scale * nudge) / scale);
    }
    if (function == "transpose")
        return transposed(plain(arguments.required(0)));
    return std::nullopt;
}

} // namespace combosheet::vba
