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

} // namespace combosheet
