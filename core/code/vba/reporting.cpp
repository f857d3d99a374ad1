// Reports to the debugger of calls and variables. Only for a run whose steps are recorded.
#include "core/code/vba/interpreter.h"
#include "core/code/vba/shown_values.h"

namespace combosheet::vba {

using NoteKind = combosheet::Variable::Kind;

/// `queue`, in `queue(3).row`. Null if the expression starts from no variable.
const Variable *Interpreter::rootOf(const Expression &expression) const
{
    switch (expression.kind) {
    case Expression::Kind::Variable:
        return expression.variable;
    case Expression::Kind::Member:
    case Expression::Kind::Index:
        return rootOf(expression.operands[0]);
    case Expression::Kind::With:
        return m_frame->blocks[expression.slot].root;
    default:
        return nullptr;
    }
}

/// Null for one that lasts and has not been used yet.
const Value *Interpreter::valueIfReady(const Variable &variable) const
{
    if (!variable.isStatic)
        return m_frame->locals[variable.slot].reference.value;
    const StaticVariable &kept = m_statics[variable.slot];
    return kept.variable ? &kept.value : nullptr;
}

void Interpreter::note(NoteKind kind, std::string_view name, const Value &value, Mention mention)
{
    Host &host = *m_environment->host;
    host.noteVariable(kind, name, ValueRecorder{host.values(), m_itemAllowance}.codeOf(value),
                      mention);
}

void Interpreter::report(const Variable &variable, Mention mention)
{
    const Value *value = valueIfReady(variable);
    if (!value || variable.key.find('.') != std::string::npos) // An Enum has each name twice.
        return;
    const NoteKind kind = !variable.isOfModule  ? NoteKind::Local
                          : variable.isConstant ? NoteKind::Constant
                                                : NoteKind::OfModule;
    note(kind, variable.name, *value, mention);
}

/// `name` is such as "n" or "queue(3)", and `value` is what it now holds.
void Interpreter::reportAssignment(const Expression &target, const std::string &name,
                                   const Value &value)
{
    const Variable *root = rootOf(target);
    const bool isWhole = root && valueIfReady(*root) == &value;
    if (root)
        report(*root, isWhole ? Mention::Whole : Mention::Nothing);
    if (!isWhole)
        note(NoteKind::Item, name, value, Mention::Whole);
}

/// Other variables may hold the same Collection or Dictionary, or one that holds it.
void Interpreter::reportContainerChange(const Expression &access, Mention mention)
{
    const Variable *root = rootOf(access);
    if (root)
        report(*root, mention);
    const auto refresh = [&](const Variable &variable) {
        const Value *value = valueIfReady(variable);
        if (&variable != root && value && Container::in(*value))
            report(variable);
    };
    std::ranges::for_each(m_frame->procedure.variables, refresh);
    for (const StaticVariable &kept : m_statics) {
        if (kept.variable && kept.variable->isOfModule)
            refresh(*kept.variable);
    }
}

/// The call may have changed what it was given, and any Static or Collection that it can reach.
void Interpreter::reportReturn(Operands arguments)
{
    m_environment->host->returnTo(m_frame->depth);
    for (const Expression &argument : arguments) {
        if (const Variable *root = rootOf(argument))
            report(*root);
    }
    for (const Variable &variable : m_frame->procedure.variables) {
        const Value *value = valueIfReady(variable);
        if (value && (variable.isStatic || Container::in(*value)))
            report(variable);
    }
}

/// Also after an error, which may have come up through calls that changed them.
void Interpreter::reportLocals()
{
    m_environment->host->returnTo(m_frame->depth);
    for (const Variable &variable : m_frame->procedure.variables)
        report(variable);
}

/// Arrays and records may be large, so those still wait for their first use.
void Interpreter::reportModule(const Module &module)
{
    std::vector<const Variable *> waiting;
    for (const auto &[key, variable] : module.variables) {
        if (!valueIfReady(variable) && !variable.isArray && !variable.declared.length
            && variable.declared.type != Type::Record)
            waiting.push_back(&variable);
    }
    std::ranges::stable_sort(waiting, {}, &Variable::place);
    for (const Variable *variable : waiting) {
        try {
            referenceTo(*variable);
        } catch (const Fault &) {
            // A faulty constant matters only where it is used.
        }
    }
}

} // namespace combosheet::vba
