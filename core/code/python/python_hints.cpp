// The sentences for what the helper finds out about an error, or about a line that is a slip.
#include "core/code/python/python_events.h"

#include "core/code/code_run.h"
#include "core/io/tr.h"

namespace combosheet {

std::string hintInWords(const QJsonArray &hint)
{
    static const std::map<QString, Text> sentences{
        {"block", Text::tr("The lines after a colon must be indented. If there is nothing to do "
                           "there, write `pass`.")},
        {"indent",
         Text::tr("The lines of one block must all start with the same number of spaces.")},
        {"tabs", Text::tr("Tabs and spaces are mixed. Indent with spaces only.")},
        {"bracket", Text::tr("A bracket has no partner.")},
        {"quote", Text::tr("This text has no closing quote.")},
        {"character", Text::tr("Look for a full-width space or sign, or a curly quote.")},
        {"capital", Text::tr("Write `%2` in small letters, not `%1`. Python tells the two apart.")},
        {"equals", Text::tr("Write `==` to compare. A single `=` stores a value.")},
        {"sign", Text::tr("Python has no `%1`. Write `%2` instead.")},
        {"colon",
         Text::tr(
             "A line that starts with `if`, `else`, `for`, `while` or `def` must end in a colon.")},
        {"level",
         Text::tr("Each `%1` must be indented exactly as far as the `if` that it belongs to.")},
        {"inner", Text::tr("The `def` of `%1` is indented, so it is inside this function. Move it, "
                           "and its lines, out to the left edge.")},
        {"unreadable", Text::tr("Python cannot read this line.")},
        {"name", Text::tr("Check its spelling, and that it gets a value before this line.")},
        {"alike", Text::tr("Did you mean %1?")},
        {"unset", Text::tr("No line of this function has given `%1` a value yet.")},
        {"global", Text::tr("To change the `%1` that is outside this function, begin the function "
                            "with the line `global %1`.")},
        {"items",
         Text::tr("In `%1` the index is %3. But `%2` has %4 items, so its indexes are 0 to %5.")},
        {"one item",
         Text::tr("In `%1` the index is %3. But `%2` has only one item, whose index is 0.")},
        {"no items", Text::tr("In `%1` the index is %3. But `%2` is empty.")}};
    std::vector<std::string> words;
    for (qsizetype index = 1; index < hint.size(); ++index)
        words.push_back(hint[index].toVariant().toString().toStdString());
    const auto found = sentences.find(hint.at(0).toString());
    return found == sentences.end() ? "" : found->second.fill(words.data(), words.size());
}

std::string passingInWords(const QJsonArray &event)
{
    const QString why = event.at(3).toString();
    const Text sentence =
        why == "input"     ? Text::tr("This statement waits for input, so it was skipped.")
        : why == "endless" ? Text::tr("This statement does not end, so it was skipped.")
        : why == "exit"    ? Text::tr("This statement ends the program, so it was skipped.")
                           : Text::tr("This statement failed, so it was skipped (%1).");
    return sentence(event.at(4).toString().toStdString());
}

std::string slipInWords(const QJsonArray &slips, const Fault &fault, const QStringList &parameters,
                        const std::vector<SourceFile> &files)
{
    const std::string layer(fault.phase->writes->key);
    for (const QJsonValue slip : slips) {
        const QString kind = slip[0].toString();
        const std::string line = lineInWords(placeOfEvent(slip.toArray()), files);
        const std::string name = slip[3].toString().toStdString();
        if (kind == "compares")
            return Text::tr("On %1, `==` only compares, and stores nothing. Write a single `=` to "
                            "store a value.")(line);
        if (kind == "loses")
            return Text::tr("On %1, a value is worked out, but nothing keeps it. Store it with "
                            "`=`, or give it back with `return`.")(line);
        if (kind == "forgets return")
            return Text::tr("On %2, the function `%1` works out a value but does not return it, "
                            "and so gives `None`. Begin that line with `return`.")(name, line);
        if (kind == "no return")
            return Text::tr("The code uses the result of `%1` on %2, but `%1` returns nothing. It "
                            "needs a line with `return` and a value.")(name, line);
        if (kind == "may give none" && fault.message.find("NoneType") != std::string::npos)
            return Text::tr("The function `%1`, which is called on %2, can end without returning a "
                            "value. It then gives `None`.")(name, line);
        if (kind == "rebinds" && name == layer && fault.wrong)
            return Text::tr("On %1, the name `%2` is given a new list, which ComboSheet does not "
                            "see. End the function with `return %2`.")(line, layer);
        if (kind == "keeps" && !parameters.contains(toQString(layer)) && fault.wrong)
            return Text::tr("The function has no parameter called `%1`, and returns nothing. Add "
                            "that parameter, or return the grid.")(layer);
    }
    return {};
}

} // namespace combosheet
