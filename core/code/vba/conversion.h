// How a value of one type becomes another: "Let-coercion" in MS-VBAL.
#pragma once

#include "core/code/vba/object.h"

namespace combosheet::vba {

bool fits(long long number, Type type);
/// For a Byte, an Integer or a Long.
[[noreturn]] void failToFit(long long number, Type type);
double roundedToEven(double number);
/// Reads the number that the text starts with, and removes it from the text.
std::optional<double> takeNumber(std::string_view &text);
/// Nothing unless the whole text is a number.
std::optional<double> numberIn(std::u16string_view text);

Value currencyIn(const std::string &digits);

/// In ten-thousandths, and exact where a long double has 64 bits.
long double toScaled(const Value &value);
double toDouble(const Value &value);
/// Rounds, and overflows unless the result fits the type.
long long toWhole(const Value &value, Type type);
inline long long toLong(const Value &value)
{
    return value.type <= Type::Long ? value.whole : toWhole(value, Type::Long);
}
bool toTruth(const Value &value);
std::u16string toText(const Value &value);
/// To a number, Boolean or String.
Value converted(const Value &value, Type type);

constexpr double SecondsPerDay = 86400;
/// As a Date counts days.
double today();

/// What TypeName says.
std::string typeNameOf(const Value &value);

} // namespace combosheet::vba
