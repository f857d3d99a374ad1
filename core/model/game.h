#pragma once

#include "core/model/rules.h"

namespace combosheet {

/// A block of the sheet. Its key is "board", "horizontal"...; its summary is its title.
enum class Layer : std::uint8_t { Board, Horizontal, Vertical, Merged, Group, Members, Count };
constexpr int LayerCount = 7;

/// Its key is the workbook's procedure name, such as "Combo_Wide".
enum class Phase : std::uint8_t {
    ColorFirst,
    Move,
    ComboWide,
    ComboHeight,
    Compare,
    Group,
    Count,
    CountDelete,
    DropCombo,
    ColorReset,
};

template<>
std::span<const Choice<Layer>> choices();
template<>
std::span<const Choice<Phase>> choices();

/// Masks hold orb values, times ten where matched. The other layers hold plain numbers.
constexpr bool isMask(Layer layer)
{
    return layer == Layer::Horizontal || layer == Layer::Vertical || layer == Layer::Merged;
}

enum class Symbol { None, Triangle, Drop, Leaf, Star, Moon, Heart, Cross, Ring, Skull };

struct OrbKind
{
    Orb orb;
    char letter;
    Text name;                 ///< Its english() is also the name in files and conditions.
    std::string_view japanese; ///< Read in files whatever the interface's language.
    Symbol symbol;
};

struct Limits
{
    int least;
    int most;

    constexpr bool contains(int value) const { return value >= least && value <= most; }
};

enum class Scoring { Attack, Chain };

/// Everything that tells one game from the other, so that other code need not ask which it has.
struct Game
{
    GameId id;
    Text title;
    Rules defaultRules;
    Methods defaultMethods;
    std::vector<Size> presetSizes;
    Limits colors;
    Limits minGroup;
    Limits hiddenRows;
    std::vector<Deal> deals;

    std::vector<OrbKind> orbs;     ///< Empty first.
    std::vector<Layer> layers;     ///< From the top of the sheet down, Board first.
    std::vector<Phase> wavePhases; ///< One wave, in order.
    Phase groupingPhase;           ///< The phase that runs the grouping method...
    Layer groupingLayer;           ///< ...and where it writes its numbers.
    Scoring scoring;

    bool hasMove;     ///< An orb can be dragged before the first wave.
    bool hasGravity;  ///< Floating pieces settle first, and a short field stands on the floor.
    bool isRefilled;  ///< Skyfall belongs to the game, and is not just our addition.
    bool joinsPieces; ///< Neighbours of one group are drawn joined.
    std::string_view exampleBoard;

    bool has(Layer layer) const;
    /// Null if this game has no such orb.
    const OrbKind *kindOf(Orb orb) const;
    /// Reads a letter in either case, a digit, or '.'.
    std::optional<Orb> orbFor(char character) const;
    /// "R B G L D H J P M", for messages.
    std::string allLetters() const;
};

const Game &gameOf(GameId id);

inline const Game &gameOf(const Rules &rules)
{
    return gameOf(rules.game);
}

} // namespace combosheet
