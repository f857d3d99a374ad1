#include "core/code/vba/scope.h"

#include "core/code/vba/declaration_parser.h"
#include "core/code/vba/known_names.h"

namespace combosheet::vba {

template<typename Item>
static const Item *findShared(const Scope &scope, std::map<std::string, Item> Module::*table,
                              const std::string &key)
{
    const Module &own = scope.module;
    if (const auto found = (own.*table).find(key); found != (own.*table).end())
        return &found->second;
    if (own.variables.contains(key) || own.procedures.contains(key)
        || own.procedures.contains(key + '='))
        return nullptr;
    const Item *only = nullptr;
    for (const auto &module : scope.modules) {
        const auto found = ((*module).*table).find(key);
        if (found == ((*module).*table).end() || !found->second.isPublic)
            continue;
        // An object lends only its Enums, which are its only public constants.
        if (module->isObject()
            && !(module->variables.contains(key) && module->variables.at(key).isConstant))
            continue;
        if (only && module->kind == Module::Kind::Standard)
            throw ambiguityError(scope.place, only->name);
        only = only ? only : &found->second;
    }
    return only;
}

static bool hasForeignLibrary(const Modules &modules)
{
    return !std::ranges::all_of(modules, [](const auto &module) {
        return std::ranges::all_of(module->references, isLibraryName);
    });
}

bool isEnumOfExcel(const std::string &key)
{
    return key.starts_with("xl") || key.starts_with("mso")
           || (key.starts_with("vb") && !isAmong(key, "vbe vbproject vbcomponent"));
}

const Module *Scope::moduleNamed(const std::string &key) const
{
    const auto found = std::ranges::find(modules, key, &Module::key);
    return found == modules.end() ? nullptr : found->get();
}

const Variable *Scope::variableNamed(const std::string &key) const
{
    const auto local = locals.find(key);
    return local != locals.end() ? local->second : sharedVariableNamed(key);
}

const Variable *Scope::sharedVariableNamed(const std::string &key) const
{
    return findShared(*this, &Module::variables, key);
}

const Procedure *Scope::procedureNamed(const std::string &key) const
{
    const Procedure *procedure = findShared(*this, &Module::procedures, key);
    return procedure ? procedure : findShared(*this, &Module::procedures, key + '=');
}

void Scope::resolveType(DeclaredType &declared) const
{
    if (declared.type != Type::Object)
        return;
    for (const auto &other : modules) {
        const auto record = other->records.find(declared.key);
        if (record != other->records.end() && (!declared.record || other.get() == &module)) {
            declared.type = Type::Record;
            declared.record = &record->second;
        } else if (!declared.record && std::ranges::count(other->enumerations, declared.key) > 0) {
            declared.type = Type::Long;
        }
    }
    if (declared.type == Type::Object && isEnumOfExcel(declared.key) && !moduleNamed(declared.key))
        declared.type = Type::Long;
    if (declared.type == Type::Object)
        requireClass(declared.name, declared.key);
}

void Scope::requireClass(const std::string &name, const std::string &key) const
{
    const bool namesItsLibrary = name.size() > key.size();
    if (!namesItsLibrary && !isExcelsType(key) && !moduleNamed(key) && !isDefaultPartName(key)
        && !hasForeignLibrary(modules))
        throw CodeError(place, Text::tr("User-defined type not defined: %1. Check its spelling, or "
                                        "open its class module too.")(name));
}

bool Scope::mayBeKnownToExcel(const std::string &key, Use use, bool hasArguments) const
{
    if (isExcelsName(key) || phaseKeys.contains(key) || isDefaultPartName(key) || key == "me"
        || use == Use::FormOwner || mayBeMemberOfMe(key, use))
        return true;
    // Without Option Explicit, Excel takes it for a new variable. That is no object yet.
    if (!module.isExplicit && !hasArguments && use != Use::Statement)
        return use == Use::Owner;
    const Module *named = moduleNamed(key);
    return (named && (named->kind != Module::Kind::Standard || use == Use::Owner))
           || hasForeignLibrary(modules);
}

bool Scope::mayBeMemberOfMe(const std::string &key, Use use) const
{
    using enum Module::Kind;
    if (module.kind == Standard || module.kind == Class)
        return false;
    if (module.kind == Form || use == Use::Owner)
        return true;
    const bool looksLikeControl = isDigit(key.back()) && key.size() > 5;
    return (module.isExplicit || use == Use::Statement)
           && (isMemberOfWorksheet(key) || isMemberOfWorkbook(key) || looksLikeControl);
}

bool Scope::isSheet(const std::string &key) const
{
    const Module *named = moduleNamed(key);
    return named && named->kind != Module::Kind::Unknown
               ? named->kind == Module::Kind::Sheet
               : key.starts_with("sheet") && isDefaultPartName(key);
}

} // namespace combosheet::vba
