#pragma once

#include "core/model/grid.h"
#include "core/trace/value_texts.h"

#include <optional>

namespace combosheet {

/// A user's list or grid, laid out as the debugger shows it.
struct ValueTable
{
    bool hasRows = false; ///< If not, it has one dimension, and `cells` has one row.
    int firstRow = 0;     ///< The language's lowest indexes.
    int firstColumn = 0;
    std::vector<std::vector<std::string>> cells; ///< A short row is filled up with "".
    bool isCutShort = false;
    bool hasSquareBrackets = false;

    /// "(3)" or "[2][1]", for an item counted from 0.
    std::string subscriptOf(Cell item) const;
    /// The items that are new or different, counted from 0.
    std::vector<Cell> changesSince(const std::optional<ValueTable> &before) const;
};

/// Nothing unless it is a list or a grid with some items.
std::optional<ValueTable> tableOf(int value, const ValueTexts &texts);

} // namespace combosheet
