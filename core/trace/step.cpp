#include "core/trace/step.h"

namespace combosheet {

template<>
std::span<const Choice<Level>> choices()
{
    static constexpr Choice<Level> all[] = {
        {Level::Cell, "cell", Text::tr("by cell")},
        {Level::Group, "group", Text::tr("by group or pass")},
        {Level::Phase, "phase", Text::tr("by phase")},
        {Level::Wave, "wave", Text::tr("by wave")},
    };
    return all;
}

void Step::applyTo(Sheet &sheet) const
{
    for (const CellWrite &write : writes)
        sheet.set(write.address, write.after);
    for (const VariableWrite &write : variableWrites)
        sheet.set(*write.variable, write.after);
    for (const ListWrite &write : listWrites)
        sheet.change(*write.list, write.position, write.before, write.after);
}

void Step::undoOn(Sheet &sheet) const
{
    // Last first, because a step may write the same place twice.
    for (auto write = writes.rbegin(); write != writes.rend(); ++write)
        sheet.set(write->address, write->before);
    for (auto write = variableWrites.rbegin(); write != variableWrites.rend(); ++write)
        sheet.set(*write->variable, write->before);
    for (auto write = listWrites.rbegin(); write != listWrites.rend(); ++write)
        sheet.change(*write->list, write->position, write->after, write->before);
}

std::string describe(const Argument &argument, const Rules &rules)
{
    switch (argument.meaning) {
    case Meaning::Cell:
        return nameOf(rules, {argument.layer, unpacked(argument.value)});
    case Meaning::Orb:
        return rules.game->kindOf(orbOf(argument.value))->name();
    case Meaning::Number:
        break;
    }
    return std::to_string(argument.value);
}

std::string sentenceOf(const Step &step, const Sheet &sheet, const Rules &rules)
{
    if (step.line->texts)
        return sentenceOfUserLine(step, sheet, rules);
    std::vector<std::string> words;
    for (const Argument &argument : step.arguments)
        words.push_back(describe(argument, rules));
    return step.sentence.fill(words.data(), words.size());
}

} // namespace combosheet
