// Finds the value of an expression, or the place that it names.
#include "core/code/vba/application.h"
#include "core/code/vba/conversion.h"
#include "core/code/vba/interpreter.h"
#include "core/code/vba/known_names.h"
#include "core/code/vba/range.h"

namespace combosheet::vba {
namespace {

using Node = Expression::Kind;

/// Of a variable, a member or an index.
std::span<const Expression> argumentsOf(const Expression &access)
{
    return std::span(access.operands).subspan(access.kind == Node::Variable ? 0 : 1);
}

Member memberOf(const Expression &access)
{
    return access.kind == Node::Member ? Member{access.key, access.name} : Member();
}

/// The `Cells(r, c)` in `Cells(r, c).Value` or on its own. Otherwise null.
const Expression *cellIn(const Expression &expression)
{
    if (expression.kind == Node::Member && expression.operands.size() == 1
        && expression.operands[0].kind == Node::Cell && memberOf(expression) == "value")
        return &expression.operands[0];
    return expression.kind == Node::Cell ? &expression : nullptr;
}

Reference fieldOf(const Value &record, const Expression &member, std::string *name)
{
    auto &body = record.as<Aggregate>();
    const std::vector<Variable> &fields = body.record->fields;
    const auto field = std::ranges::find(fields, member.key, &Variable::key);
    if (field == fields.end())
        refuseUnsupported(body.record->name + '.' + member.name);
    if (name)
        *name += '.' + field->name;
    return {&body.items[field - fields.begin()], &field->declared, field->isArray, record.body};
}

} // namespace

Value Interpreter::evaluate(const Expression &expression)
{
    const Nesting nesting(m_nesting);
    switch (expression.kind) {
    case Node::Literal:
        return expression.value;
    case Node::Binary:
        return evaluateBinary(expression);
    case Node::Brackets:
        return evaluatePlain(expression.operands[0]);
    case Node::Call:
        return evaluateCall(expression);
    case Node::Builtin:
        return callBuiltin(expression);
    case Node::Variable:
    case Node::Member:
    case Node::Index:
        return evaluateAccess(expression);
    default:
        return evaluateRare(expression);
    }
}

/// Never gives an object, but its default member.
Value Interpreter::evaluatePlain(const Expression &expression)
{
    if (expression.kind == Node::Variable && expression.operands.empty()
        && !expression.variable->isStatic) {
        Value value = *m_frame->locals[expression.variable->slot].reference.value;
        value.isVariant = expression.variable->isVariant();
        if (value.type != Type::Object)
            return value;
    }
    if (const Expression *cell = cellIn(expression))
        return m_environment->sheets.active().read(evaluateCell(*cell));
    Value value = evaluate(expression);
    if (value.type == Type::Object)
        value = plain(value);
    return value;
}

Value Interpreter::evaluateBinary(const Expression &expression)
{
    const auto evaluateSide =
        expression.operation == Operator::Is ? &Interpreter::evaluate : &Interpreter::evaluatePlain;
    const Value left = (this->*evaluateSide)(expression.operands[0]);
    const Value right = (this->*evaluateSide)(expression.operands[1]);
    return applyBinary(expression.operation, left, right,
                       m_frame && m_frame->procedure.module->ignoresCase);
}

Value Interpreter::evaluateAccess(const Expression &expression)
{
    Value temporary;
    Value value = *locate(expression, temporary).value;
    // Whatever is seen through a Variant is one, such as an Integer that was passed to it ByRef.
    value.isVariant |= expression.kind == Node::Variable && expression.variable->isVariant();
    return value;
}

Value Interpreter::evaluateRare(const Expression &expression)
{
    switch (expression.kind) {
    case Node::Unary:
        return applyUnary(expression.operation, evaluatePlain(expression.operands[0]));
    case Node::With:
        return m_frame->blocks[expression.slot].held;
    case Node::Cell:
        return newObject<Range>(*m_environment, m_environment->sheets.active(),
                                Area{evaluateCell(expression)});
    case Node::New:
        return m_environment->containers.create(expression.name);
    case Node::TypeOf: {
        const Value object = evaluate(expression.operands[0]);
        return truthValue(
            object.type == Type::Object && object.body
            && (expression.key == "object" || lowered(typeNameOf(object)) == expression.key));
    }
    default:
        // A name that is not Excel's own is a form's, or a control's.
        if (m_adapter
            && (!isExcelsName(expression.key) || isAmong(expression.key, "load unload me")))
            return theStandIn(*m_environment);
        refuseUnsupported(expression.name);
    }
}

Value Interpreter::evaluateCall(const Expression &expression)
{
    const Procedure &procedure = *expression.procedure;
    if (procedure.isExternal && m_frame && windowsFunctionNamed(expression.key))
        return callBuiltin(expression);
    if (procedure.isExternal && m_frame && m_adapter)
        return wholeValue(0); // It plays a sound, or asks for a key.
    if (procedure.isExternal || !m_frame)
        refuseUnsupported(procedure.name);
    // The brackets after a function without parameters index what it gives.
    if (procedure.isFunction && procedure.parameterCount == 0 && !expression.operands.empty())
        return indexResult(expression);
    return call(procedure, expression.operands);
}

Value Interpreter::indexResult(const Expression &expression)
{
    const Value result = call(*expression.procedure, {});
    if (result.type != Type::Array && result.type != Type::Object)
        fail(WrongArguments);
    return indexed(result, evaluateArguments(expression.operands));
}

Value Interpreter::callBuiltin(const Expression &expression)
{
    const Module *module = m_frame ? m_frame->procedure.module : nullptr;
    const Builtin *builtin =
        expression.builtin ? expression.builtin : windowsFunctionNamed(expression.key);
    return builtin->call({evaluateArguments(expression.operands), *m_environment,
                          module ? module->arrayBase : 0, module && module->ignoresCase},
                         expression.suffix == Type::String);
}

Value Interpreter::getMember(Value object, const Expression &expression)
{
    const Container *watched = m_isRecording && m_frame ? Container::in(object) : nullptr;
    const std::size_t sizeBefore = watched ? watched->size() : 0;
    Value result =
        objectIn(object).get(memberOf(expression), evaluateArguments(argumentsOf(expression)));
    if (watched && watched->size() != sizeBefore)
        reportContainerChange(expression, Mention::Items);
    return result;
}

Arguments Interpreter::evaluateArguments(Operands operands)
{
    const Nesting nesting(m_nesting);
    Arguments arguments;
    arguments.values.reserve(operands.size());
    for (const Expression &operand : operands) {
        if (operand.label.empty())
            arguments.values.push_back(evaluate(operand));
        else
            arguments.named.emplace_back(operand.label, evaluate(operand));
    }
    return arguments;
}

Cell Interpreter::evaluateCell(const Expression &expression)
{
    const Nesting nesting(m_nesting);
    const long long row = toLong(evaluatePlain(expression.operands[0]));
    const long long column = columnNumber(evaluatePlain(expression.operands[1]));
    return Area::checked(row - 1, column - 1).corner;
}

/// What names no place is evaluated into `temporary`. `name` gets words such as "queue(3).row".
Reference Interpreter::locate(const Expression &expression, Value &temporary, std::string *name)
{
    const Nesting nesting(m_nesting);
    if (expression.kind == Node::Variable || expression.kind == Node::Member
        || expression.kind == Node::Index)
        return locateWithin(locateOwner(expression, temporary, name), expression, temporary, name);
    temporary = evaluate(expression);
    return {&temporary};
}

/// What stands before the last dot or brackets.
Reference Interpreter::locateOwner(const Expression &expression, Value &temporary,
                                   std::string *name)
{
    if (expression.kind == Node::Variable && name)
        *name = expression.variable->name;
    Reference owner = expression.kind == Node::Variable
                          ? referenceTo(*expression.variable)
                          : locate(expression.operands[0], temporary, name);
    createIfNew(owner);
    return owner;
}

Reference Interpreter::locateWithin(Reference owner, const Expression &expression, Value &temporary,
                                    std::string *name)
{
    const bool isField = expression.kind == Node::Member && owner.value->type == Type::Record;
    if (isField)
        owner = fieldOf(*owner.value, expression, name);
    const bool isMember = expression.kind == Node::Member && !isField;
    if (!isMember && argumentsOf(expression).empty())
        return owner;
    if (!isMember && owner.value->type != Type::Object)
        return locateItem(*owner.value, argumentsOf(expression), name);
    temporary = getMember(*owner.value, expression);
    // An array that a container gives is a copy, so writing to its items changes nothing.
    if (temporary.body.use_count() > 1)
        temporary = detached(temporary);
    return {&temporary};
}

Reference Interpreter::locateItem(Value array, Operands indexes, std::string *name)
{
    constexpr std::size_t UsualRank = 4;
    long long usual[UsualRank] = {};
    std::vector<long long> many(indexes.size() > UsualRank ? indexes.size() : 0);
    long long *const numbers = many.empty() ? usual : many.data();

    Aggregate &body = arrayIn(array);
    for (std::size_t at = 0; at < indexes.size(); ++at) {
        numbers[at] = toLong(evaluatePlain(indexes[at]));
        if (name)
            *name += (at == 0 ? "(" : ", ") + std::to_string(numbers[at]);
    }
    if (name)
        *name += ')';
    return {&itemAt(body, numbers, indexes.size()), body.itemType, false, std::move(array.body)};
}

void Interpreter::assign(const Expression &target, const Value &value, bool isSet)
{
    if (isSet && value.type != Type::Object)
        fail(ObjectRequired);
    if (const Expression *cell = cellIn(target); cell && value.type != Type::Array && !isSet) {
        m_environment->sheets.active().write(evaluateCell(*cell), value);
    } else if (target.kind == Node::Variable || target.kind == Node::Member
               || target.kind == Node::Index) {
        assignWithin(target, value, isSet);
    } else if (target.kind == Node::Call
               && target.procedure->module->procedures.contains(target.key + '=')) {
        call(target.procedure->module->procedures.at(target.key + '='), target.operands, &value);
    } else {
        const Value object = evaluate(target);
        objectIn(object).set({}, {}, value);
    }
}

void Interpreter::assignWithin(const Expression &target, const Value &value, bool isSet)
{
    std::string name;
    std::string *const wantedName = m_isRecording ? &name : nullptr;
    Value temporary;
    Reference place = locateOwner(target, temporary, wantedName);
    const bool isField = target.kind == Node::Member && place.value->type == Type::Record;
    if (isField)
        place = fieldOf(*place.value, target, wantedName);
    const bool isMember = target.kind == Node::Member && !isField;
    const Operands indexes = argumentsOf(target);

    if (isMember || (!indexes.empty() && place.value->type == Type::Object)) {
        const Value object = *place.value;
        objectIn(object).set(isMember ? memberOf(target) : Member(), evaluateArguments(indexes),
                             value);
        if (m_isRecording && Container::in(object))
            reportContainerChange(target, Mention::Whole);
        return;
    }
    if (!indexes.empty())
        place = locateItem(*place.value, indexes, wantedName);
    store(place, value, isSet);
    const bool wentToCells = !isSet && place.value->type == Type::Object;
    if (m_isRecording && !wentToCells)
        reportAssignment(target, name, *place.value);
}

} // namespace combosheet::vba
