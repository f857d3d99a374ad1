#pragma once

#include <algorithm>
#include <iterator>

namespace combosheet {

/// The one stretch in which two texts differ.
struct TextChange
{
    int at;
    int removed;
    int added;

    /// More than a word goes at once, so the text before is worth keeping.
    bool isLargeDeletion() const { return removed > 12; }
};

template<typename String>
TextChange changeBetween(const String &before, const String &after)
{
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head)
            .first
        - before.rbegin();
    return {static_cast<int>(head), static_cast<int>(std::ssize(before) - head - tail),
            static_cast<int>(std::ssize(after) - head - tail)};
}

} // namespace combosheet
