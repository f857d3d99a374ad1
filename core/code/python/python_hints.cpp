#include "core/code/python/python_events.h"

#include "core/io/tr.h"

namespace combosheet {

QString withBeginnersHint(const QString &message)
{
    // The first that fits is taken.
    const std::pair<const char *, QString> hints[] = {
        {"expected ':'", Tr::tr("A line with if, else, for, while or def ends in a colon.")},
        {"expected an indented block",
         Tr::tr("The lines after a colon must start further in. An empty block needs pass.")},
        {"IndentationError",
         Tr::tr("The lines of one block must all start with the same number of spaces.")},
        {"TabError", Tr::tr("Tabs and spaces are mixed. Indent with spaces only.")},
        {"'=='", Tr::tr("One = stores a value. Two compare.")},
        {"was never closed", Tr::tr("A bracket has no partner.")},
        {"SyntaxError: unmatched", Tr::tr("A bracket has no partner.")},
        {"string literal", Tr::tr("This text has no closing quote.")},
        {"U+", Tr::tr("Look for a full-width space or sign, or a curly quote.")},
        {"invalid character", Tr::tr("Look for a full-width space or sign, or a curly quote.")},
        {"SyntaxError: invalid syntax",
         Tr::tr("Python cannot read this line. Is a value, a comma or a bracket missing?")},
        {"NameError", Tr::tr("Check its spelling, and that it gets a value before this line.")},
        {"IndexError", Tr::tr("A list of 6 items has the indexes 0 to 5.")}};
    for (const auto &[fragment, hint] : hints) {
        if (message.contains(fragment))
            return message + (message.endsWith('?') || message.endsWith('.') ? " " : ". ") + hint;
    }
    return message;
}

} // namespace combosheet
