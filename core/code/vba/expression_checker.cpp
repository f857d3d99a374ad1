#include "core/code/vba/expression_checker.h"

#include "core/code/vba/conversion.h"
#include "core/code/vba/declaration_parser.h"
#include "core/code/vba/known_names.h"

namespace combosheet::vba {

using Node = Expression::Kind;

StaticType StaticType::of(const Variable &variable)
{
    return {variable.declared.type, &variable.declared, variable.isArray,
            variable.bounds.size() / 2, !variable.isConstant};
}

bool StaticType::isSurelyObject() const
{
    return type == Type::Object && declared
           && isAmong(declared->key, "object range worksheet workbook shape collection dictionary");
}

static bool isComparison(const Expression &expression)
{
    return expression.kind == Node::Binary && isComparison(expression.operation);
}

void ExpressionChecker::noteSlip(Text sentence, const std::string &name) const
{
    if (m_procedure)
        m_procedure->noteSlip({place, sentence, name});
}

StaticType ExpressionChecker::valueOf(const Expression &expression)
{
    const Procedure *callee = expression.kind == Node::Call ? expression.procedure : nullptr;
    if (callee && callee->word == "sub")
        refuse(Text::tr("Expected Function or variable: %1 is a Sub, which has no value.")(
            callee->name));
    if (callee && callee->word == "function" && callee->hasKnownTypes && !callee->failure
        && !callee->namesItsResult)
        noteSlip(Text::tr("The code uses the result of %1 on %2, but %1 never sets one. It needs "
                          "a line that begins with %1 =."),
                 callee->name);
    if (isComparison(expression) && isComparison(expression.operands[0]))
        noteSlip(Text::tr(
            "On %2, there are two comparisons in a row, as in `a = b = c`. VBA then compares the "
            "True or False of the first with `c`. Write `a = b And b = c` instead."));
    return typeOf(expression);
}

StaticType ExpressionChecker::typeOf(const Expression &expression)
{
    const Operands operands = expression.operands;
    switch (expression.kind) {
    case Node::Literal:
        return {expression.value.isVariant || expression.value.isMissing() ? Type::Variant
                                                                           : expression.value.type};
    case Node::Unary:
    case Node::Binary:
        for (const Expression &operand : operands) {
            if (expression.operation != Operator::Is)
                requirePlain(operand);
            else if (const StaticType side = valueOf(operand);
                     side.isSimple() || side.isAggregate())
                refuse(Text::tr("Type mismatch: Is compares objects. Use = for anything else.")());
        }
        return {};
    case Node::Brackets: {
        StaticType inner = valueOf(operands[0]);
        inner.isVariable = false;
        return inner.type == Type::Object && !inner.isArray ? StaticType() : inner;
    }
    case Node::With:
        return withTypes[expression.slot];
    case Node::Variable:
        if (const Type type = expression.variable->declared.type;
            expression.suffix != Type::Variant && expression.suffix != type
            && !expression.variable->isConstant)
            refuse(Text::tr("Type-declaration character does not match declared data type: leave "
                            "out the sign after %1.")(expression.name));
        return itemOf(StaticType::of(*expression.variable), expression, operands);
    case Node::Index:
        return itemOf(valueOf(operands[0]), expression, operands.subspan(1));
    case Node::Member:
        return memberOf(expression);
    case Node::Call:
        return resultOf(expression);
    case Node::Builtin:
    case Node::Unsupported:
        checkLibraryCall(expression);
        return {};
    default:
        checkLooseArguments(operands);
        return {};
    }
}

void ExpressionChecker::requirePlain(const Expression &expression)
{
    if (const StaticType type = valueOf(expression); type.isAggregate() && !type.isBytes())
        refuse(Text::tr("Type mismatch: this line needs one value, but is given a whole array or "
                        "Type.")(),
               TypeMismatch);
}

void ExpressionChecker::requireConstant(const Expression &expression)
{
    const Node kind = expression.kind;
    // MS-VBAL 5.6.16.1 allows these few functions.
    const bool isAllowed =
        kind == Node::Variable
            ? expression.variable->isConstant
            : kind <= Node::Brackets || (kind == Node::Unsupported && expression.operands.empty())
                  || isAmong(expression.key, "abs cbool cbyte ccur cdate cdbl cint clng clnglng "
                                             "clngptr csng cstr cvar fix int len lenb sgn");
    if (!isAllowed && kind == Node::Variable)
        refuse(Text::tr("Constant expression required: %1 is a variable. ReDim can size an array "
                        "by a variable.")(expression.name));
    if (!isAllowed)
        refuse(Text::tr("Constant expression required: %1 has no value until the code runs. Use "
                        "a variable instead.")(expression.name));
    for (const Expression &operand : expression.operands) {
        if (!isAmong(expression.key, "len lenb"))
            requireConstant(operand);
    }
}

void ExpressionChecker::requireAssignable(const StaticType &target, const StaticType &value) const
{
    if (value.isRecord() && target.type == Type::Variant)
        refuse(Text::tr("Only user-defined types defined in public object modules can be coerced "
                        "to a Variant: a %1 can be kept only in a variable or an array of that "
                        "Type.")(value.declared->record->name));
    if (target.isRecord() || value.isRecord()) {
        if (target.isRecord() && value.isRecord() && target.isArray == value.isArray
            && target.declared->record == value.declared->record)
            return;
    } else if (!(target.isSimple() && value.isArray && !value.isBytes())
               && !(target.isArray && value.isSimple() && !target.isBytes())) {
        return;
    }
    refuse(Text::tr("Type mismatch: the value is of another kind than what is to hold it.")(),
           TypeMismatch);
}

StaticType ExpressionChecker::itemOf(StaticType array, const Expression &access, Operands indexes)
{
    if (indexes.empty())
        return array;
    checkLooseArguments(indexes);
    if (array.isSimple() || (array.isRecord() && !array.isArray))
        refuse(Text::tr("Expected array: %1 holds one value, so it takes no index.")(
            access.kind == Node::Index ? access.operands[0].name : access.name));
    if (!array.isArray)
        return {};
    if (array.rank > 0 && array.rank != indexes.size())
        refuse(Text::tr("Wrong number of dimensions: %1 is declared with %2, and used here with "
                        "%3.")(access.name, static_cast<int>(array.rank), std::ssize(indexes)),
               BadSubscript);
    return {array.type, array.declared, false, 0, array.isVariable};
}

StaticType ExpressionChecker::memberOf(const Expression &member)
{
    const StaticType owner = valueOf(member.operands[0]);
    const Operands arguments = Operands(member.operands).subspan(1);
    if (owner.isSimple() || owner.isArray)
        refuse(Text::tr("Invalid qualifier: what stands before .%1 is no object, so it takes no "
                        "dot.")(member.name));
    if (owner.isRecord()) {
        const RecordType &record = *owner.declared->record;
        const auto field = std::ranges::find(record.fields, member.key, &Variable::key);
        if (field == record.fields.end())
            throw missingMemberError(place, record.name, member.name);
        StaticType type = StaticType::of(*field);
        type.isVariable = owner.isVariable;
        return itemOf(type, member, arguments);
    }
    // A Range and the Application take any name, and complain only when the line runs.
    const std::string ownerKey =
        owner.type == Type::Object && owner.declared ? owner.declared->key : "";
    if ((ownerKey == "collection" && !isAmong(member.key, "add count item remove range"))
        || (ownerKey == "worksheet" && !isMemberOfWorksheet(member.key)))
        throw missingMemberError(place, owner.declared->name, member.name);
    checkLooseArguments(arguments);
    return {};
}

StaticType ExpressionChecker::resultOf(const Expression &call)
{
    const Procedure &callee = *call.procedure;
    if (!callee.hasKnownTypes || (callee.word == "property" && !callee.isFunction)) {
        for (const Expression &argument : call.operands)
            valueOf(argument);
        return {};
    }
    StaticType result;
    if (callee.isFunction) {
        result = StaticType::of(callee.variables[callee.parameterCount]);
        result.isVariable = false;
    }
    // The brackets after a function without parameters index what it gives.
    if (callee.isFunction && callee.parameterCount == 0 && !result.isSimple())
        return itemOf(result, call, call.operands);
    checkArguments(callee, call.operands);
    return result;
}

void ExpressionChecker::refuseCount(std::string_view name, bool isTooMany) const
{
    if (isTooMany)
        refuse(Text::tr("Wrong number of arguments: %1 is given more than it takes.")(name),
               WrongArguments);
    refuse(Text::tr("Argument not optional: %1 is given fewer than it needs.")(name),
           MissingArgument);
}

void ExpressionChecker::checkArguments(const Procedure &callee, Operands arguments)
{
    const auto first = callee.variables.begin();
    const auto end = first + static_cast<std::ptrdiff_t>(callee.parameterCount);
    std::set<const Variable *> given;
    for (std::ptrdiff_t index = 0; index < std::ssize(arguments); ++index) {
        const Expression &argument = arguments[index];
        if (argument.label.empty() && index > 0 && !arguments[index - 1].label.empty())
            refuse(
                Text::tr("Expected named parameter: after one argument with :=, all need it.")());
        const auto parameter = argument.label.empty()
                                   ? first + std::min(index, end - first)
                                   : std::ranges::find(first, end, argument.label, &Variable::key);
        if (parameter == end && argument.label.empty())
            refuseCount(callee.name, true);
        if (parameter == end || given.contains(&*parameter))
            refuse(Text::tr("Named argument not found: %1 has no parameter %2 left to fill.")(
                callee.name, argument.label));
        if (parameter->isParamArray)
            return checkLooseArguments(arguments.subspan(index));
        if (!argument.value.isMissing()) {
            given.insert(&*parameter);
            checkArgument(*parameter, argument);
        } else if (!parameter->isOptional) {
            refuseCount(callee.name, false);
        }
    }
    if (std::any_of(first, end, [&](const Variable &parameter) {
            return !parameter.isOptional && !parameter.isParamArray && !given.contains(&parameter);
        }))
        refuseCount(callee.name, false);
}

void ExpressionChecker::checkArgument(const Variable &parameter, const Expression &argument)
{
    const StaticType wanted = StaticType::of(parameter);
    const StaticType given = valueOf(argument);
    // LongPtr is a Long in some Excels, and a LongLong in others.
    const auto isUnsure = [](const StaticType &side) {
        return (side.declared && side.declared->key == "longptr")
               || (side.type == Type::Object && !side.isSurelyObject());
    };
    const bool isSameType = wanted.type == given.type || isUnsure(wanted) || isUnsure(given);
    if (wanted.isArray && (!given.isArray || !isSameType))
        refuse(Text::tr(
            "Type mismatch: array or user-defined type expected. The parameter %1 "
            "needs a variable that is declared as an array of the same type.")(parameter.name));
    if (!parameter.isByValue && given.isVariable && wanted.type != Type::Variant
        && (!isSameType || wanted.isArray != given.isArray))
        refuse(Text::tr("ByRef argument type mismatch: %1 must be declared with the same type as "
                        "the parameter %2, or be passed ByVal.")(argument.name, parameter.name));
    if (wanted.isSurelyObject() && given.isSimple())
        refuse(Text::tr("Type mismatch: the parameter %1 needs an object.")(parameter.name),
               TypeMismatch);
    if (!isUnsure(wanted) && !isUnsure(given))
        requireAssignable(wanted, given);
}

void ExpressionChecker::checkLibraryCall(const Expression &call)
{
    const std::optional<Limits> allowed = argumentsOfFunction(call.key);
    const int count = static_cast<int>(call.operands.size());
    // A statement such as Input is known to us only by its word.
    const bool isSure = call.kind == Node::Builtin || call.hasBrackets;
    if (allowed && isSure && !allowed->contains(count) && (count > 0 || !isInForm()))
        refuseCount(call.name, count > allowed->most);
    if (count > 0 && isAmong(call.key, "lbound ubound") && valueOf(call.operands[0]).isSimple())
        refuse(Text::tr("Expected array: %1 holds one value, so it has no bounds.")(
            call.operands[0].name));

    const bool takesRecords =
        call.kind == Node::Unsupported || isAmong(call.key, "lbound ubound len isarray");
    for (const Expression &argument : call.operands)
        takesRecords ? void(valueOf(argument)) : requireAssignable({}, valueOf(argument));
}

void ExpressionChecker::checkLooseArguments(Operands arguments)
{
    for (const Expression &argument : arguments)
        requireAssignable({}, valueOf(argument));
}

} // namespace combosheet::vba
