#include "core/debug/variables.h"

#include "core/debug/step_facts.h"

namespace combosheet {
namespace {

/// What the variable held before the cursor's step. Nothing unless that step changed it: coming
/// into view, as a parameter or a declared variable does, is no change.
std::optional<int> valueBefore(const Variable &variable, const Cursor &cursor)
{
    std::optional<int> before;
    for (const VariableWrite &write : cursor.step()->variableWrites) {
        const bool appears = write.before == Unset && write.mention == Mention::Nothing;
        if (write.variable == &variable && !before && !appears)
            before = write.before;
    }
    return before;
}

ShownVariable shownAt(const Sheet::Entry &entry, const Cursor &cursor)
{
    const ValueTexts &texts = *cursor.sheet().texts;
    const std::optional<int> before = valueBefore(*entry.variable, cursor);
    ShownVariable shown{std::string(entry.variable->key), texts.textOf(entry.value),
                        before.has_value()};
    if (const std::optional<ValueTable> table = tableOf(entry.value, texts)) {
        shown.table = {*table};
        if (before)
            shown.table->changed =
                table->changesSince(*before == Unset ? std::nullopt : tableOf(*before, texts));
    }
    return shown;
}

void addVariables(std::vector<ShownVariable> &shown, int depth, Variable::Kind kind,
                  const Cursor &cursor)
{
    for (const Sheet::Entry &entry : cursor.sheet().userVariablesAt(depth)) {
        if (entry.variable->kind == kind)
            shown.push_back(shownAt(entry, cursor));
    }
}

/// A call is at the line of its latest step.
void findLines(std::vector<ShownCall> &calls, const Cursor &cursor)
{
    const KeptSteps &steps = *cursor.segment().keptSteps;
    auto wanted = std::ssize(calls) - 1;
    for (StepNumber index = cursor.number() - cursor.segment().begin - 1; index >= 0 && wanted >= 0;
         --index) {
        if (steps.depthAt(index) <= wanted && steps.lineAt(index).texts)
            calls[wanted--].lineId = steps.lineAt(index).id;
    }
}

} // namespace

std::vector<ShownVariable> shownVariablesAt(const Cursor &cursor)
{
    std::vector<ShownVariable> shown;
    if (const auto depth = callDepthAt(cursor.run(), cursor.segment(), cursor.step())) {
        addVariables(shown, *depth, Variable::Kind::Local, cursor);
        addVariables(shown, Variable::NoCall, Variable::Kind::OfModule, cursor);
        addVariables(shown, Variable::NoCall, Variable::Kind::Scratch, cursor);
    }
    return shown;
}

std::vector<ShownCall> callsAt(const Cursor &cursor)
{
    const std::optional<int> innermost = callDepthAt(cursor.run(), cursor.segment(), cursor.step());
    if (!innermost)
        return {};
    std::vector<ShownCall> calls;
    for (int depth = 0; depth <= *innermost && !cursor.sheet().userVariablesAt(depth).empty();
         ++depth) {
        // Its marker comes first.
        calls.push_back({std::string(cursor.sheet().userVariablesAt(depth).front().variable->key)});
        addVariables(calls.back().variables, depth, Variable::Kind::Local, cursor);
    }
    findLines(calls, cursor);
    return calls;
}

std::vector<std::string> outputAt(const Cursor &cursor)
{
    const int count = cursor.sheet()[LinesPrinted];
    if (count == Unset)
        return {};
    const std::vector<std::string> &lines = cursor.run().userPhases()->output();
    return {lines.begin(), lines.begin() + count};
}

} // namespace combosheet
