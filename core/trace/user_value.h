#pragma once

#include <string>
#include <vector>

namespace combosheet {

/// What a variable of somebody's own code holds: a tree of numbers, text, lists and fields. It
/// names its parts by their codes in ValueTexts, so a grid shares its unchanged rows from step to
/// step.
struct UserValue
{
    static constexpr int MaxItems = 128; ///< Of a variable's own list.
    static constexpr int MaxSide = 16;   ///< Of a grid, and of a list within something else.
    static constexpr int MaxLevels = 3;  ///< Of containers within containers.
    static constexpr int MaxLetters = 60;

    enum class Kind {
        Name, ///< Its line says it all: None, Nothing, a Range's address or a layer's key.
        Blank,
        Number,
        Truth,
        Text,
        List,
        Grid, ///< A list whose items are its rows. They may differ in length.
        Tuple,
        Set,
        Pairs,  ///< A dictionary.
        Fields, ///< A Type or an object, whose keys are the names of its fields.
    };

    Kind kind = Kind::Name;
    std::string line; ///< As its language shows it, shortened. A row of a grid has none.
    double number = 0;
    std::string text;
    std::vector<int> items;
    std::vector<int> keys;
    int length = 0;                 ///< How many items it really has.
    int first = 0;                  ///< The index of the first item.
    bool isCutShort = false;        ///< Some of its letters or items were not recorded.
    bool hasSquareBrackets = false; ///< As in Python: a[1][2], and not a(1, 2).

    /// Something of which nothing is kept but the line.
    static UserValue unrecorded(std::string line)
    {
        return {.line = std::move(line), .isCutShort = true};
    }

    bool isContainer() const { return kind >= Kind::List; }
    bool isSequence() const { return isTable() || kind == Kind::Tuple; }
    bool isTable() const { return kind == Kind::List || kind == Kind::Grid; }

    bool operator==(const UserValue &) const = default;
};

} // namespace combosheet
