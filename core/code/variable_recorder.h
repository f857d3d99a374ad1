#pragma once

#include "core/trace/tracer.h"

#include <map>

namespace combosheet {

/// Keeps a Variable for each name that code has had, and writes calls and values into the steps.
class VariableRecorder
{
public:
    explicit VariableRecorder(ValueTexts &texts) : m_texts(texts) {}

    void beginPhase(const Sheet &sheet, Tracer &trace);
    void beginCall(std::string_view procedure);
    void returnTo(int depth);
    /// Of the innermost call. -1 before the first.
    int depth() const { return static_cast<int>(m_calls.size()) - 1; }

    void note(Variable::Kind kind, std::string_view name, int value, Mention mention);
    void notePrinted(std::string_view line, int linesSoFar);
    long long writeCount() const { return m_writeCount; }

private:
    using Names = std::map<std::string, Variable, std::less<>>;

    /// A procedure at one depth.
    struct Call
    {
        Variable marker;
        Names locals;
    };

    /// Null if there are too many to keep.
    const Variable *variableFor(Variable::Kind kind, std::string_view name);
    void set(const Variable &variable, int value, Mention mention);

    ValueTexts &m_texts;
    const Sheet *m_sheet = nullptr;
    Tracer *m_trace = nullptr;
    std::map<std::pair<int, std::string>, Call> m_knownCalls;
    std::map<Variable::Kind, Names> m_others;
    std::vector<Call *> m_calls; ///< Those under way, outermost first.
    std::size_t m_localCount = 0;
    long long m_writeCount = 0;
};

} // namespace combosheet
