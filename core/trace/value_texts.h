#pragma once

#include "core/trace/user_value.h"

#include <string_view>
#include <unordered_map>

namespace combosheet {

/// A sheet holds whole numbers. Whatever else somebody's code writes, such as "x", 2.5 or an array,
/// is kept here as text, and the sheet holds its code: a number too low for any other use.
class ValueTexts
{
public:
    static constexpr int LargestNumber = 999'999'999;

    static constexpr bool isCode(long long value) { return value < -LargestNumber; }
    /// Of text as a cell shows it.
    int codeOf(std::string_view text);
    /// When room runs out, a value keeps only its line.
    int codeOf(UserValue value);
    /// Both take a code or a plain number.
    std::string textOf(int value) const;
    UserValue userValueOf(int value) const;

private:
    struct Hash
    {
        std::size_t operator()(const UserValue &value) const;
    };

    int add(UserValue value);

    std::unordered_map<UserValue, int, Hash> m_codes;
    std::vector<const UserValue *> m_values;
    std::size_t m_singles = 0;
    std::size_t m_itemBytes = 0;
};

} // namespace combosheet
