#pragma once

#include "core/debug/condition.h"

namespace combosheet {

/// What a part of a condition comes to.
struct ConditionValue
{
    enum class Kind {
        Missing, ///< `shown` is the name or value to blame.
        Number,
        Truth, ///< Its number is 1 or 0.
        Words, ///< Text, whose `shown` has the quotes.
        Layer,
        Other, ///< A container, an object or None. It equals what looks the same.
    };
    /// `cell == E11` compares places, and not what is in them.
    enum class Pointing {
        No,
        Maybe,      ///< An address such as E11.
        Always,     ///< A Range of the user's.
        OnAnyLayer, ///< A variable of ours that holds a cell.
    };

    Kind kind = Kind::Missing;
    std::string shown;
    double number = 0;
    bool isBlank = false; ///< Then it equals "" as well as 0.
    Text whyMissing;

    std::optional<Cell> place; ///< On the sheet, if it is of a cell.
    Cell cellInLayer;
    std::string address; ///< What a Range shows, instead of what it holds.
    Pointing pointing = Pointing::No;
    std::optional<UserValue> container;
    const Layer *layer = nullptr;
    std::optional<int> row; ///< Of a layer or a grid, once the first index is given.

    static ConditionValue missing(Text why, std::string culprit);
    static ConditionValue ofNumber(double number);
    static ConditionValue ofTruth(bool isTrue);
    /// Reads a value as a language shows it: 2.5, "x", True, Empty...
    static ConditionValue fromWords(std::string words);

    bool isMissing() const { return kind == Kind::Missing; }
    bool isNumber() const { return kind == Kind::Number || kind == Kind::Truth; }
    bool isTrue() const;
    /// Without its quotes.
    std::string_view text() const { return std::string_view(shown).substr(1, shown.size() - 2); }
    /// Nothing unless it is a whole number of a sensible size.
    std::optional<int> whole() const;
};

/// Each is missing if a side is, or does not suit it.
ConditionValue compared(const ConditionValue &left, Condition::Relation relation,
                        const ConditionValue &right);
ConditionValue calculated(const ConditionValue &left, Condition::Operator operation,
                          const ConditionValue &right);

} // namespace combosheet
