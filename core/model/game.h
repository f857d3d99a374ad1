#pragma once

#include "core/model/layer.h"
#include "core/model/rules.h"

namespace combosheet {

class Sheet;
struct Phase;
struct Scorer;

enum class Symbol { None, Triangle, Drop, Leaf, Star, Moon, Heart, Cross, Ring, Skull };

struct OrbKind
{
    Orb orb;
    char letter;
    Text name;                 ///< Its english() is also the name in files and conditions.
    std::string_view japanese; ///< Read in files whatever the interface's language.
    Symbol symbol;
    std::uint32_t color; ///< 0xRRGGBB.
    bool isDealt = true;
    bool joins = true; ///< Neighbours of its kind can make a group with it.
};

// For the last two fields, in a game's table.
constexpr bool NotDealt = false;
constexpr bool JoinsNothing = false;

struct Limits
{
    int least;
    int most;

    constexpr bool contains(int value) const { return value >= least && value <= most; }
};

/// The rules that the fast engine in core/lab knows by heart.
enum class FastRules { None, Runs, Chains };

/// Everything that tells one game from another, so that other code need not ask which it has.
struct Game
{
    std::string_view key;
    Text title;
    Rules defaultRules;
    Methods defaultMethods;
    std::vector<Size> presetSizes;
    Limits colors;
    Limits minGroup;
    Limits hiddenRows;
    /// Changes to the rules and methods that the game's article describes.
    void (*asPublished)(Rules &, Methods &);

    std::vector<OrbKind> orbs;         ///< Empty first.
    std::vector<const Layer *> layers; ///< From the top of the sheet down.
    std::vector<const Phase *> phases; ///< In order: the deal, any move, then one wave.
    const Scorer *scorer;
    FastRules fastRules = FastRules::None;

    /// Whether the orb in this cell would vanish, on the board as it stands.
    bool (*makesCombo)(const Board &, Cell, const Rules &);
    const Layer *matchLayer; ///< Where a grouping method sees which cells take part...
    Text (*whyLeftOut)(const Sheet &, Cell, const Rules &); ///< ...and why a filled one does not.

    bool hasGravity = false;  ///< Floating pieces settle first; a short field stands on the floor.
    bool isRefilled = false;  ///< Skyfall belongs to the game, and is not just our addition.
    bool joinsPieces = false; ///< Neighbours of one group are drawn joined.
    Text exampleName;
    std::string_view exampleBoard;

    bool has(const Layer *layer) const;
    /// Null if this game has none of that key.
    const Layer *layerNamed(std::string_view name) const;
    /// Null if this game has no such orb.
    const OrbKind *kindOf(Orb orb) const;
    /// Empty, unless the game has a piece that is neither dealt nor joins its neighbours.
    Orb garbage() const;
    /// The orb whose value, or matched value, this is. Empty if there is none.
    Orb orbBehind(int value) const;
    /// Reads a letter in either case, a digit, or '.'.
    std::optional<Orb> orbFor(char character) const;
    /// "R B G L D H J P M", for messages.
    std::string allLetters() const;
};

/// The list in core/games/games.cpp. The first is the default.
std::vector<const Game *> &games();
/// Null if there is none.
const Game *gameNamed(std::string_view key);

} // namespace combosheet
