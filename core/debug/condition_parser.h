#pragma once

#include "core/debug/condition.h"

namespace combosheet {

/// Recursive descent over this grammar. Throws Error, naming the column of the mistake.
///
///     either     = both {"or" both}
///     both       = test {"and" test}
///     test       = "not" test | sum [relation sum]
///     sum        = remainder {("+" | "-") remainder}
///     remainder  = quotient {"Mod" quotient}
///     quotient   = product {"\" product}
///     product    = signed {("*" | "/" | "//" | "%") signed}
///     signed     = "-" signed | primary {"(" list ")" | "[" either "]" | "." name}
///     primary    = number | text | name | ("len" | "Cells" | "Range") "(" list ")"
///                | "(" either ")"
///     list       = either {"," either}
Condition::Node parseCondition(std::string_view text, const Rules &rules, Condition::Scope scope,
                               const UserSource &userSource);

/// A word, a number, text with its quotes, a bracket, an operator or a run of comparison signs.
struct ConditionToken
{
    std::string text; ///< Empty at the end of the condition.
    int column;       ///< In characters, from 1.
};

/// With ASCII in place of its full-width forms.
std::string narrowedText(std::string_view text);
/// Splits UTF-8 text, reading full-width forms as ASCII. The last token is the empty one.
std::vector<ConditionToken> conditionTokens(std::string_view text);

} // namespace combosheet
