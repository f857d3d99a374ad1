#pragma once

#include "core/code/vba/syntax.h"

#include <span>

namespace combosheet::vba {

/// What the declarations alone say of an expression. Where they say nothing it is a Variant, about
/// which nothing is ever refused: Excel too leaves those until the line runs.
struct StaticType
{
    Type type = Type::Variant; ///< For an array, of its items.
    const DeclaredType *declared = nullptr;
    bool isArray = false;
    std::size_t rank = 0;    ///< Of an array that Dim has given a size.
    bool isVariable = false; ///< Or an item or a field of one: it can be passed ByRef.

    static StaticType of(const Variable &variable);

    /// A number, a truth value or a String.
    bool isSimple() const { return !isArray && type > Type::Empty && type <= Type::String; }
    bool isRecord() const { return type == Type::Record; }
    bool isAggregate() const { return isArray || isRecord(); }
    bool isBytes() const { return isArray && type == Type::Byte; }
    /// Any other name after As may be an Enum of some library.
    bool isSurelyObject() const;
};

/// Works out the types in resolved expressions. Throws CodeError for what Excel would not compile.
class ExpressionChecker
{
public:
    /// Null outside the procedures.
    explicit ExpressionChecker(Procedure *procedure) : m_procedure(procedure) {}

    /// For an expression whose value is needed.
    StaticType valueOf(const Expression &expression);
    /// For one that stands alone as a statement, or is assigned to.
    StaticType typeOf(const Expression &expression);
    /// For one that must be a single value, and no array or Type.
    void requirePlain(const Expression &expression);
    void requireConstant(const Expression &expression);
    /// As by `=`, or by a ByVal parameter.
    void requireAssignable(const StaticType &target, const StaticType &value) const;

    [[noreturn]] void refuse(const std::string &why, std::optional<int> number = {}) const
    {
        throw CodeError(place, why, number);
    }

    /// A form has a Left of its own, and others that hide the library's.
    bool isInForm() const { return m_procedure && m_procedure->module->kind == Module::Kind::Form; }
    void noteSlip(Text sentence, const std::string &name = {}) const;

    SourcePlace place;
    std::map<int, StaticType> withTypes; ///< By the slot of each With block.

private:
    using Operands = std::span<const Expression>;

    StaticType itemOf(StaticType array, const Expression &access, Operands indexes);
    StaticType memberOf(const Expression &member);
    StaticType resultOf(const Expression &call);
    void checkArguments(const Procedure &callee, Operands arguments);
    void checkArgument(const Variable &parameter, const Expression &argument);
    void checkLibraryCall(const Expression &call);
    /// For what takes Variants: our library, and any object.
    void checkLooseArguments(Operands arguments);
    [[noreturn]] void refuseCount(std::string_view name, bool isTooMany) const;

    Procedure *m_procedure;
};

} // namespace combosheet::vba
