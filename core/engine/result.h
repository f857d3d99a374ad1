#pragma once

#include "core/engine/setup.h"
#include "core/trace/sheet.h"

namespace combosheet {

struct Combo
{
    Orb color;
    int size;

    bool operator==(const Combo &) const = default;
};

/// A wave that cleared something.
struct Wave
{
    Sheet sheet;               ///< Just after Count: the wave's board, and every layer filled in.
    std::vector<Combo> combos; ///< In Count order.

    int erased() const;
    bool operator==(const Wave &) const = default;
};

/// A run in five numbers.
struct Totals
{
    int combos = 0;
    int chains = 0;
    int erased = 0;
    int largest = 0;
    long long score = 0; ///< 0 in a game that has none.

    bool operator==(const Totals &) const = default;
};

/// All but the score, which takes the rules.
Totals countsOf(std::span<const Wave> waves);

enum class Ending { NothingMatches, WaveLimit, DealGaveUp, Halted };

struct Result
{
    Board start; ///< As typed or dealt, before any move or opening drop.
    std::vector<Wave> waves;
    Board final;
    Ending ending = Ending::NothingMatches;

    int combos() const { return countsOf(waves).combos; }
    int chains() const { return static_cast<int>(waves.size()); }
    int erased() const { return countsOf(waves).erased; }
    /// The size of the largest group cleared.
    int largest() const { return countsOf(waves).largest; }
    bool operator==(const Result &) const = default;
};

/// The groups that a sheet's Count layer numbers, in that order.
std::vector<Combo> combosOn(const Sheet &sheet);

} // namespace combosheet
