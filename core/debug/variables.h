#pragma once

#include "core/engine/cursor.h"
#include "core/trace/value_table.h"

// The values that the debugger shows.
namespace combosheet {

// What somebody's own code holds and has printed, just after the cursor's step.

struct ShownTable : ValueTable
{
    std::vector<Cell> changed; ///< By the last step, counted from 0.
};

struct ShownVariable
{
    std::string name;
    std::string text; ///< One short line, also for a table.
    bool isChanged = false;
    std::optional<ShownTable> table; ///< Of an array, list or Collection that has items.
};

struct ShownCall
{
    std::string procedure;
    std::string lineId; ///< "mine.bas:15", where that call now is.
    std::vector<ShownVariable> variables;
};

/// The innermost call's, then the module's, then scratch cells. Empty in a built-in phase.
std::vector<ShownVariable> shownVariablesAt(const Cursor &cursor);
/// Outermost first. Empty in a built-in phase.
std::vector<ShownCall> callsAt(const Cursor &cursor);
/// The lines printed up to and including this step.
std::vector<std::string> outputAt(const Cursor &cursor);

// What one of our own phases holds, just after the cursor's step.

struct BuiltInVariable
{
    struct Item
    {
        std::string text;
        bool isChanged = false;
    };

    std::string name;
    std::vector<Item> items; ///< One, unless it is a list.
    bool isList = false;
};

/// Empty in somebody's own phase. `withWork` puts the cells read and written so far first.
std::vector<BuiltInVariable> builtInVariablesAt(const Cursor &cursor, bool withWork = false);

/// The value of an expression just after the cursor's step. It is written like a condition.
/// Throws Error for bad syntax, or if it has no value here.
std::string valueOfWatch(std::string_view expression, const Cursor &cursor);

} // namespace combosheet
