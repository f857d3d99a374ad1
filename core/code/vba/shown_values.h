// Values as the debugger shows them. Nothing here reads a cell or runs any code.
#pragma once

#include "core/code/vba/value.h"
#include "core/trace/value_texts.h"

namespace combosheet::vba {

/// One short line, with text in quotes.
std::string shown(const Value &value, int depth = 0);

/// Puts values into ValueTexts, item by item.
struct ValueRecorder
{
    ValueTexts &texts;
    /// How many more items it may look at. A loop that fills a large array must still be quick.
    long long &allowance;

    int codeOf(const Value &value, int depth = 0);

private:
    UserValue containerOf(const Value &value, int depth);
    UserValue arrayOf(const Aggregate &array, int depth);
    /// `length` items, which lie `stride` apart.
    void addItems(UserValue &list, const Value *first, std::size_t length, int depth,
                  std::size_t stride = 1);
};

} // namespace combosheet::vba
