#include "core/debug/condition_value.h"

#include <cmath>

namespace combosheet {
namespace {

using Kind = ConditionValue::Kind;
using Operator = Condition::Operator;
using Relation = Condition::Relation;

double resultOf(double left, Operator operation, double right)
{
    switch (operation) {
    case Operator::Add:
        return left + right;
    case Operator::Subtract:
        return left - right;
    case Operator::Multiply:
        return left * right;
    case Operator::Divide:
        return left / right;
    case Operator::Quotient:
        return std::trunc(std::nearbyint(left) / std::nearbyint(right));
    case Operator::Mod:
        return std::fmod(std::nearbyint(left), std::nearbyint(right));
    case Operator::Floor:
        return std::floor(left / right);
    case Operator::FloorRemainder:
        break;
    }
    return left - right * std::floor(left / right);
}

} // namespace

ConditionValue ConditionValue::missing(Text why, std::string culprit)
{
    return {.shown = std::move(culprit), .whyMissing = why};
}

ConditionValue ConditionValue::ofNumber(double number)
{
    ConditionValue value{.kind = Kind::Number, .number = number};
    if (const std::optional<int> whole = value.whole()) {
        value.shown = std::to_string(*whole);
    } else {
        std::array<char, 32> digits{};
        const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                           std::chars_format::general, 15);
        value.shown.assign(digits.data(), written.ptr);
    }
    return value;
}

ConditionValue ConditionValue::ofTruth(bool isTrue)
{
    return {.kind = Kind::Truth, .shown = isTrue ? "True" : "False", .number = isTrue ? 1.0 : 0.0};
}

ConditionValue ConditionValue::notRecorded(std::string name)
{
    return {.shown = std::move(name),
            .isCutShort = true,
            .whyMissing = Text::tr("That part of “%1” was not recorded: it is too large.")};
}

ConditionValue ConditionValue::ofLiteral(std::string words)
{
    if (isSameKey(words, "True") || isSameKey(words, "False"))
        return ofTruth(isSameKey(words, "True"));
    ConditionValue value{.kind = Kind::Other, .shown = std::move(words)};
    const std::string &shown = value.shown;
    const char *const end = shown.data() + shown.size();
    value.isBlank = shown == "Empty";
    double number = 0;
    const auto read = std::from_chars(shown.data(), end, number);
    if (value.isBlank || (read.ec == std::errc() && read.ptr == end && std::isfinite(number))) {
        value.kind = Kind::Number;
        value.number = number;
    } else if (shown.size() >= 2 && shown.find_first_of("\"'") == 0 && shown.back() == shown[0]) {
        value.kind = Kind::Words;
        value.text = shown.substr(1, shown.size() - 2);
    }
    return value;
}

bool ConditionValue::isTrue() const
{
    switch (kind) {
    case Kind::Missing:
        return false;
    case Kind::Number:
    case Kind::Truth:
        return number != 0;
    case Kind::Words:
        return !text.empty();
    default:
        if (container && container->kind != UserValue::Kind::Fields)
            return container->length > 0;
        return shown != "None" && shown != "Nothing";
    }
}

std::optional<int> ConditionValue::whole() const
{
    if (!isNumber() || number != std::trunc(number) || std::abs(number) > ValueTexts::LargestNumber)
        return std::nullopt;
    return static_cast<int>(number);
}

bool isAsWanted(std::partial_ordering order, Relation relation)
{
    switch (relation) {
    case Relation::Equal:
        return std::is_eq(order);
    case Relation::Unequal:
        return std::is_neq(order);
    case Relation::Less:
        return std::is_lt(order);
    case Relation::AtMost:
        return std::is_lteq(order);
    case Relation::Greater:
        return std::is_gt(order);
    case Relation::AtLeast:
        break;
    }
    return std::is_gteq(order);
}

std::optional<std::partial_ordering> orderBetween(const ConditionValue &left,
                                                  const ConditionValue &right)
{
    using enum ConditionValue::Pointing;
    const auto pointing = std::max(left.pointing, right.pointing);
    if (left.pointing != No && right.pointing != No && pointing != Maybe)
        return pointing == Always ? *left.place <=> *right.place
                                  : packed(left.cellInLayer) <=> packed(right.cellInLayer);
    if (left.isNumber() && right.isNumber()) {
        if (left.number == right.number && (left.isCutShort || right.isCutShort))
            return std::nullopt;
        // True is 1 in Python and -1 in VBA.
        const bool hasTruth = left.kind == Kind::Truth || right.kind == Kind::Truth;
        return hasTruth && std::abs(left.number) == std::abs(right.number)
                   ? std::partial_ordering::equivalent
                   : left.number <=> right.number;
    }
    if ((left.kind == Kind::Words || left.isBlank)
        && (right.kind == Kind::Words || right.isBlank)) {
        const auto mayGoOnAs = [](const ConditionValue &cut, const ConditionValue &other) {
            return cut.isCutShort && other.text.starts_with(cut.text);
        };
        if (mayGoOnAs(left, right) || mayGoOnAs(right, left))
            return std::nullopt;
        return left.text <=> right.text;
    }
    const auto isUnknown = [](const ConditionValue &value) {
        return value.kind == Kind::Other && value.isCutShort && !value.container;
    };
    if (isUnknown(left) || isUnknown(right))
        return std::nullopt;
    return left.kind == right.kind && left.shown == right.shown ? std::partial_ordering::equivalent
                                                                : std::partial_ordering::unordered;
}

ConditionValue calculated(const ConditionValue &left, Operator operation,
                          const ConditionValue &right)
{
    for (const ConditionValue *side : {&left, &right}) {
        if (side->isMissing())
            return *side;
        if (!side->isNumber())
            return ConditionValue::missing(Text::tr("%1 is not a number."), side->shown);
    }
    const double result = resultOf(left.number, operation, right.number);
    if (std::isfinite(result))
        return ConditionValue::ofNumber(result);
    return ConditionValue::missing(std::abs(right.number) < 1
                                       ? Text::tr("%1 cannot be divided by zero.")
                                       : Text::tr("The result is too large."),
                                   left.shown);
}

} // namespace combosheet
