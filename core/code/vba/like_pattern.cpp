#include "core/code/vba/operators.h"

namespace combosheet::vba {

/// Matches one letter against the pattern's part at `at`, and moves past that part.
static bool matchesPart(char16_t letter, std::u16string_view pattern, std::size_t &at)
{
    const char16_t part = pattern[at++];
    if (part == '#')
        return letter >= '0' && letter <= '9';
    if (part != '[')
        return part == '?' || part == letter;

    const std::size_t end = pattern.find(']', at);
    if (end == pattern.npos)
        fail(InvalidArgument);
    Budget::spend(end - at);
    const bool isNegated = pattern[at] == '!';
    bool isListed = false;
    for (at += isNegated; at < end; ++at) {
        const char16_t first = pattern[at];
        if (at + 2 < end && pattern[at + 1] == '-')
            at += 2;
        isListed = isListed || (letter >= first && letter <= pattern[at]);
    }
    at = end + 1;
    return isListed != isNegated;
}

bool isLike(std::u16string_view text, std::u16string_view pattern)
{
    // After a mismatch, the latest * takes one more letter.
    std::size_t at = 0;
    std::size_t afterStar = pattern.npos;
    std::size_t starEnd = 0;
    for (std::size_t index = 0; index < text.size();) {
        Budget::spend(8);
        if (at < pattern.size() && pattern[at] == '*') {
            afterStar = ++at;
            starEnd = index;
        } else if (at < pattern.size() && matchesPart(text[index], pattern, at)) {
            ++index;
        } else if (afterStar != pattern.npos) {
            at = afterStar;
            index = ++starEnd;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == pattern.npos;
}

} // namespace combosheet::vba
