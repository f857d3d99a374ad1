// Values as the debugger shows them. Nothing here reads a cell or runs any code.
#pragma once

#include "core/code/vba/value.h"
#include "core/trace/user_value.h"

namespace combosheet::vba {

/// One short line, with text in quotes.
std::string shown(const Value &value, int depth = 0);
/// The same, and the first items of an array, a Collection or a Dictionary.
UserValue shownWithItems(const Value &value);

} // namespace combosheet::vba
