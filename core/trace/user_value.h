#pragma once

#include "core/model/grid.h"

#include <string>
#include <string_view>
#include <vector>

namespace combosheet {

/// What a variable of somebody's own code holds, in the words of its language.
struct UserValue
{
    static constexpr int MaxItems = 128; ///< Of one dimension.
    static constexpr int MaxSide = 16;   ///< Of two.

    enum class Shape {
        Single,
        List,  ///< One row of items.
        Grid,  ///< Rows, which may differ in length.
        Pairs, ///< A row of keys, and a row of their values.
        Heap,  ///< Only the number of its items is kept.
    };
    using Rows = std::vector<std::vector<std::string>>;

    std::string line; ///< Short, with text in quotes.
    Shape shape = Shape::Single;
    std::string items; ///< A tab between two items, and a line break between two rows.
    int length = 0;    ///< How many items or rows it really has.
    int firstRow = 0;  ///< The lowest indexes. A list has only columns.
    int firstColumn = 0;
    bool isCutShort = false;
    bool hasSquareBrackets = false; ///< As in Python: a[1][2], and not a(1, 2).

    bool isTable() const { return shape == Shape::List || shape == Shape::Grid; }
    Rows rows() const;
    /// "(3)" or "[2][1]", for an item counted from 0.
    std::string subscriptOf(int row, int column) const;

    bool operator==(const UserValue &) const = default;
};

/// The items of a table that are new or different, counted from 0.
std::vector<Cell> changedItems(const UserValue &before, const UserValue &after);

} // namespace combosheet
