#include "core/code/vba/conversion.h"
#include "core/code/vba/library.h"
#include "core/code/vba/operators.h"

#include <bit>
#include <cmath>
#include <utility>

namespace combosheet::vba {
namespace {

template<Type type>
Value convertTo(const Invocation &call)
{
    return converted(call.required(0), type);
}

/// Int, Fix and Round keep the type of their argument.
template<typename Rounding>
Value roundedBy(const Invocation &call, Rounding rounding)
{
    const Value number = plain(call.required(0, "number"));
    if (number.type == Type::Null || (number.isWhole() && number.type > Type::Boolean))
        return number;
    const bool keepsType = number.isNumber() && !number.isWhole();
    Value result =
        converted(realValue(rounding(toDouble(number))), keepsType ? number.type : Type::Double);
    result.isVariant = number.isVariant;
    return result;
}

Value roundToDigits(const Invocation &call)
{
    const long long digits = call.wholeOr(0, 1, "numdigitsafterdecimal");
    if (digits < 0)
        fail(InvalidArgument);
    const double scale = std::pow(10.0, static_cast<double>(std::min(digits, 22LL)));
    return roundedBy(call, [&](double number) { return roundedToEven(number * scale) / scale; });
}

Value absolute(const Invocation &call)
{
    const Value number = plain(call.required(0));
    return applyBinary(toDouble(number) < 0 ? Operator::Subtract : Operator::Add,
                       wholeValue(0, Type::Integer), number);
}

Value squareRoot(const Invocation &call)
{
    const double number = call.real(0);
    if (number < 0)
        fail(InvalidArgument);
    return realValue(std::sqrt(number));
}

Value logarithm(const Invocation &call)
{
    const double number = call.real(0);
    if (number <= 0)
        fail(InvalidArgument);
    return realValue(std::log(number));
}

/// Rnd(0) repeats the last number, and a negative one starts a series of its own. A Single has 24
/// bits, so the result stays below 1.
Value nextRandom(const Invocation &call)
{
    Environment &environment = call.environment;
    const double choice = call.optional(0).isMissing() ? 1 : call.real(0);
    if (choice < 0) {
        environment.random = Random(std::bit_cast<std::uint64_t>(choice));
        environment.isRandomRestarted = true;
    }
    if (choice != 0)
        environment.lastRandom = static_cast<double>(environment.random.next() >> 40) * 0x1p-24;
    return realValue(environment.lastRandom, Type::Single);
}

/// The numbers follow the board's seed. Only once Rnd has left that is there anything to do.
Value randomize(const Invocation &call)
{
    Environment &environment = call.environment;
    if (std::exchange(environment.isRandomRestarted, false)) {
        const double seed = call.optional(0).isMissing() ? ++environment.clock : call.real(0);
        environment.random = Random(environment.random.next() ^ std::bit_cast<std::uint64_t>(seed));
    }
    return {};
}

Value colorOf(const Invocation &call)
{
    long long color = 0;
    for (std::size_t index = 0; const char *name : {"red", "green", "blue"}) {
        const long long part = call.whole(index, name);
        if (part < 0)
            fail(InvalidArgument);
        color |= std::min(part, 255LL) << 8 * index++;
    }
    return wholeValue(color);
}

Value leadingNumber(const Invocation &call)
{
    std::string text = toUtf8(call.text(0));
    std::erase_if(text, [](char character) {
        return character == ' ' || character == '\t' || character == '\n';
    });
    std::string_view rest = text;
    return realValue(takeNumber(rest).value_or(0));
}

constexpr Builtin NumberFunctions[] = {
    {"cbool", convertTo<Type::Boolean>},
    {"cbyte", convertTo<Type::Byte>},
    {"cint", convertTo<Type::Integer>},
    {"clng", convertTo<Type::Long>},
    {"clnglng", convertTo<Type::LongLong>},
    {"clngptr", convertTo<Type::LongLong>},
    {"csng", convertTo<Type::Single>},
    {"cdbl", convertTo<Type::Double>},
    {"ccur", convertTo<Type::Currency>},
    {"cstr", convertTo<Type::String>},
    {"val", leadingNumber},
    {"int",
     [](const Invocation &call) {
         return roundedBy(call, [](double x) { return std::floor(x); });
     }},
    {"fix",
     [](const Invocation &call) {
         return roundedBy(call, [](double x) { return std::trunc(x); });
     }},
    {"round", roundToDigits},
    {"abs", absolute, {.nullable = 1}},
    {"sgn",
     [](const Invocation &call) {
         return wholeValue(compareValues(realValue(call.real(0)), {}, false), Type::Integer);
     }},
    {"sqr", squareRoot},
    {"log", logarithm},
    {"exp", [](const Invocation &call) { return realValue(std::exp(call.real(0))); }},
    {"sin", [](const Invocation &call) { return realValue(std::sin(call.real(0))); }},
    {"cos", [](const Invocation &call) { return realValue(std::cos(call.real(0))); }},
    {"tan", [](const Invocation &call) { return realValue(std::tan(call.real(0))); }},
    {"atn", [](const Invocation &call) { return realValue(std::atan(call.real(0))); }},
    {"rnd", nextRandom},
    {"randomize", randomize},
    {"rgb", colorOf},
};

} // namespace

std::span<const Builtin> numberFunctions()
{
    return NumberFunctions;
}

} // namespace combosheet::vba
