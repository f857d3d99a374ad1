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
        Words,
        Layer,
        Other, ///< A container, or a name such as None.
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
    std::string text;
    bool isCutShort = false; ///< Some of its letters or items were not recorded.
    bool isBlank = false;    ///< Then it equals "" as well as 0.
    Text whyMissing;

    std::optional<Cell> place; ///< On the sheet, if it is of a cell.
    Cell cellInLayer;
    std::string address; ///< What a Range shows, instead of what it holds.
    Pointing pointing = Pointing::No;
    std::optional<UserValue> container;
    const Layer *layer = nullptr;
    std::optional<int> row; ///< Of a layer, once the first index is given.

    static ConditionValue missing(Text why, std::string culprit);
    static ConditionValue ofNumber(double number);
    static ConditionValue ofTruth(bool isTrue);
    /// Reads a value that is written into a condition: 2.5, "x", True, Empty...
    static ConditionValue ofLiteral(std::string words);
    static ConditionValue notRecorded(std::string name);

    bool isMissing() const { return kind == Kind::Missing; }
    bool isNumber() const { return kind == Kind::Number || kind == Kind::Truth; }
    bool isTrue() const;
    bool hasItems() const { return container || kind == Kind::Layer; }
    /// Nothing unless it is a whole number of a sensible size.
    std::optional<int> whole() const;
};

/// Of two values without items. Nothing if too little of them was recorded to tell.
std::optional<std::partial_ordering> orderBetween(const ConditionValue &left,
                                                  const ConditionValue &right);
bool isAsWanted(std::partial_ordering order, Condition::Relation relation);
/// Missing if a side is, or is no number.
ConditionValue calculated(const ConditionValue &left, Condition::Operator operation,
                          const ConditionValue &right);

} // namespace combosheet
