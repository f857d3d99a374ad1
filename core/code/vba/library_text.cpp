#include "core/code/vba/conversion.h"
#include "core/code/vba/library.h"
#include "core/code/vba/shown_values.h"
#include "core/code/vba/syntax.h"
#include "core/io/code_pages.h"
#include "core/io/text_decoding.h"

#include <cmath>
#include <iomanip>
#include <sstream>

namespace combosheet::vba {
namespace {

using String = std::u16string;

/// A length or a position.
std::size_t sizeArgument(long long number, long long least = 0)
{
    if (number < least)
        fail(InvalidArgument);
    return static_cast<std::size_t>(number);
}

/// -1 stands for no limit.
long long limitArgument(long long number)
{
    if (number < -1)
        fail(InvalidArgument);
    return number;
}

/// The text as a search sees it, by the call's Compare argument or else the module's option.
String folded(const Invocation &call, std::size_t compareIndex, String text)
{
    return call.wholeOr(call.ignoresCase, compareIndex, "compare") == 1 ? lowered(text) : text;
}

std::size_t searchText(const String &text, const String &wanted, std::size_t from)
{
    for (std::size_t at = from; at + wanted.size() <= text.size(); ++at) {
        const auto same = std::mismatch(wanted.begin(), wanted.end(), text.data() + at).first;
        if (same == wanted.end())
            return at;
        if (same != wanted.begin())
            Budget::spend(static_cast<std::size_t>(same - wanted.begin()));
    }
    return String::npos;
}

Value rightPart(const Invocation &call)
{
    const String text = call.text(0);
    return textValue(text.substr(text.size() - std::min(text.size(), sizeArgument(call.whole(1)))));
}

Value middlePart(const Invocation &call)
{
    const String text = call.text(0);
    const std::size_t start = std::min(sizeArgument(call.whole(1, "start"), 1) - 1, text.size());
    return textValue(text.substr(start, sizeArgument(call.wholeOr(std::ssize(text), 2, "length"))));
}

template<bool trimsLeft, bool trimsRight>
Value trimmed(const Invocation &call)
{
    String text = call.text(0);
    if (trimsRight)
        text.erase(text.find_last_not_of(u" \u3000") + 1);
    if (trimsLeft)
        text.erase(0, text.find_first_not_of(u" \u3000"));
    return textValue(std::move(text));
}

Value upperCase(const Invocation &call)
{
    String text = call.text(0);
    for (char16_t &letter : text) {
        if (letter >= 'a' && letter <= 'z')
            letter = static_cast<char16_t>(letter - 'a' + 'A');
    }
    return textValue(std::move(text));
}

Value reversed(const Invocation &call)
{
    const String text = call.text(0);
    return textValue(String(text.rbegin(), text.rend()));
}

Value positionOf(const Invocation &call)
{
    const std::size_t first = call.values.size() > 2; // The optional start comes first.
    const std::size_t start = first ? sizeArgument(call.whole(0), 1) : 1;
    const String text = folded(call, 3, call.text(first));
    const std::size_t at = searchText(text, folded(call, 3, call.text(first + 1)), start - 1);
    return wholeValue(text.empty() ? 0 : static_cast<long long>(at + 1));
}

Value lastPositionOf(const Invocation &call)
{
    const long long start = call.wholeOr(-1, 2, "start");
    if (start > std::ssize(call.text(0)))
        return wholeValue(0);
    String text = folded(call, 3, call.text(0))
                      .substr(0, start == -1 ? String::npos : sizeArgument(start, 1));
    String wanted = folded(call, 3, call.text(1));
    std::ranges::reverse(text);
    std::ranges::reverse(wanted);
    const std::size_t at = searchText(text, wanted, 0);
    return wholeValue(
        at == String::npos ? 0 : static_cast<long long>(text.size() - at - wanted.size() + 1));
}

/// Cuts at up to `limit` places, or at all if that is negative.
std::vector<Value> piecesOf(const Invocation &call, std::size_t compareIndex, const String &text,
                            const String &separator, long long limit)
{
    const String searched = folded(call, compareIndex, text);
    const String wanted = folded(call, compareIndex, separator);
    std::vector<Value> pieces;
    std::size_t start = 0;
    for (std::size_t at = 0; limit-- != 0 && !wanted.empty()
                             && (at = searchText(searched, wanted, start)) != String::npos;
         start = at + wanted.size())
        pieces.push_back(textValue(text.substr(start, at - start)));
    pieces.push_back(textValue(text.substr(start)));
    return pieces;
}

Value glued(const std::vector<Value> &pieces, const String &separator)
{
    String text;
    for (const Value &piece : pieces) {
        if (&piece != pieces.data())
            text += separator;
        text += toText(piece);
        Budget::requireRoom(text.size() * sizeof(char16_t));
    }
    return textValue(std::move(text));
}

String delimiterOf(const Invocation &call)
{
    return call.optional(1, "delimiter").isMissing() ? u" " : call.text(1, "delimiter");
}

Value splitText(const Invocation &call)
{
    static const DeclaredType itemType{.type = Type::String};
    const String text = call.text(0, "expression");
    const long long limit = limitArgument(call.wholeOr(-1, 2, "limit"));
    Value list = listValue(text.empty() || limit == 0
                               ? std::vector<Value>()
                               : piecesOf(call, 3, text, delimiterOf(call), limit - 1));
    arrayIn(list).itemType = &itemType;
    for (Value &item : arrayIn(list).items)
        item.isVariant = false;
    return list;
}

Value joinList(const Invocation &call)
{
    const Aggregate &list = arrayIn(call.required(0));
    if (list.bounds.size() > 1)
        fail(InvalidArgument);
    return glued(list.items, delimiterOf(call));
}

Value replaced(const Invocation &call)
{
    String text = call.text(0, "expression");
    text.erase(0, sizeArgument(call.wholeOr(1, 3, "start"), 1) - 1);
    return glued(
        piecesOf(call, 5, text, call.text(1, "find"), limitArgument(call.wholeOr(-1, 4, "count"))),
        call.text(2, "replace"));
}

Value repeated(long long count, char16_t letter)
{
    Budget::requireRoom(sizeArgument(count) * sizeof(char16_t));
    return textValue(String(sizeArgument(count), letter));
}

char16_t firstLetter(const String &text)
{
    if (text.empty())
        fail(InvalidArgument);
    return text.front();
}

Value repeatedLetter(const Invocation &call)
{
    const Value letter = plain(call.required(1));
    return repeated(call.whole(0), letter.isNumber() ? static_cast<char16_t>(toLong(letter))
                                                     : firstLetter(toText(letter)));
}

Value unicodeLetterFor(const Invocation &call)
{
    const long long code = call.whole(0);
    if (code < -32768 || code > 65535)
        fail(InvalidArgument);
    return repeated(1, static_cast<char16_t>(code));
}

Value unicodeOf(const Invocation &call)
{
    return wholeValue(static_cast<short>(firstLetter(call.text(0))), Type::Integer);
}

/// Beyond 255, a code is two bytes of a code page such as the Japanese one.
Value letterFor(const Invocation &call)
{
    const Value letter = unicodeLetterFor(call);
    const char16_t code = letter.text().front();
    if (code <= 0xFF)
        return letter;
    const char bytes[] = {static_cast<char>(code >> 8), static_cast<char>(code)};
    const QString decoded = fromCodePage({bytes, 2}, chosenCodePage()).value_or(QString());
    if (decoded.size() != 1)
        fail(InvalidArgument);
    return textValue(decoded.toStdU16String());
}

Value codeOf(const Invocation &call)
{
    const char16_t letter = firstLetter(call.text(0));
    if (letter <= 0xFF)
        return wholeValue(letter, Type::Integer);
    int code = 0;
    for (const char byte : toCodePage(QChar(letter), chosenCodePage()))
        code = code << 8 | static_cast<unsigned char>(byte);
    return wholeValue(static_cast<short>(code), Type::Integer);
}

/// Of a number that is no Variant, Len gives the size in bytes.
Value lengthOf(const Invocation &call)
{
    constexpr int Bytes[] = {0, 2, 1, 2, 4, 8, 4, 8, 8, 8};
    const Value value = plain(call.required(0));
    return wholeValue(value.isNumber() && !value.isVariant ? Bytes[static_cast<int>(value.type)]
                                                           : std::ssize(toText(value)));
}

Value compareTexts(const Invocation &call)
{
    const int order = folded(call, 2, call.text(0)).compare(folded(call, 2, call.text(1)));
    return wholeValue((order > 0) - (order < 0), Type::Integer);
}

template<int base>
Value digitsInBase(const Invocation &call)
{
    const Value number = plain(call.required(0));
    const unsigned long long mask = number.type <= Type::Integer    ? 0xFFFF
                                    : number.type == Type::LongLong ? ~0ULL
                                                                    : 0xFFFFFFFF;
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    stream << std::uppercase << std::setbase(base) << (toWhole(number, Type::LongLong) & mask);
    return textValue(stream.str());
}

/// Knows patterns of digits, such as "00" and "#,##0.0", and of "@".
Value formatted(const Invocation &call)
{
    const Value value = plain(call.required(0));
    const std::string pattern = call.optional(1).isMissing() ? "" : toUtf8(call.text(1));
    const bool isNumeric =
        value.isNumber() || (value.type == Type::String && numberIn(value.text()));
    if (!isNumeric || pattern.find_first_not_of('@') == pattern.npos) {
        const String text = toText(value);
        const auto width = static_cast<std::size_t>(std::ranges::count(pattern, '@'));
        return textValue(String(width - std::min(width, text.size()), ' ') + text);
    }
    if (pattern.find_first_not_of("0#,.") != pattern.npos || pattern.size() > 30)
        refuseUnsupported("Format(…, " + shown(call.required(1)) + ')');

    const std::size_t point = std::min(pattern.find('.'), pattern.size());
    const std::size_t decimals = pattern.size() - std::min(point + 1, pattern.size());
    const auto leastDigits =
        decimals + static_cast<std::size_t>(std::ranges::count(pattern.substr(0, point), '0'));
    const double scaled =
        std::round(toDouble(value) * std::pow(10.0, static_cast<double>(decimals)));
    std::string text =
        scaled == 0 ? "" : std::to_string(toWhole(realValue(std::abs(scaled)), Type::LongLong));
    text.insert(0, leastDigits - std::min(leastDigits, text.size()), '0');
    std::size_t wholeDigits = text.size() - decimals;
    if (point < pattern.size())
        text.insert(wholeDigits, ".");
    for (std::size_t at = pattern.size(); --at > point && pattern[at] == '#' && text.back() == '0';)
        text.pop_back();
    while (wholeDigits > 3 && pattern.find(',') != pattern.npos)
        text.insert(wholeDigits -= 3, ",");
    return textValue(scaled < 0 ? '-' + text : text);
}

Value withSignSpace(const Invocation &call)
{
    const Value given = plain(call.required(0));
    const bool isExact = given.isNumber() && given.type != Type::Empty;
    String text = toText(isExact ? given : realValue(toDouble(given)));
    if (given.type == Type::Boolean)
        return textValue(text);
    if (!text.starts_with('-'))
        text.insert(text.begin(), ' ');
    return textValue(text.substr(1).starts_with(u"0.") ? text.erase(1, 1) : text);
}

Value leftPart(const Invocation &call)
{
    return textValue(call.text(0).substr(0, sizeArgument(call.whole(1))));
}

constexpr Builtin TextFunctions[] = {
    {"len", lengthOf, {.nullable = 1}},
    {"left", leftPart, VariantOrNull},
    {"right", rightPart, VariantOrNull},
    {"mid", middlePart, VariantOrNull},
    {"trim", trimmed<true, true>, VariantOrNull},
    {"ltrim", trimmed<true, false>, VariantOrNull},
    {"rtrim", trimmed<false, true>, VariantOrNull},
    {"lcase", [](const Invocation &call) { return textValue(lowered(call.text(0))); },
     VariantOrNull},
    {"ucase", upperCase, VariantOrNull},
    {"strreverse", reversed},
    {"instr", positionOf, {.nullable = 3}},
    {"instrrev", lastPositionOf},
    {"split", splitText},
    {"join", joinList},
    {"replace", replaced},
    {"space", [](const Invocation &call) { return repeated(call.whole(0), ' '); }, GivesVariant},
    {"spc", [](const Invocation &call) { return repeated(call.whole(0), ' '); }},
    {"string", repeatedLetter, GivesVariant},
    {"chr", letterFor, GivesVariant},
    {"chrw", unicodeLetterFor, GivesVariant},
    {"asc", codeOf},
    {"ascw", unicodeOf},
    {"strcomp", compareTexts, {.nullable = 2}},
    {"hex", digitsInBase<16>, VariantOrNull},
    {"oct", digitsInBase<8>, VariantOrNull},
    {"format", formatted, VariantOrNull},
    {"str", withSignSpace, VariantOrNull},
};

} // namespace

std::span<const Builtin> textFunctions()
{
    return TextFunctions;
}

} // namespace combosheet::vba
