#pragma once

#include "core/model/grid.h"

#include <cstdint>
#include <optional>

namespace combosheet {

/// What a cell holds, numbered as on the sheet. All games begin with the same five colours. Each
/// has its own names for these, and its own pieces for the values beyond them.
enum class Orb : std::uint8_t { Empty, Red, Blue, Green, Yellow, Purple };
constexpr int LargestOrbValue = 9;

using Board = Grid<Orb>;

constexpr int valueOf(Orb orb)
{
    return static_cast<int>(orb);
}

/// A mask holds an orb's value, times this once it is matched.
constexpr int MatchFactor = 10;

constexpr bool isMatched(int maskValue)
{
    return maskValue >= MatchFactor;
}

/// The orb behind a board value or a mask value.
constexpr Orb orbOf(int value)
{
    return static_cast<Orb>(isMatched(value) ? value / MatchFactor : value);
}

/// A board at another size. It keeps its floor and its left edge.
Board resized(const Board &board, Size size);
/// The same, if that only adds or takes away empty rows at the top.
std::optional<Board> withTopRowsFitted(const Board &board, Size size);

} // namespace combosheet
