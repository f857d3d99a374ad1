#pragma once

#include "core/code/vba/syntax.h"

namespace combosheet::vba {

/// Where a name stands.
enum class Use {
    Value,
    Owner,     ///< Before a dot.
    FormOwner, ///< Before .Show or .Hide.
    Statement,
};

/// What can be named from one procedure, or from the top of one module. The order of search is
/// Excel's: the procedure's own variables, then its module, then what other modules make public.
struct Scope
{
    const Modules &modules;
    const std::set<std::string> &phaseKeys;
    const Module &module;
    std::map<std::string, const Variable *> locals;
    SourcePlace place; ///< For a mistake, which is thrown as a CodeError.

    // Each is null if there is none.
    const Module *moduleNamed(const std::string &key) const;
    const Variable *variableNamed(const std::string &key) const;
    const Variable *sharedVariableNamed(const std::string &key) const;
    const Procedure *procedureNamed(const std::string &key) const;

    /// Tells a Type and an Enum from a class.
    void resolveType(DeclaredType &declared) const;
    void requireClass(const std::string &name, const std::string &key) const;

    /// For a name that nothing declares. We cannot see the controls on a form or a sheet, nor
    /// what a library holds, so in doubt the answer is yes.
    bool mayBeKnownToExcel(const std::string &key, Use use, bool hasArguments) const;
    bool mayBeMemberOfMe(const std::string &key, Use use) const;
    bool isSheet(const std::string &key) const;
};

/// Such as XlDirection or VbMsgBoxResult.
bool isEnumOfExcel(const std::string &key);

} // namespace combosheet::vba
