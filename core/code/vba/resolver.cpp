// Gives each name its meaning. The order of search is Excel's: the procedure's own variables, then
// its module, then what other modules make public, then the library. A name that is found nowhere
// is a mistake, unless Excel may know it. Then it is Unsupported, and stops the code only if its
// line runs.
#include "core/code/vba/application.h"
#include "core/code/vba/declaration_parser.h"
#include "core/code/vba/known_names.h"
#include "core/code/vba/library.h"

#include <utility>

namespace combosheet::vba {
namespace {

class Resolver
{
public:
    Resolver(Modules &modules, const std::set<std::string> &phaseKeys)
        : m_modules(modules), m_phaseKeys(phaseKeys)
    {
        for (const auto &module : m_modules) {
            for (const std::string &library : module->references)
                m_hasForeignLibrary |= !isLibraryName(library);
        }
    }

    Resolution run()
    {
        for (const auto &module : m_modules) {
            m_module = module.get();
            m_procedure = nullptr;
            m_locals.clear();
            for (auto &[key, record] : module->records) {
                for (Variable &field : record.fields)
                    attempt(module->failure, [&] { resolveVariable(field); });
            }
            for (auto &entry : module->variables)
                attempt(module->failure, [&] { resolveVariable(entry.second); });
            for (auto &entry : module->procedures) {
                entry.second.modulesUsed = {m_module};
                if (!entry.second.failure)
                    attempt(entry.second.failure, [&] { resolveProcedure(entry.second); });
            }
        }
        return m_result;
    }

private:
    using Kind = Expression::Kind;
    /// Where a name stands.
    enum class Use { Value, Owner, FormOwner, Statement };

    void resolveProcedure(Procedure &procedure)
    {
        m_procedure = &procedure;
        m_locals.clear();
        for (int slot = 0; Variable & variable : procedure.variables) {
            variable.slot = slot++;
            if (!m_locals.emplace(variable.key, &variable).second)
                throw duplicateError(variable.place, variable.name);
        }
        m_statement = procedure.statements.size();
        for (Variable &variable : procedure.variables)
            resolveVariable(variable);
        procedure.hasKnownTypes = true;
        // In a loop, a name may be used above the line that first gives it a value.
        for (Statement &statement : procedure.statements)
            declareTarget(statement);
        for (m_statement = 0; m_statement < procedure.statements.size(); ++m_statement) {
            Statement &statement = procedure.statements[m_statement];
            m_place = {m_module->file, statement.line};
            for (Expression &operand : statement.operands)
                resolve(operand,
                        statement.kind == Statement::Kind::Call ? Use::Statement : Use::Value);
        }
    }

    const Module *moduleNamed(const std::string &key) const
    {
        const auto found = std::ranges::find(m_modules, key, &Module::key);
        return found == m_modules.end() ? nullptr : found->get();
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
        if (declared.type != Type::Object || moduleNamed(declared.key))
            return;
        requireClass(declared.name, declared.key);
        if (isExcelsType(declared.key)
            && (declared.key.starts_with("xl") || declared.key.starts_with("mso")
                || (declared.key.starts_with("vb")
                    && !isAmong(declared.key, "vbe vbproject vbcomponent"))))
            declared.type = Type::Long; // One of Excel's own Enums.
    }

    void requireClass(const std::string &name, const std::string &key) const
    {
        const bool namesItsLibrary = name.size() > key.size();
        if (!namesItsLibrary && !m_hasForeignLibrary && !isExcelsType(key) && !moduleNamed(key)
            && !isDefaultPartName(key))
            throw CodeError(m_place, Text::tr("User-defined type not defined: %1. Check its "
                                              "spelling, or open its class module too.")(name));
    }

    void resolveVariable(Variable &variable)
    {
        m_place = variable.place;
        variable.isOfModule = !m_procedure;
        if (variable.isStatic)
            variable.slot = m_result.staticCount++;
        resolveType(variable.declared);
        for (Expression &bound : variable.bounds)
            resolve(bound);
        if (variable.initial)
            resolve(*variable.initial);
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
            || isAmong(target.key, "activecell selection cells err"))
            return;
        const bool needsArguments = argumentsOfFunction(target.key).value_or(Limits{}).least > 0;
        if (kind != ReDim && !isReservedWord(target.key)
            && (findProcedure(target.key) || needsArguments
                || isMemberOfMe(target.key, Use::Value)))
            return;
        Variable &variable = declareImplicitly(target, kind == ReDim);
        variable.isArray = kind == ReDim;
        if (statement.itemType)
            variable.declared = *statement.itemType;
    }

    CodeError undefinedError(const Expression &name) const
    {
        return {m_place,
                Text::tr("Variable not defined: %1. Check its spelling, or declare it with Dim.")(
                    name.name)};
    }

    Variable &declareImplicitly(const Expression &name, bool isAllowed = false)
    {
        if (isReservedWord(name.key))
            throw reservedWordError(m_place, name.name);
        if (!m_procedure || (m_module->isExplicit && !isAllowed))
            throw undefinedError(name);
        Variable &variable = m_procedure->variables.emplace_back();
        variable.name = name.name;
        variable.key = name.key;
        variable.place = m_place;
        variable.declared.type = m_module->implicitType(name.key, name.suffix);
        variable.isStatic = m_procedure->isStatic;
        variable.slot = variable.isStatic ? m_result.staticCount++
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
        const Item *only = nullptr;
        for (const auto &module : m_modules) {
            const auto found = ((*module).*table).find(key);
            // A class lends its Enums, which are its only public constants.
            if (found == ((*module).*table).end() || !found->second.isPublic
                || (module->isObject() && !isConstant(found->second)))
                continue;
            if (only && module->kind == Module::Kind::Standard)
                throw ambiguityError(m_place, only->name);
            only = only ? only : &found->second;
        }
        return only;
    }

    static bool isConstant(const Variable &variable) { return variable.isConstant; }
    static bool isConstant(const Procedure &) { return false; }

    const Variable *findVariable(const std::string &key) const
    {
        const auto local = m_locals.find(key);
        return local != m_locals.end() ? local->second : findIn(&Module::variables, key);
    }

    const Procedure *findProcedure(const std::string &key) const
    {
        const Procedure *procedure = findIn(&Module::procedures, key);
        return procedure ? procedure : findIn(&Module::procedures, key + '=');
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
        if (m_procedure && expression.kind == Kind::Variable)
            m_procedure->modulesUsed.insert(m_modules[expression.variable->place.file].get());
        if (!m_procedure || expression.kind != Kind::Call)
            return;
        m_procedure->callees.push_back(expression.procedure);
        const auto &siblings = expression.procedure->module->procedures;
        if (const auto setter = siblings.find(expression.key + '='); setter != siblings.end())
            m_procedure->callees.push_back(&setter->second);
    }

    /// `Module1.Name`, `Colors.Red` and `VBA.Rnd`, where the first name is no object.
    bool resolveQualified(Expression &member)
    {
        const Expression *first = &member.operands.front();
        if (first->kind == Kind::Member && !first->hasBrackets
            && first->operands[0].kind == Kind::Name
            && (isLibraryName(first->key) || isEnumOfExcel(first->key))
            && isLibraryName(first->operands[0].key))
            first = &first->operands[0];
        if (first->kind != Kind::Name || first->hasBrackets || findVariable(first->key))
            return false;

        const Module *module = first->key == "me" && m_module->kind != Module::Kind::Standard
                                   ? m_module
                                   : moduleNamed(first->key);
        member.variable = findVariable(first->key + '.' + member.key);
        if (module && module->variables.contains(member.key))
            member.variable = &module->variables.at(member.key);
        for (const std::string &key : {member.key + '=', member.key}) {
            if (module && !member.variable && module->procedures.contains(key))
                member.procedure = &module->procedures.at(key);
        }
        const bool isOfLibrary = !module && !findProcedure(first->key)
                                 && (isLibraryName(first->key) || isEnumOfExcel(first->key));
        if (!member.variable && !member.procedure && !isOfLibrary) {
            requireMember(*first, member, module);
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

    static bool isEnumOfExcel(const std::string &key)
    {
        return key.starts_with("xl") || key.starts_with("vb") || key.starts_with("mso");
    }

    /// A standard module and an Enum have no members but those that we have seen.
    void requireMember(const Expression &owner, const Expression &member,
                       const Module *module) const
    {
        const auto hasEnum = [&](const Module &any, const std::string &key) {
            return std::ranges::count(any.enumerations, key) > 0;
        };
        if (findProcedure(owner.key))
            return;
        if (module ? module->kind == Module::Kind::Standard && !hasEnum(*module, member.key)
                   : hasEnum(*m_module, owner.key))
            throw missingMemberError(m_place, owner.name, member.name);
    }

    void resolveName(Expression &name, Use use)
    {
        name.variable = findVariable(name.key);
        // Inside a function, its name is its result. With brackets, it is a call.
        const bool isResult =
            m_procedure && m_procedure->isFunction && !m_procedure->isExternal
            && name.variable == &m_procedure->variables[m_procedure->parameterCount];
        const bool hasArguments = name.hasBrackets || !name.operands.empty();
        if (name.variable && !(isResult && (hasArguments || use == Use::Statement))) {
            name.kind = Kind::Variable;
            if (isResult)
                m_procedure->namesItsResult = true;
            if (m_statement < name.variable->firstStatement
                && !findIn(&Module::variables, name.key))
                throw CodeError(m_place, Text::tr("Variable not defined: %1 is used here, above "
                                                  "the line that declares it.")(name.name));
        } else if ((name.procedure = findProcedure(name.key))) {
            name.kind = Kind::Call;
        } else if (resolveSheet(name) || resolveBuiltin(name)) {
            return;
        } else if (mayBeKnownToExcel(name.key, use, hasArguments)) {
            name.kind = Kind::Unsupported;
        } else if (hasArguments || use == Use::Statement) {
            throw CodeError(m_place,
                            Text::tr("Sub or Function not defined: %1. Check its "
                                     "spelling, or if it is an array, its Dim.")(name.name));
        } else {
            name.variable = &declareImplicitly(name);
            name.kind = Kind::Variable;
        }
    }

    /// We cannot see the controls on a form or a sheet, nor what a library holds.
    bool mayBeKnownToExcel(const std::string &key, Use use, bool hasArguments) const
    {
        const bool isOwner = use == Use::Owner || use == Use::FormOwner;
        const bool couldBeVariable = use == Use::Value && !hasArguments && !m_module->isExplicit;
        return isExcelsName(key) || m_phaseKeys.contains(key) || isDefaultPartName(key)
               || (moduleNamed(key) && !couldBeVariable) || isMemberOfMe(key, use) || key == "me"
               || use == Use::FormOwner || (isOwner && !hasArguments && !m_module->isExplicit)
               || (m_hasForeignLibrary && !couldBeVariable);
    }

    bool isMemberOfMe(const std::string &key, Use use) const
    {
        using enum Module::Kind;
        if (m_module->kind == Standard || m_module->kind == Class)
            return false;
        if (m_module->kind == Form)
            return true;
        return use == Use::Owner
               || (m_module->isExplicit && (isMemberOfDocument(key) || isDigit(key.back())))
               || (use == Use::Statement && isMemberOfDocument(key));
    }

    /// A sheet's code name, and in its own module `Me`, `Cells` and the like.
    bool resolveSheet(Expression &name)
    {
        const bool isOnSheet = m_module->kind == Module::Kind::Sheet;
        if (name.key == "me" && m_module->kind == Module::Kind::Standard)
            throw CodeError(m_place, Text::tr("Invalid use of Me keyword: only the module of a "
                                              "sheet, a form or a class has a Me.")());
        if (name.key == "me" && m_module->kind == Module::Kind::Workbook)
            name.key = "thisworkbook";
        if (name.key == "me" && m_module->kind == Module::Kind::Unknown)
            name.key = "[sheet]";

        const Module *module = moduleNamed(name.key);
        if (isOnSheet && isAmong(name.key, "cells range rows columns")) {
            name.operands.insert(name.operands.begin(), sheetNamed(m_module->key));
            name.kind = Kind::Member;
        } else if (isOnSheet && isAmong(name.key, "me [sheet]")) {
            name = sheetNamed(m_module->key);
        } else if (module ? module->kind == Module::Kind::Sheet
                                || (module->kind == Module::Kind::Unknown && isSheetName(name.key))
                          : isSheetName(name.key)) {
            name = sheetNamed(name.name);
        } else {
            return false;
        }
        return true;
    }

    static bool isSheetName(const std::string &key)
    {
        return key.starts_with("sheet") && isDefaultPartName(key);
    }

    /// `Sheets("name")`
    Expression sheetNamed(const std::string &name)
    {
        Expression sheet = namedExpression(Kind::Name, "Sheets");
        sheet.operands.push_back(literalExpression(textValue(name)));
        resolveBuiltin(sheet);
        m_result.mayNameSheets = true;
        return sheet;
    }

    static bool resolveBuiltin(Expression &name)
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
    const std::set<std::string> &m_phaseKeys;
    bool m_hasForeignLibrary = false;
    Module *m_module = nullptr;
    Procedure *m_procedure = nullptr;
    std::map<std::string, Variable *> m_locals;
    std::size_t m_statement = 0;
    SourcePlace m_place;
    Resolution m_result;
};

} // namespace

Resolution resolve(Modules &modules, const std::set<std::string> &phaseKeys)
{
    return Resolver(modules, phaseKeys).run();
}

} // namespace combosheet::vba
