#pragma once

#include "core/model/board.h"
#include "core/model/choice.h"

namespace combosheet {

enum class GameId { Pad, Puyo };
enum class Skyfall { Off, Random, Queue };

/// What is computed.
struct Rules
{
    GameId game = GameId::Pad;
    Size size{6, 5};
    int colors = 6;     ///< Values 1 to this are dealt, and refill.
    int minGroup = 3;   ///< The smallest group that vanishes.
    int hiddenRows = 0; ///< Top rows that join no group.
    Skyfall skyfall = Skyfall::Off;
    std::vector<Orb> queue; ///< What Skyfall::Queue drops in.

    bool operator==(const Rules &) const = default;
};

enum class Deal { Once, Avoid, Flag, Distinct };
enum class Scan { All, Trimmed, Stack };
enum class Grouping { Queue, TwoPass, Sweep, Robot, UnionFind };

/// How it is computed.
struct Methods
{
    static constexpr int MaxPasses = 999;

    Deal deal = Deal::Flag;
    Scan scan = Scan::All;
    Grouping grouping = Grouping::Queue;
    std::optional<int> passes; ///< The sweep makes exactly this many; none means until stable.

    bool operator==(const Methods &) const = default;
};

/// Two-pass and a sweep with a pass limit can split a group.
constexpr bool canMisgroup(const Methods &methods)
{
    return methods.grouping == Grouping::TwoPass
           || (methods.grouping == Grouping::Sweep && methods.passes);
}

template<>
std::span<const Choice<GameId>> choices();
template<>
std::span<const Choice<Deal>> choices();
template<>
std::span<const Choice<Scan>> choices();
template<>
std::span<const Choice<Grouping>> choices();

} // namespace combosheet
