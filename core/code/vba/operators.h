#pragma once

#include "core/code/vba/value.h"

namespace combosheet::vba {

enum class Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideWhole,
    Modulo,
    Power,
    Join,
    Equal,
    Unequal,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Like,
    Is,
    And,
    Or,
    Xor,
    Eqv,
    Imp,
    Not,
    Negate,
};

/// One of = <> < <= > >=.
constexpr bool isComparison(Operator operation)
{
    return operation >= Operator::Equal && operation <= Operator::GreaterOrEqual;
}

/// Only `Is` takes objects. `ignoresCase` is Option Compare Text.
Value applyBinary(Operator operation, const Value &left, const Value &right,
                  bool ignoresCase = false);
Value applyUnary(Operator operation, const Value &operand);
/// Below, at or above 0.
int compareValues(const Value &left, const Value &right, bool ignoresCase);

/// VBA's `Like`, with its *, ?, # and [a-z].
bool isLike(std::u16string_view text, std::u16string_view pattern);

} // namespace combosheet::vba
