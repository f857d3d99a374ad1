#include "core/code/variable_recorder.h"

namespace combosheet {

void VariableRecorder::beginPhase(const Sheet &sheet, Tracer &trace)
{
    m_sheet = &sheet;
    m_trace = &trace;
    m_calls.clear();
}

void VariableRecorder::beginCall(std::string_view procedure)
{
    const int newDepth = depth() + 1;
    const auto [entry, isNew] = m_knownCalls.try_emplace({newDepth, std::string(procedure)});
    Call &call = entry->second;
    if (isNew) {
        call.marker = {.slot = Variable::FirstExtraSlot,
                       .key = entry->first.second,
                       .kind = Variable::Kind::Call,
                       .depth = newDepth};
    }
    m_calls.push_back(&call);
    set(call.marker, 1, newDepth == 0 ? Mention::Nothing : Mention::Whole);
}

void VariableRecorder::returnTo(int wantedDepth)
{
    for (; depth() > wantedDepth; m_calls.pop_back()) {
        while (!m_sheet->userVariablesAt(depth()).empty())
            set(*m_sheet->userVariablesAt(depth()).back().variable, Unset, Mention::Nothing);
    }
}

void VariableRecorder::note(Variable::Kind kind, std::string_view name, int value, Mention mention)
{
    const Variable *variable = variableFor(kind, name);
    if (!variable) {
        ++m_writeCount; // It took time all the same.
        return;
    }
    if (mention != Mention::Nothing || value != (*m_sheet)[*variable])
        set(*variable, value, mention);
}

void VariableRecorder::notePrinted(std::string_view line, int linesSoFar)
{
    set(LinesPrinted, linesSoFar, Mention::Nothing);
    set(*variableFor(Variable::Kind::Printed, "printed"), m_texts.codeOf(line), Mention::Whole);
}

const Variable *VariableRecorder::variableFor(Variable::Kind kind, std::string_view name)
{
    // What outlasts a call is copied into every phase's checkpoint, so there must be little of it.
    constexpr std::size_t MostStatics = 1000;
    constexpr std::size_t MostPassing = 100'000;
    const bool isLocal = kind == Variable::Kind::Local;
    if (isLocal && m_calls.empty())
        return nullptr;
    Names &names = isLocal ? m_calls.back()->locals : m_others[kind];
    if (const auto known = names.find(name); known != names.end())
        return &known->second;
    if ((isLocal ? m_localCount++ : names.size())
        >= (kind < Variable::Kind::Call ? MostStatics : MostPassing))
        return nullptr;

    const int slot = Variable::FirstExtraSlot + static_cast<int>(names.size());
    auto &[key, variable] = *names.emplace(name, Variable{}).first;
    variable = {
        .slot = slot, .key = key, .kind = kind, .depth = isLocal ? depth() : Variable::NoCall};
    return &variable;
}

void VariableRecorder::set(const Variable &variable, int value, Mention mention)
{
    ++m_writeCount;
    m_trace->set(variable, value, mention);
}

} // namespace combosheet
