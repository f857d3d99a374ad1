// VBA's own functions and constants.
#pragma once

#include "core/code/vba/environment.h"

namespace combosheet::vba {

/// Excel's numbers for xlUp and the like.
constexpr int Up = -4162;
constexpr int Down = -4121;
constexpr int ToLeft = -4159;
constexpr int ToRight = -4161;
constexpr int NoFormat = -4142;

/// A call of a built-in function.
struct Invocation : Arguments
{
    Environment &environment;
    int arrayBase;    ///< The caller's Option Base...
    bool ignoresCase; ///< ...and Option Compare.
};

struct Builtin
{
    struct Manner
    {
        bool givesVariant = false; ///< Unless it is written with a $, as in `Left$`.
        std::size_t nullable =
            0; ///< If one of the first so many arguments is Null, so is the result.
    };

    std::string_view key;
    Value (*run)(const Invocation &call);
    Manner manner;

    Value call(const Invocation &invocation, bool hasDollar) const;
};

constexpr Builtin::Manner GivesVariant{true};
constexpr Builtin::Manner VariantOrNull{true, 1};

std::span<const Builtin> numberFunctions();
std::span<const Builtin> textFunctions();

/// Null if there is none.
const Builtin *builtinNamed(std::string_view key);
/// For a Declare. Null unless it is one of the few that can be imitated.
const Builtin *windowsFunctionNamed(std::string_view key);
std::optional<Value> constantNamed(std::string_view key);

} // namespace combosheet::vba
