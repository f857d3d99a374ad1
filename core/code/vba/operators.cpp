#include "core/code/vba/operators.h"

#include "core/code/vba/conversion.h"

#include <algorithm>
#include <climits>
#include <cmath>

namespace combosheet::vba {
namespace {

/// The type that an operand counts as in a sum.
Type arithmeticType(const Value &value)
{
    if (value.type <= Type::Boolean)
        return Type::Integer;
    return value.isNumber() ? value.type : Type::Double;
}

Type commonType(const Value &left, const Value &right)
{
    const Type first = arithmeticType(left);
    const Type second = arithmeticType(right);
    const Type narrow = std::min(first, second);
    const Type wide = std::max(first, second);
    // A Single cannot hold every Long.
    return wide == Type::Single && (narrow == Type::Long || narrow == Type::LongLong) ? Type::Double
                                                                                      : wide;
}

/// For the operators that round their operands first.
Type commonWholeType(const Value &left, const Value &right)
{
    if (left.type == Type::LongLong || right.type == Type::LongLong)
        return Type::LongLong;
    return std::min(commonType(left, right), Type::Long);
}

template<typename Number>
Number calculate(Operator operation, Number left, Number right)
{
    if (operation == Operator::Multiply)
        return left * right;
    return operation == Operator::Add ? left + right : left - right;
}

Value arithmetic(Operator operation, const Value &left, const Value &right)
{
    Type type = commonType(left, right);
    const auto isEither = [&](Type some) { return left.type == some || right.type == some; };
    const bool isProduct = operation == Operator::Multiply;
    // MS-VBAL 5.6.9.3: a product is no Date, and nor is the time between two.
    if (type == Type::Date
        && (isProduct || (operation == Operator::Subtract && left.type == right.type)))
        type = Type::Double;
    if (type == Type::Currency && isProduct
        && (isEither(Type::Single) || isEither(Type::Double) || isEither(Type::String)))
        type = Type::Double;
    if (type == Type::Currency)
        return currencyValue(calculate(operation, toScaled(left), toScaled(right))
                             / (isProduct ? CurrencyScale : 1));
    if (type > Type::LongLong)
        return realValue(calculate(operation, toDouble(left), toDouble(right)), type);

    // Unsigned numbers wrap around safely, and an estimate shows whether they did.
    const auto number =
        static_cast<long long>(calculate<unsigned long long>(operation, left.whole, right.whole));
    if (type == Type::LongLong) {
        const double estimate = calculate(operation, toDouble(left), toDouble(right));
        if (std::abs(estimate - static_cast<double>(number)) > 0x1p62)
            fail(Overflow);
    }
    while (!fits(number, type)) {
        if (!left.isVariant && !right.isVariant)
            failToFit(number, type);
        if (type == Type::Long)
            return realValue(static_cast<double>(number));
        type = type == Type::Byte ? Type::Integer : Type::Long;
    }
    return wholeValue(number, type);
}

Value quotient(const Value &left, const Value &right)
{
    const double dividend = toDouble(left);
    const double divisor = toDouble(right);
    if (divisor == 0 && dividend == 0)
        fail(Overflow, Text::tr("Overflow: 0 was divided by 0.")());
    if (divisor == 0)
        fail(DivisionByZero);
    return realValue(dividend / divisor,
                     commonType(left, right) == Type::Single ? Type::Single : Type::Double);
}

Value wholeQuotient(Operator operation, const Value &left, const Value &right)
{
    const Type type = commonWholeType(left, right);
    const long long dividend = toWhole(left, type);
    const long long divisor = toWhole(right, type);
    if (divisor == 0)
        fail(DivisionByZero);
    if (dividend == LLONG_MIN && divisor == -1)
        fail(Overflow);
    const long long number =
        operation == Operator::Modulo ? dividend % divisor : dividend / divisor;
    if (!fits(number, type))
        fail(Overflow);
    return wholeValue(number, type);
}

Value power(double base, double exponent)
{
    if ((base < 0 && exponent != std::floor(exponent)) || (base == 0 && exponent < 0))
        fail(InvalidArgument);
    return realValue(std::pow(base, exponent));
}

Value joined(const Value &left, const Value &right)
{
    const auto textOf = [](const Value &value) {
        return value.type == Type::Null ? std::u16string() : toText(value);
    };
    return textValue(textOf(left) + textOf(right));
}

Value bitwise(Operator operation, const Value &left, const Value &right)
{
    const bool areTruths = left.type == Type::Boolean && right.type == Type::Boolean;
    const Type type = areTruths ? Type::Boolean : commonWholeType(left, right);
    const long long first = toWhole(left, type);
    const long long second = toWhole(right, type);
    const long long mask = type == Type::Byte ? 255 : -1;
    switch (operation) {
    case Operator::And:
        return wholeValue(first & second, type);
    case Operator::Or:
        return wholeValue(first | second, type);
    case Operator::Xor:
        return wholeValue(first ^ second, type);
    case Operator::Eqv:
        return wholeValue(~(first ^ second) & mask, type);
    default:
        return wholeValue((~first | second) & mask, type);
    }
}

/// Null means "unknown", so the result is too, unless the other side settles it.
Value withNull(Operator operation, const Value &left, const Value &right)
{
    const Value &other = left.type == Type::Null ? right : left;
    if (other.type == Type::Null)
        return other;
    if (operation == Operator::Join)
        return joined(left, right);
    if ((operation == Operator::And && !toTruth(other))
        || (operation == Operator::Or && toTruth(other)))
        return other;
    if (operation == Operator::Imp && toTruth(other) == (&other == &right))
        return &other == &right ? other : applyUnary(Operator::Not, other);
    return valueOfType(Type::Null);
}

template<typename Number>
int orderOf(Number left, Number right)
{
    return (left > right) - (left < right);
}

std::u16string comparableText(const Value &value, bool ignoresCase)
{
    return ignoresCase ? lowered(toText(value)) : toText(value);
}

Value resultOf(Operator operation, const Value &left, const Value &right, bool ignoresCase)
{
    const auto order = [&] { return compareValues(left, right, ignoresCase); };
    const auto isTextOrEmpty = [](const Value &value) {
        return value.type == Type::String || value.type == Type::Empty;
    };
    if (left.type == Type::Null || right.type == Type::Null)
        return withNull(operation, left, right);

    switch (operation) {
    case Operator::Add:
        if (isTextOrEmpty(left) && isTextOrEmpty(right) && !(left.isWhole() && right.isWhole()))
            return joined(left, right);
        [[fallthrough]];
    case Operator::Subtract:
    case Operator::Multiply:
        return arithmetic(operation, left, right);
    case Operator::Divide:
        return quotient(left, right);
    case Operator::DivideWhole:
    case Operator::Modulo:
        return wholeQuotient(operation, left, right);
    case Operator::Power:
        return power(toDouble(left), toDouble(right));
    case Operator::Join:
        return joined(left, right);
    case Operator::Equal:
        return truthValue(order() == 0);
    case Operator::Unequal:
        return truthValue(order() != 0);
    case Operator::Less:
        return truthValue(order() < 0);
    case Operator::LessOrEqual:
        return truthValue(order() <= 0);
    case Operator::Greater:
        return truthValue(order() > 0);
    case Operator::GreaterOrEqual:
        return truthValue(order() >= 0);
    case Operator::Like:
        return truthValue(
            isLike(comparableText(left, ignoresCase), comparableText(right, ignoresCase)));
    case Operator::Is:
        if (left.type != Type::Object || right.type != Type::Object)
            fail(ObjectRequired);
        return truthValue(left.body == right.body);
    default:
        return bitwise(operation, left, right);
    }
}

} // namespace

int compareValues(const Value &left, const Value &right, bool ignoresCase)
{
    if ((left.isWhole() && right.isWhole())
        || (left.type == Type::Currency && right.type == Type::Currency))
        return orderOf(left.whole, right.whole);
    const bool isTextLeft = left.type == Type::String;
    if (!isTextLeft && right.type != Type::String) {
        const auto [first, second] = std::pair(toDouble(left), toDouble(right));
        if (left.type == Type::Single || right.type == Type::Single)
            return orderOf(static_cast<float>(first), static_cast<float>(second));
        return orderOf(first, second);
    }

    const Value &text = isTextLeft ? left : right;
    const Value &other = isTextLeft ? right : left;
    if (!other.isNumber() || other.type == Type::Empty || (other.isVariant && !text.isVariant))
        return comparableText(left, ignoresCase).compare(comparableText(right, ignoresCase));
    if (text.isVariant && (other.isVariant || !numberIn(text.text())))
        return isTextLeft ? 1 : -1; // Any number comes before any text.
    if (other.type == Type::Boolean)
        return orderOf(-int{toTruth(left)}, -int{toTruth(right)});
    return orderOf(toDouble(left), toDouble(right));
}

Value applyBinary(Operator operation, const Value &left, const Value &right, bool ignoresCase)
{
    Value result = resultOf(operation, left, right, ignoresCase);
    result.isVariant = left.isVariant || right.isVariant;
    return result;
}

Value applyUnary(Operator operation, const Value &operand)
{
    if (operation == Operator::Negate)
        return applyBinary(Operator::Subtract, wholeValue(0, Type::Integer), operand);
    if (operand.type == Type::Null)
        return operand;
    // "x Imp 0" is "Not x", if the 0 does not widen the type.
    const Type type = operand.type == Type::Boolean ? Type::Boolean : Type::Byte;
    return applyBinary(Operator::Imp, operand, wholeValue(0, type));
}

} // namespace combosheet::vba
