#pragma once

#include "core/model/layer.h"
#include "core/model/rules.h"

namespace combosheet {

class Sheet;
struct Phase;
struct Scorer;

enum class Symbol {
    None,
    Triangle,
    Drop,
    Leaf,
    Star,
    Moon,
    Heart,
    Cross,
    Ring,
    Skull,
    Square,
    Bolt
};

struct OrbKind
{
    Orb orb;
    char letter;
    Text name;                   ///< Its english() is also the name in files and conditions.
    std::string_view otherNames; ///< Also read there, in any language, with spaces between.
    Symbol symbol;
    std::uint32_t color; ///< 0xRRGGBB.
    bool isDealt = true;
    bool joins = true; ///< Neighbours of its kind can make a group with it.

    bool isCalled(std::string_view word) const;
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

/// What the player does before the first wave. The game's Move phase carries it out.
struct MoveKind
{
    Text title; ///< Of the window's tool.
    Text howTo;
    /// Between two cells that share a side. Otherwise, along any path of cells that touch.
    bool isOneSwap = false;
};

struct TrickyBoard
{
    Board board;
    Text trap; ///< What it is that programs get wrong here.
};

/// A condition that the Find dialog offers. Its %1 is the number of cells.
struct SampleCondition
{
    Text title;
    const char *condition;
};

/// The rules that the fast engine in core/lab knows by heart.
enum class FastRules { None, Runs, Chains };

/// Everything that tells one game from another, so that other code need not ask which it has.
struct Game
{
    std::string_view key;
    Text title;
    Text rule; ///< What vanishes, in a sentence or two.
    Rules defaultRules;
    Methods defaultMethods;
    std::vector<Size> presetSizes;
    Limits colors;
    Limits minGroup;
    Limits hiddenRows;
    /// Changes to the rules and methods that the game's article describes, if it has one.
    void (*asPublished)(Rules &, Methods &) = nullptr;

    std::vector<OrbKind> orbs;         ///< Empty first.
    std::vector<const Layer *> layers; ///< From the top of the sheet down.
    std::vector<const Phase *> phases; ///< In order: the deal, any move, then one wave.
    const MoveKind *move = nullptr;
    const Scorer *scorer;
    std::optional<int> turnsInGame; ///< In Play, if their number is fixed.
    FastRules fastRules = FastRules::None;

    /// Whether the orb in this cell would vanish, on the board as it stands.
    bool (*makesCombo)(const Board &, Cell, const Rules &);
    const Layer *matchLayer; ///< Where a grouping method sees which cells take part...
    Text (*whyLeftOut)(const Sheet &, Cell, const Rules &); ///< ...and why a filled one does not.
    bool joinsAtCorners = false; ///< A group goes on through corners, as well as sides.

    bool hasGravity = false; ///< Floating pieces settle first; a short field stands on the floor.
    bool isRefilled = false; ///< Skyfall belongs to the game, and is not just our addition.
    bool speaksOfChains = false; ///< Its players say chain and group, not wave and combo.
    bool joinsPieces = false;    ///< Neighbours of one group are drawn joined.
    /// Its letters count as cells even in a text that names no game. Few games can have this:
    /// with enough letters, a title such as ROW reads as a row of the board.
    bool isReadUnnamed = false;

    Text exampleName;
    std::string_view exampleBoard;
    std::vector<SampleCondition> sampleConditions;
    /// The games whose example code also fits the phases of this one.
    std::vector<std::string_view> borrowsExamplesFrom;

    // For the boards that a check tries. The shapes that any game needs are in core/lab.
    std::vector<TrickyBoard> (*trickyShapes)(const Rules &) = nullptr; ///< Gaps are filled later.
    Pattern smallestMatch; ///< Bottom row first. Empty if that is a straight line.

    /// The steps from a cell to those that it can make a group with.
    std::span<const Cell> waysToJoin() const;

    /// Whichever of the two this game's players would say.
    auto wording(auto ofWaves, auto ofChains) const { return speaksOfChains ? ofChains : ofWaves; }

    bool has(const Layer *layer) const;
    /// Null if this game has none of that key.
    const Layer *layerNamed(std::string_view name) const;
    /// Null if this game has no such orb.
    const OrbKind *kindOf(Orb orb) const;
    /// Empty, unless the game has a piece that joins no group.
    Orb orbThatJoinsNothing() const;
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
