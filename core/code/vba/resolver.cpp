// Gives each name its meaning: something that the code declares, or else a part of our library. Any
// other name is a mistake, unless Excel may know it. Then it becomes Unsupported, which stops the
// code only if its line runs.
#include "core/code/vba/application.h"
#include "core/code/vba/declaration_parser.h"
#include "core/code/vba/known_names.h"
#include "core/code/vba/library.h"
#include "core/code/vba/scope.h"

#include <ranges>
#include <utility>

namespace combosheet::vba {
namespace {

/// For one procedure, or without one for the top of a module.
class Resolver : private Scope
{
public:
    Resolver(Scope scope, Procedure *procedure, Resolution &result)
        : Scope(std::move(scope)), m_procedure(procedure), m_result(result)
    {
    }

    void resolveProcedure()
    {
        for (int slot = 0; Variable & variable : m_procedure->variables) {
            variable.slot = slot++;
            if (!locals.emplace(variable.key, &variable).second)
                throw duplicateError(variable.place, variable.name);
        }
        for (Variable &variable : m_procedure->variables)
            resolveVariable(variable);
        m_procedure->hasKnownTypes = true;
        const std::size_t declared = m_procedure->variables.size();
        // In a loop, a name may be used above the line that first gives it a value.
        for (Statement &statement : m_procedure->statements)
            declareTarget(statement);
        for (m_statement = 0; Statement & statement : m_procedure->statements) {
            place = {module.file, statement.line};
            for (Expression &operand : statement.operands)
                resolve(operand,
                        statement.kind == Statement::Kind::Call ? Use::Statement : Use::Value);
            ++m_statement;
        }
        for (const Variable &variable : m_procedure->variables | std::views::drop(declared)) {
            if (m_mentions[&variable] == 1)
                m_procedure->noteSlip(
                    {variable.place,
                     Text::tr("The name %1 is used on %2 and nowhere else, "
                              "so VBA takes it for a new variable. Is it misspelt?"),
                     variable.name});
        }
    }

    void resolveVariable(Variable &variable)
    {
        place = variable.place;
        variable.isOfModule = !m_procedure;
        if (variable.isStatic)
            variable.slot = m_result.staticCount++;
        resolveType(variable.declared);
        for (Expression &bound : variable.bounds)
            resolve(bound);
        for (auto *part : {&variable.initial, &variable.declared.length}) {
            if (*part)
                resolve(**part);
        }
    }

private:
    using Kind = Expression::Kind;

    void declareTarget(Statement &statement)
    {
        using enum Statement::Kind;
        const Statement::Kind kind = statement.kind;
        if (kind != Let && kind != Set && kind != For && kind != ForEach && kind != ReDim)
            return;
        place = {module.file, statement.line};
        if (statement.itemType)
            resolveType(*statement.itemType);
        const Expression &target = statement.operands.front();
        if (target.kind != Expression::Kind::Name || target.hasBrackets || variableNamed(target.key)
            || isAmong(target.key, "activecell selection cells err"))
            return;
        const bool isTaken = procedureNamed(target.key) || mayBeMemberOfMe(target.key, Use::Value)
                             || argumentsOfFunction(target.key).value_or(Limits{}).least > 0;
        if (isTaken && kind != ReDim && !isReservedWord(target.key))
            return;
        Variable &variable = declareImplicitly(target, kind == ReDim);
        variable.isArray = kind == ReDim;
        if (statement.itemType)
            variable.declared = *statement.itemType;
    }

    Variable &declareImplicitly(const Expression &name, bool isAllowed = false)
    {
        if (isReservedWord(name.key))
            throw reservedWordError(place, name.name);
        if (!m_procedure || (module.isExplicit && !isAllowed))
            throw CodeError(place, Text::tr("Variable not defined: %1. Check its spelling, or "
                                            "declare it with Dim.")(name.name));
        Variable &variable = m_procedure->variables.emplace_back();
        variable.name = name.name;
        variable.key = name.key;
        variable.place = place;
        variable.declared.type = module.implicitType(name.key, name.suffix);
        variable.isStatic = m_procedure->isStatic;
        variable.slot = variable.isStatic ? m_result.staticCount++
                                          : static_cast<int>(m_procedure->variables.size()) - 1;
        locals[name.key] = &variable;
        return variable;
    }

    void resolve(Expression &expression, Use use = Use::Value)
    {
        const bool isMember = expression.kind == Kind::Member;
        if (!isMember || !resolveQualified(expression)) {
            Use ofOperand = !isMember                              ? Use::Value
                            : isAmong(expression.key, "show hide") ? Use::FormOwner
                                                                   : Use::Owner;
            for (Expression &operand : expression.operands)
                resolve(operand, std::exchange(ofOperand, Use::Value));
            if (expression.kind == Kind::Name)
                resolveName(expression, use);
        }
        if (expression.kind == Kind::New || expression.kind == Kind::TypeOf)
            requireClass(expression.name, expression.key);
        noteWhatIsUsed(expression);
    }

    void noteWhatIsUsed(const Expression &expression)
    {
        const bool isMember = expression.kind == Kind::Member;
        m_result.usesActiveSheet |=
            expression.kind == Kind::Cell || (expression.builtin && expression.key == "[sheet]")
            || (isMember && isAmong(expression.key, "activesheet activecell selection"))
            || (isMember && isAmong(expression.key, "cells range rows columns")
                && expression.operands[0].key == "application");
        m_result.mayNameSheets |= (isMember && isAmong(expression.key, "sheets worksheets"))
                                  || (expression.value.type == Type::String
                                      && expression.value.text().find('!') != std::u16string::npos);
        if (m_procedure && expression.kind == Kind::Variable) {
            m_procedure->modulesUsed.insert(modules[expression.variable->place.file].get());
            ++m_mentions[expression.variable];
        }
        if (!m_procedure || expression.kind != Kind::Call)
            return;
        m_procedure->callees.push_back(expression.procedure);
        const auto &siblings = expression.procedure->module->procedures;
        if (const auto setter = siblings.find(expression.key + '='); setter != siblings.end())
            m_procedure->callees.push_back(&setter->second);
    }

    /// `Module1.Name`, `Colors.Red` and `VBA.Math.Rnd`, where the first name is no object.
    bool resolveQualified(Expression &member)
    {
        const auto isOfLibrary = [](const Expression &name) {
            return !name.hasBrackets && (isLibraryName(name.key) || isEnumOfExcel(name.key));
        };
        const Expression *first = &member.operands.front();
        if (first->kind == Kind::Member && isOfLibrary(*first) && isOfLibrary(first->operands[0]))
            first = &first->operands[0];
        if (first->kind != Kind::Name || first->hasBrackets || variableNamed(first->key)
            || procedureNamed(first->key))
            return false;
        // `[Empty]` is an Enum's member if there is one, and otherwise a range.
        if (member.name.starts_with('[')) {
            const std::string prefix = first->key == "[sheet]" ? "" : first->key + '.';
            if (!(member.variable = variableNamed(prefix + lowered(member.name))))
                return false;
            member.operands.clear();
            member.kind = Kind::Variable;
            return true;
        }

        const Module *owner = first->key == "me" && module.kind != Module::Kind::Standard
                                  ? &module
                                  : moduleNamed(first->key);
        member.variable = variableNamed(first->key + '.' + member.key);
        if (owner && owner->variables.contains(member.key))
            member.variable = &owner->variables.at(member.key);
        for (const std::string &key : {member.key + '=', member.key}) {
            if (owner && !member.variable && owner->procedures.contains(key))
                member.procedure = &owner->procedures.at(key);
        }
        if (!member.variable && !member.procedure && (owner || !isOfLibrary(*first))) {
            // A standard module and an Enum have no members but those that we have seen.
            if (owner ? owner->kind == Module::Kind::Standard && !phaseKeys.contains(member.key)
                            && std::ranges::count(owner->enumerations, member.key) == 0
                      : std::ranges::count(module.enumerations, first->key) > 0)
                throw missingMemberError(place, first->name, member.name);
            return false;
        }
        member.operands.erase(member.operands.begin());
        for (Expression &operand : member.operands)
            resolve(operand);
        if (member.variable || member.procedure)
            member.kind = member.variable ? Kind::Variable : Kind::Call;
        else if (!resolveBuiltin(member))
            member.kind = Kind::Unsupported;
        return true;
    }

    void resolveName(Expression &name, Use use)
    {
        name.variable = variableNamed(name.key);
        // Inside a function, its name is its result. With brackets, it is a call.
        const bool isResult =
            m_procedure && m_procedure->isFunction
            && name.variable == &m_procedure->variables[m_procedure->parameterCount];
        const bool hasArguments = name.hasBrackets || !name.operands.empty();
        if (name.variable && !(isResult && (hasArguments || use == Use::Statement))) {
            name.kind = Kind::Variable;
            if (isResult)
                m_procedure->namesItsResult = true;
            if (m_statement < name.variable->firstStatement && !sharedVariableNamed(name.key))
                throw CodeError(place, Text::tr("Variable not defined: %1 is used here, above the "
                                                "line that declares it.")(name.name));
        } else if ((name.procedure = procedureNamed(name.key))) {
            name.kind = Kind::Call;
        } else if (resolveSheet(name) || resolveBuiltin(name)) {
            return;
        } else if (mayBeKnownToExcel(name.key, use, hasArguments)) {
            name.kind = Kind::Unsupported;
        } else if (hasArguments || use == Use::Statement) {
            throw CodeError(place, Text::tr("Sub or Function not defined: %1. Check its spelling, "
                                            "or if it is an array, its Dim.")(name.name));
        } else {
            name.variable = &declareImplicitly(name);
            name.kind = Kind::Variable;
        }
    }

    /// A sheet's code name, and in its own module `Me`, `Cells` and the like.
    bool resolveSheet(Expression &name)
    {
        using enum Module::Kind;
        if (name.key == "me" && module.kind == Standard)
            throw CodeError(place, Text::tr("Invalid use of Me keyword: only the module of a "
                                            "sheet, a form or a class has a Me.")());
        if (name.key == "me" && module.kind != Class && module.kind != Form)
            name.key = module.kind == Workbook ? "thisworkbook" : "[sheet]";

        if (module.kind == Sheet && isAmong(name.key, "cells range rows columns")) {
            name.operands.insert(name.operands.begin(), sheetNamed(module.key));
            name.kind = Kind::Member;
        } else if (module.kind == Sheet && name.key == "[sheet]") {
            name = sheetNamed(module.key, name.label);
        } else if (isSheet(name.key)) {
            name = sheetNamed(name.name, name.label);
        }
        return name.kind != Kind::Name;
    }

    /// `Sheets("name")`
    Expression sheetNamed(const std::string &name, const std::string &label = {})
    {
        Expression sheet = namedExpression(Kind::Name, "Sheets");
        sheet.operands.push_back(literalExpression(textValue(name)));
        sheet.label = label;
        resolveBuiltin(sheet);
        m_result.mayNameSheets = true;
        return sheet;
    }

    static bool resolveBuiltin(Expression &name)
    {
        const auto isPlain = [](const Expression &argument) {
            return argument.label.empty() && !argument.value.isMissing();
        };
        if (std::optional<Value> constant = constantNamed(name.key)) {
            name.kind = Kind::Literal;
            name.value = std::move(*constant);
        } else if (name.key == "cells" && name.operands.size() == 2
                   && std::ranges::all_of(name.operands, isPlain)) {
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

    Procedure *m_procedure;
    Resolution &m_result;
    std::map<const Variable *, int> m_mentions;
    std::size_t m_statement = SIZE_MAX;
};

} // namespace

Resolution resolve(Modules &modules, const std::set<std::string> &phaseKeys)
{
    Resolution result;
    for (const auto &module : modules) {
        const Scope scope{modules, phaseKeys, *module};
        const auto resolveOne = [&](Variable &variable) {
            attempt(module->failure,
                    [&] { Resolver(scope, nullptr, result).resolveVariable(variable); });
        };
        for (auto &[key, record] : module->records)
            std::ranges::for_each(record.fields, resolveOne);
        for (auto &[key, variable] : module->variables)
            resolveOne(variable);
        for (auto &entry : module->procedures) {
            Procedure &procedure = entry.second;
            procedure.modulesUsed = {module.get()};
            if (!procedure.failure && !procedure.isExternal)
                attempt(procedure.failure,
                        [&] { Resolver(scope, &procedure, result).resolveProcedure(); });
        }
    }
    return result;
}

} // namespace combosheet::vba
