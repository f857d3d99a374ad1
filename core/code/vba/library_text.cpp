#include "core/code/vba/conversion.h"
#include "core/code/vba/library.h"
#include "core/code/vba/shown_values.h"
#include "core/code/vba/syntax.h"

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
    Value list = listValue(text.empty() ? std::vector<Value>()
                                        : piecesOf(call, 3, text, delimiterOf(call),
                                                   call.wholeOr(-1, 2, "limit") - 1));
    arrayIn(list).itemType = &itemType;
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
    return glued(piecesOf(call, 5, text, call.text(1, "find"), call.wholeOr(-1, 4, "count")),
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

Value letterFor(const Invocation &call)
{
    const long long code = call.whole(0);
    if (code < -32768 || code > 65535)
        fail(InvalidArgument);
    return repeated(1, static_cast<char16_t>(code));
}

Value codeOf(const Invocation &call)
{
    return wholeValue(static_cast<short>(firstLetter(call.text(0))), Type::Integer);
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
    if (!value.isNumber() || pattern.find_first_not_of('@') == pattern.npos) {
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
    const Value number = realValue(call.real(0));
    return textValue((number.real < 0 ? u"" : u" ") + toText(number));
}

constexpr Builtin TextFunctions[] = {
    {"len", [](const Invocation &call) { return wholeValue(std::ssize(call.text(0))); }},
    {"left",
     [](const Invocation &call) {
         return textValue(call.text(0).substr(0, sizeArgument(call.whole(1))));
     }},
    {"right", rightPart},
    {"mid", middlePart},
    {"trim", trimmed<true, true>},
    {"ltrim", trimmed<true, false>},
    {"rtrim", trimmed<false, true>},
    {"lcase", [](const Invocation &call) { return textValue(lowered(call.text(0))); }},
    {"ucase", upperCase},
    {"strreverse", reversed},
    {"instr", positionOf},
    {"instrrev", lastPositionOf},
    {"split", splitText},
    {"join", joinList},
    {"replace", replaced},
    {"space", [](const Invocation &call) { return repeated(call.whole(0), ' '); }},
    {"spc", [](const Invocation &call) { return repeated(call.whole(0), ' '); }},
    {"string", repeatedLetter},
    {"chr", letterFor},
    {"chrw", letterFor},
    {"asc", codeOf},
    {"ascw", codeOf},
    {"strcomp", compareTexts},
    {"hex", digitsInBase<16>},
    {"oct", digitsInBase<8>},
    {"format", formatted},
    {"str", withSignSpace},
};

} // namespace

std::span<const Builtin> textFunctions()
{
    return TextFunctions;
}

} // namespace combosheet::vba
