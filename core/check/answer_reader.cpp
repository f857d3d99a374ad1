#include "core/check/answers.h"

#include <algorithm>
#include <charconv>

// Programs print their answers among prompts and debugging lines, so these read from the end.
namespace combosheet {

namespace {

constexpr std::string_view Digits = "0123456789";

template<typename Integer>
std::optional<Integer> wholeNumberIn(std::string_view word)
{
    Integer number = 0;
    const char *end = word.data() + word.size();
    const auto read = std::from_chars(word.data(), end, number);
    return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
}

/// "3.0" is 3, as some languages print it; "3.5" is no integer at all.
std::string_view withoutZeroFraction(std::string_view word)
{
    const auto point = word.find('.');
    const bool isWhole = point > 0 && word.find_first_not_of("0.", point) == word.npos;
    return isWhole ? word.substr(0, point) : word;
}

/// How many bytes stand between two groups of digits before `end`, as in 1,100 or 1 100.
std::size_t groupSeparatorBefore(std::string_view text, std::size_t end)
{
    for (const std::string_view separator : {",", ".", "_", "'", " ", "\u00a0", "\u202f"}) {
        if (end > separator.size() && text.substr(0, end).ends_with(separator)
            && Digits.find(text[end - separator.size() - 1]) != Digits.npos)
            return separator.size();
    }
    return 0;
}

/// The last digits, with as many groups of three before them as there are.
std::optional<long long> lastGroupedIntegerIn(std::string_view text)
{
    std::string digits;
    for (auto end = text.find_last_of(Digits) + 1; end > 0;) {
        const auto first = text.find_last_not_of(Digits, end - 1) + 1;
        const std::size_t separator = groupSeparatorBefore(text, first);
        if (end - first > 3 || (digits.empty() && (end - first != 3 || separator == 0)))
            return std::nullopt;
        digits.insert(0, text.substr(first, end - first));
        if (end - first < 3 || separator == 0 || digits.size() > 18)
            return first > 0 && text[first - 1] == '-' ? std::nullopt
                                                       : wholeNumberIn<long long>(digits);
        end = first - separator;
    }
    return std::nullopt;
}

std::optional<long long> lastIntegerIn(std::string_view text)
{
    const auto last = text.find_last_of(Digits);
    if (last == text.npos)
        return std::nullopt;
    auto first = text.find_last_not_of("0123456789.", last) + 1;
    // Dots in front, as in "counting...3", are not part of the number.
    first = text.find_first_of(Digits, first);
    if (first > 0 && text[first - 1] == '-')
        --first;
    return wholeNumberIn<long long>(withoutZeroFraction(text.substr(first, last + 1 - first)));
}

} // namespace

std::string withoutTerminalCodes(std::string_view text)
{
    std::string plain;
    for (auto escape = text.find('\x1b'); escape != text.npos; escape = text.find('\x1b')) {
        plain += text.substr(0, escape);
        text.remove_prefix(escape + 1);
        // A title runs to a bell or the next escape. Any other code ends with its first letter.
        const auto isLast = [isTitle = text.starts_with(']')](char byte) {
            return isTitle ? byte == '\a' || byte == '\\' : byte >= '@' && byte != '[';
        };
        const auto length = std::ranges::find_if(text, isLast) - text.begin() + 1;
        text.remove_prefix(std::min<std::size_t>(length, text.size()));
    }
    return plain += text;
}

std::vector<Answer> readingsOf(Question question, std::string_view output, const Rules &rules,
                               const Letters &letters)
{
    const std::string text = withoutTerminalCodes(output);
    std::vector<Answer> readings;
    const auto offer = [&](const auto &reading) {
        if (reading)
            readings.emplace_back(*reading);
    };
    if (const Layer *layer = layerAskedBy(question, *rules.game)) {
        offer(readGrid(text, layer, rules, letters));
    } else {
        offer(lastGroupedIntegerIn(text));
        offer(lastIntegerIn(text));
    }
    return readings;
}

} // namespace combosheet
