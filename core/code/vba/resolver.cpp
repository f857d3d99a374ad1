
#include "core/code/vba/application.h"
#include "core/code/vba/declaration_parser.h"
#include "core/code/vba/library.h"

#include <utility>

namespace combosheet::vba {
namespace {

class Resolver
{
public:
    explicit Resolver(Modules &modules) : m_modules(modules) {}

    int run()
    {
        for (const auto &module : m_modules) {
            m_module = module.get();
            m_procedure = nullptr;
            m_locals.clear();
            for (auto &[key, record] : module->records) {
                for (Variable &field : record.fields)
                    resolveVariable(field);
            }
            for (auto &[key, variable] : module->variables)
                resolveVariable(variable);
            for (auto &[key, procedure] : module->procedures) {
                try {
                    if (!procedure.failure)
                        resolveProcedure(procedure);
                } catch (const CodeError &error) {
                    procedure.failure = error;
                }
            }
        }
        return m_staticCount;
    }

private:
    using Kind = Expression::Kind;

    void resolveProcedure(Procedure &procedure)
    {
        m_procedure = &procedure;
        m_locals.clear();
        for (int slot = 0; Variable & variable : procedure.variables) {
            variable.slot = slot++;
            if (!m_locals.emplace(variable.key, &variable).second)
                throw duplicateError(variable.place, variable.name);
        }
        for (Variable &variable : procedure.variables)
            resolveVariable(variable);
        // In a loop, a name may be used above the line that first gives it a value.
        for (Statement &statement : procedure.statements)
            declareTarget(statement);
        for (Statement &statement : procedure.statements) {
            m_place.line = statement.line;
            for (Expression &operand : statement.operands)
                resolve(operand, statement.kind == Statement::Kind::Call);
        }
    }

    void resolveType(DeclaredType &declared)
    {
        if (declared.length)
            resolve(*declared.length);
        if (declared.type != Type::Object)
            return;
        for (const auto &module : m_modules) {
            const auto record = module->records.find(declared.key);
            if (record != module->records.end() && (!declared.record || module.get() == m_module)) {
                declared.type = Type::Record;
                declared.record = &record->second;
            } else if (std::ranges::count(module->enumerations, declared.key) > 0) {
                declared.type = Type::Long;
            }
        }
        if (declared.type == Type::Object
            && (declared.key.starts_with("xl") || declared.key.starts_with("vb")))
            declared.type = Type::Long; // One of Excel's own Enums.
    }

    void resolveVariable(Variable &variable)
    {
        m_place = variable.place;
        variable.isOfModule = !m_procedure;
        if (variable.isStatic)
            variable.slot = m_staticCount++;
        m_needsConstant = true;
        resolveType(variable.declared);
        for (Expression &bound : variable.bounds)
            resolve(bound);
        if (variable.initial)
            resolve(*variable.initial);
        m_needsConstant = false;
    }

    void declareTarget(Statement &statement)
    {
        using enum Statement::Kind;
        const Statement::Kind kind = statement.kind;
        if (kind != Let && kind != Set && kind != For && kind != ForEach && kind != ReDim)
            return;
        m_place = {m_module->file, statement.line};
        if (statement.itemType)
            resolveType(*statement.itemType);
        const Expression &target = statement.operands.front();
        if (target.kind != Expression::Kind::Name || target.hasBrackets || findVariable(target.key)
            || findProcedure(target.key + '=')
            || isAmong(target.key, "activecell selection cells err"))
            return;
        Variable &variable = declareImplicitly(target, kind == ReDim);
        variable.isArray = kind == ReDim;
        if (statement.itemType)
            variable.declared = *statement.itemType;
    }

    Variable &declareImplicitly(const Expression &name, bool isAllowed = false)
    {
        if (m_module->isExplicit && !isAllowed) {
            throw CodeError(
                m_place,
                Text::tr("Variable not defined: %1. Check its spelling, or declare it with Dim.")(
                    name.name));
        }
        Variable &variable = m_procedure->variables.emplace_back();
        variable.name = name.name;
        variable.key = name.key;
        variable.place = m_place;
        variable.declared.type = m_module->implicitType(name.key, name.suffix);
        variable.isStatic = m_procedure->isStatic;
        variable.slot = variable.isStatic ? m_staticCount++
                                          : static_cast<int>(m_procedure->variables.size()) - 1;
        return *(m_locals[name.key] = &variable);
    }

    /// In this module, and then among what the others make public.
    template<typename Item>
    const Item *findIn(std::map<std::string, Item> Module::*table, const std::string &key) const
    {
        if (const auto own = (m_module->*table).find(key); own != (m_module->*table).end())
            return &own->second;
        if (m_module->variables.contains(key) || m_module->procedures.contains(key))
            return nullptr;
        for (const auto &module : m_modules) {
            const auto &items = (*module).*table;
            const auto found = items.find(key);
            if (found != items.end() && found->second.isPublic && !module->isClass)
                return &found->second;
        }
        return nullptr;
    }

    const Variable *findVariable(const std::string &key) const
    {
        const auto local = m_locals.find(key);
        return local != m_locals.end() ? local->second : findIn(&Module::variables, key);
    }

    const Procedure *findProcedure(const std::string &key) const
    {
        return findIn(&Module::procedures, key);
    }

    void resolve(Expression &expression, bool isOwner = false)
    {
        if (expression.kind == Kind::Member && resolveQualified(expression))
            return;
        const bool hasOwner = expression.kind == Kind::Member;
        resolveOperands(expression, hasOwner);
        if (expression.kind == Kind::Name)
            resolveName(expression, isOwner);
    }

    void resolveOperands(Expression &expression, bool isFirstOwner = false)
    {
        for (Expression &operand : expression.operands)
            resolve(operand, std::exchange(isFirstOwner, false));
    }

    /// `Module1.Name`, `Colors.Red` and `VBA.Rnd`, where the first name is no object.
    bool resolveQualified(Expression &member)
    {
        const Expression &first = member.operands.front();
        if (first.kind == Kind::Member && first.operands.front().key == "vba"
            && isAmong(first.key, "math strings conversion information interaction"))
            return resolveInLibrary(member);
        if (first.kind != Kind::Name || first.hasBrackets || findVariable(first.key))
            return false;
        if (isAmong(first.key, "vba excel math strings xldirection"))
            return resolveInLibrary(member);

        member.variable = findVariable(first.key + '.' + member.key);
        for (const auto &module : m_modules) {
            if (module->key != first.key && (first.key != "me" || module.get() != m_module))
                continue;
            if (module->variables.contains(member.key))
                member.variable = &module->variables.at(member.key);
            else if (module->procedures.contains(member.key))
                member.procedure = &module->procedures.at(member.key);
        }
        if (!member.variable && !member.procedure)
            return false;
        member.operands.erase(member.operands.begin());
        member.kind = member.variable   ? Kind::Variable
                      : m_needsConstant ? Kind::Unsupported
                                        : Kind::Call;
        resolveOperands(member);
        return true;
    }

    bool resolveInLibrary(Expression &member)
    {
        member.operands.erase(member.operands.begin());
        resolveOperands(member);
        if (!resolveBuiltin(member))
            member.kind = Kind::Unsupported;
        return true;
    }

    void resolveName(Expression &name, bool isOwner)
    {
        name.variable = findVariable(name.key);
        // Inside a function, its name is its result. With brackets, it is a call.
        const bool isResult =
            m_procedure && m_procedure->isFunction
            && name.variable == &m_procedure->variables[m_procedure->parameterCount];
        if (name.variable && !(isResult && (name.hasBrackets || !name.operands.empty()))) {
            name.kind = Kind::Variable;
            if (m_needsConstant && m_procedure && !name.variable->isConstant)
                failForConstant(name);
            return;
        }

        name.procedure = findProcedure(name.key);
        if (!name.procedure)
            name.procedure = findProcedure(name.key + '=');
        if (name.procedure) {
            name.kind = m_needsConstant ? Kind::Unsupported : Kind::Call;
        } else if (resolveBuiltin(name)) {
            return;
        } else if (isOwner || name.hasBrackets || m_needsConstant || isUnsupportedName(name.key)) {
            name.kind = Kind::Unsupported;
        } else {
            name.variable = &declareImplicitly(name);
            name.kind = Kind::Variable;
        }
    }

    [[noreturn]] void failForConstant(const Expression &name)
    {
        m_needsConstant = false;
        throw CodeError(m_place, Text::tr("Constant expression required: %1 is a variable. ReDim "
                                          "can size an array by a variable.")(name.name));
    }

    bool resolveBuiltin(Expression &name) const
    {
        if (std::optional<Value> constant = constantNamed(name.key)) {
            name.kind = Kind::Literal;
            name.value = std::move(*constant);
        } else if (name.key == "cells" && name.operands.size() == 2
                   && isPlainArgument(name.operands[0]) && isPlainArgument(name.operands[1])) {
            name.kind = Kind::Cell;
        } else if (isApplicationMember(name.key)) {
            Expression application = namedExpression(Kind::Builtin, "Application");
            application.builtin = builtinNamed(application.key);
            name.operands.insert(name.operands.begin(), std::move(application));
            name.kind = Kind::Member;
        } else if ((name.builtin = builtinNamed(name.key))) {
            name.kind = Kind::Builtin;
        } else {
            return false;
        }
        return true;
    }

    static bool isPlainArgument(const Expression &argument)
    {
        return argument.label.empty() && !argument.value.isMissing();
    }

    Modules &m_modules;
    Module *m_module = nullptr;
    Procedure *m_procedure = nullptr;
    std::map<std::string, Variable *> m_locals;
    SourcePlace m_place;
    bool m_needsConstant = false;
    int m_staticCount = 0;
};

} // namespace

int resolve(Modules &modules)
{
    return Resolver(modules).run();
}

} // namespace combosheet::vba
