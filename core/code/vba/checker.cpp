// The pass between the resolver and the interpreter. It looks at every line, whether or not that
// will ever run, and refuses what Excel's compiler refuses, in that compiler's words. Where we
// cannot be sure, as with the members of Excel's own objects, the line is let through.
#include "core/code/vba/declaration_parser.h"
#include "core/code/vba/expression_checker.h"
#include "core/code/vba/known_names.h"

namespace combosheet::vba {
namespace {

class Checker : private ExpressionChecker
{
public:
    using ExpressionChecker::ExpressionChecker;

    void checkDeclaration(const Variable &variable)
    {
        place = variable.place;
        for (const Expression &bound : variable.bounds)
            requireConstant(bound);
        for (const auto *part : {&variable.initial, &variable.declared.length}) {
            if (*part)
                requireConstant(**part);
        }
        if (variable.isConstant && variable.isArray)
            refuse(Text::tr("Syntax error: a constant cannot be an array.")());
    }

    void checkProcedure(const Procedure &procedure)
    {
        for (std::size_t index = 0; index < procedure.parameterCount; ++index)
            checkParameter(procedure, index);
        for (const Variable &variable : procedure.variables)
            checkDeclaration(variable);
        const std::span<const Statement> statements = procedure.statements;
        for (std::size_t index = 0; index < statements.size(); ++index) {
            place = {procedure.place.file, statements[index].line};
            checkStatement(statements[index]);
            checkCounterIsFree(statements, index);
        }
    }

private:
    using Kind = Statement::Kind;

    void checkParameter(const Procedure &procedure, std::size_t index)
    {
        const Variable &parameter = procedure.variables[index];
        place = parameter.place;
        const bool isLast = index + 1 == procedure.parameterCount;
        const bool isAssigned = isLast && procedure.word == "property" && !procedure.isFunction;
        if (index > 0 && procedure.variables[index - 1].isOptional && !parameter.isOptional
            && !isAssigned)
            refuse(Text::tr("Expected Optional: %1 follows an Optional parameter, so it must be "
                            "Optional too.")(parameter.name));
        if (parameter.isParamArray
            && (!parameter.isArray || !parameter.isVariant()
                || (!isLast && procedure.word != "property")))
            refuse(Text::tr("ParamArray must be the last parameter, and an array of Variant.")());
        if (parameter.isArray && parameter.isByValue && !parameter.isParamArray)
            refuse(
                Text::tr("Array argument must be ByRef: take ByVal away from %1.")(parameter.name));
        if (parameter.declared.type == Type::Record && parameter.isByValue)
            refuse(Text::tr("User-defined type may not be passed ByVal: take ByVal away from %1.")(
                parameter.name));
        if (parameter.isOptional && StaticType::of(parameter).isAggregate())
            refuse(Text::tr("Invalid optional parameter type: %1 cannot be an array or a Type.")(
                parameter.name));
    }

    void checkStatement(const Statement &statement)
    {
        const std::vector<Expression> &operands = statement.operands;
        switch (statement.kind) {
        case Kind::Let:
        case Kind::Set:
            return checkAssignment(statement);
        case Kind::Call:
            if (operands[0].kind == Expression::Kind::Variable && !operands[0].variable->isVariant()
                && operands[0].variable->declared.type != Type::Object)
                refuse(Text::tr("Expected Sub, Function, or Property: %1 is a variable. Is an = "
                                "missing?")(operands[0].name));
            typeOf(operands[0]);
            return;
        case Kind::ReDim:
        case Kind::Erase:
            return checkResizing(statement);
        case Kind::Hold:
            withTypes[statement.slot] = valueOf(operands[0]);
            return;
        case Kind::ForEach:
            return checkForEach(targetOf(operands[0]), valueOf(operands[1]));
        case Kind::For:
            if (neverRuns(statement))
                noteSlip(Text::tr("The loop on %2 never runs, because it starts above its end. To "
                                  "count down, add `Step -1`."));
            [[fallthrough]];
        case Kind::SetMid:
            targetOf(operands[0]);
            [[fallthrough]];
        case Kind::Print:
        case Kind::JumpIf:
        case Kind::JumpUnless:
        case Kind::Case:
            for (const Expression &operand : operands)
                requirePlain(operand);
            return;
        default:
            return;
        }
    }

    static bool neverRuns(const Statement &loop)
    {
        const auto isWhole = [](const Expression &part) {
            return part.kind == Expression::Kind::Literal && part.value.isWhole();
        };
        const std::span parts = std::span(loop.operands).subspan(1);
        return std::ranges::all_of(parts, isWhole) && parts[0].value.whole > parts[1].value.whole
               && parts[2].value.whole > 0;
    }

    StaticType targetOf(const Expression &target)
    {
        using enum Expression::Kind;
        if (target.kind == Literal || (target.kind == Variable && target.variable->isConstant))
            refuse(Text::tr("Assignment to constant not permitted: %1")(target.name));
        const bool isOfLibrary = target.kind == Builtin || target.kind == Unsupported;
        if (isOfLibrary && !isInForm()
            && argumentsOfFunction(target.key).value_or(Limits{}).least
                   > std::ssize(target.operands))
            refuse(Text::tr("Argument not optional: %1 is one of VBA's own functions. Choose "
                            "another name, or declare this one with Dim.")(target.name));
        if (target.kind != Call)
            return typeOf(target);
        const Procedure &callee = *target.procedure;
        if (callee.module->procedures.contains(target.key + '='))
            return {Type::Null}; // Its Property Let takes whatever it takes.
        if (callee.word == "sub")
            refuse(
                Text::tr("Expected Function or variable: %1 is a Sub, so it cannot hold a value. "
                         "Choose another name, or declare this one with Dim.")(callee.name));
        const StaticType result = typeOf(target);
        if (result.isSimple())
            refuse(Text::tr("Function call on left-hand side of assignment must return Variant or "
                            "Object: %1 is no variable here.")(callee.name));
        return result;
    }

    void checkAssignment(const Statement &statement)
    {
        const Expression &name = statement.operands[0];
        const StaticType target = targetOf(name);
        const StaticType value = valueOf(statement.operands[1]);
        if (target.rank > 0)
            refuse(Text::tr("Can't assign to array: Dim has given %1 a size, so it is filled one "
                            "item at a time.")(name.name),
                   FixedArray);
        if (statement.kind == Kind::Set
            && (target.isSimple() || target.isAggregate() || value.isSimple()))
            refuse(Text::tr("Object required: Set is only for objects, such as a Range. Leave it "
                            "out here.")(),
                   ObjectRequired);
        if (target.type != Type::Null)
            requireAssignable(target, value);
    }

    void checkResizing(const Statement &statement)
    {
        const Expression &name = statement.operands[0];
        const StaticType array = targetOf(name);
        if (!array.isArray && array.type != Type::Variant)
            refuse(Text::tr("Expected array: %1 holds one value, so it has no bounds.")(name.name),
                   TypeMismatch);
        if (statement.kind == Kind::ReDim && array.rank > 0)
            refuse(Text::tr("Array already dimensioned: Dim has given %1 a size. Declare it as "
                            "%1() to use ReDim.")(name.name),
                   FixedArray);
        if (statement.itemType && array.isArray && array.type != statement.itemType->type)
            refuse(Text::tr("Can't change data types of array elements: %1 is declared with "
                            "another type.")(name.name));
        for (const Expression &bound : std::span(statement.operands).subspan(1))
            requirePlain(bound);
    }

    void checkForEach(const StaticType &item, const StaticType &source) const
    {
        if (source.isRecord() && source.isArray)
            refuse(Text::tr("For Each may not be used on array of user-defined type. Count "
                            "through it with For instead.")());
        if (source.isSimple() || source.isRecord())
            refuse(Text::tr("For Each may only iterate over a collection object or an array.")());
        if (source.isArray && (item.type != Type::Variant || item.isArray))
            refuse(Text::tr("For Each control variable on arrays must be Variant.")());
        if (item.isSimple() || item.isAggregate())
            refuse(Text::tr("For Each control variable must be Variant or Object.")());
    }

    void checkCounterIsFree(std::span<const Statement> statements, std::size_t index) const
    {
        const auto counterOf = [](const Statement &loop) {
            const bool isLoop = loop.kind == Kind::For || loop.kind == Kind::ForEach;
            return isLoop && loop.operands[0].operands.empty() ? loop.operands[0].variable
                                                               : nullptr;
        };
        const Variable *counter = counterOf(statements[index]);
        if (counter && std::ranges::any_of(statements.first(index), [&](const Statement &outer) {
                return outer.target > index && counterOf(outer) == counter;
            }))
            refuse(Text::tr("For control variable already in use: %1 counts the loop around this "
                            "one.")(counter->name));
    }
};

} // namespace

void checkModules(Modules &modules)
{
    for (const auto &module : modules) {
        const auto check = [&](const Variable &variable) {
            attempt(module->failure, [&] { Checker(nullptr).checkDeclaration(variable); });
        };
        for (const auto &[key, record] : module->records)
            std::ranges::for_each(record.fields, check);
        for (const auto &[key, variable] : module->variables) {
            check(variable);
            if (!module->failure && module->procedures.contains(key))
                module->failure = ambiguityError(module->procedures.at(key).place, variable.name);
        }
        for (auto &entry : module->procedures) {
            Procedure &procedure = entry.second;
            if (!procedure.failure)
                attempt(procedure.failure, [&] { Checker(&procedure).checkProcedure(procedure); });
        }
    }
}

} // namespace combosheet::vba
