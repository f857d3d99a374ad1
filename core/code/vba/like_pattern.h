#pragma once

#include <string_view>

namespace combosheet::vba {

/// VBA's `Like`, with its *, ?, # and [a-z].
bool isLike(std::u16string_view text, std::u16string_view pattern);

} // namespace combosheet::vba
