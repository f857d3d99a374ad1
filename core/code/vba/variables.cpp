// How variables start, and what they accept.
#include "core/code/vba/conversion.h"
#include "core/code/vba/interpreter.h"

namespace combosheet::vba {
namespace {

Type typeOf(const DeclaredType *declared)
{
    return declared ? declared->type : Type::Variant;
}

/// Keeps the record's own memory, which a With block or a ByRef parameter may point into.
void overwriteRecord(Aggregate &target, Aggregate &copy)
{
    for (std::size_t index = 0; index < target.items.size(); ++index) {
        Value &field = target.items[index];
        if (field.type == Type::Record)
            overwriteRecord(field.as<Aggregate>(), copy.items[index].as<Aggregate>());
        else
            field = std::move(copy.items[index]);
    }
}

void storeRecord(const Reference &reference, const Value &value)
{
    if (value.type != Type::Record || value.as<Aggregate>().record != reference.declared->record)
        fail(TypeMismatch);
    const Value copy = detached(value);
    if (reference.value->type == Type::Record)
        overwriteRecord(reference.value->as<Aggregate>(), copy.as<Aggregate>());
    else
        *reference.value = copy;
}

void storeObject(const Reference &reference, const Value &value)
{
    const Type type = typeOf(reference.declared);
    if (type != Type::Object && type != Type::Variant)
        fail(ObjectRequired);
    if (type == Type::Object && value.body
        && isAmong(reference.declared->key, "range worksheet collection dictionary")
        && lowered(typeNameOf(value)) != reference.declared->key)
        fail(TypeMismatch);
    *reference.value = value;
}

/// ReDim Preserve may move only the upper bound of the last dimension.
bool canPreserve(std::vector<Bounds> before, const std::vector<Bounds> &after)
{
    if (before.empty())
        return true;
    before.back().upper = after.back().upper;
    return before == after;
}

} // namespace

Reference Interpreter::referenceTo(const Variable &variable)
{
    if (!variable.isStatic)
        return m_frame->locals[variable.slot].reference;
    StaticVariable &kept = m_statics[variable.slot];
    if (!kept.variable)
        prepareStatic(variable);
    return {&kept.value, &variable.declared, variable.isArray, {}};
}

/// At its first use, so that constants may come in any order, and unused ones cost nothing.
void Interpreter::prepareStatic(const Variable &variable)
{
    m_statics[variable.slot] = {initialValue(variable), &variable};
    if (m_isRecording)
        report(variable);
}

/// A variable declared `As New` gets its object when it is used.
void Interpreter::createIfNew(const Reference &reference)
{
    if (reference.value->type == Type::Object && !reference.value->body && reference.declared
        && reference.declared->isNew)
        *reference.value = m_environment->containers.create(reference.declared->key);
}

Value Interpreter::initialValue(const Variable &variable)
{
    const Nesting nesting(m_nesting, DeclarationWeight);
    if (variable.isArray) {
        Value array = blankArray(&variable.declared, evaluateBounds(variable.bounds));
        arrayIn(array).isFixed = !variable.bounds.empty();
        return array;
    }
    Value value = blankValue(&variable.declared);
    if (variable.initial) {
        const Value given = evaluate(*variable.initial);
        if (variable.isConstant && variable.declared.type == Type::Variant)
            return given;
        store({&value, &variable.declared}, given, given.type == Type::Object);
    }
    return value;
}

Value Interpreter::blankValue(const DeclaredType *declared)
{
    const Type type = typeOf(declared);
    if (type == Type::Variant)
        return asVariant({});
    if (type == Type::Single || type == Type::Double || type == Type::Date)
        return realValue(0, type);
    Value value = valueOfType(type);
    if (declared->length)
        store({&value, declared}, {}, false);
    if (type == Type::Record) {
        const std::vector<Variable> &fields = declared->record->fields;
        const auto record = std::make_shared<Aggregate>(std::vector<Bounds>(), fields.size());
        record->record = declared->record;
        for (std::size_t index = 0; index < fields.size(); ++index)
            record->items[index] = initialValue(fields[index]);
        value.body = record;
    }
    return value;
}

Value Interpreter::blankArray(const DeclaredType *itemType, std::vector<Bounds> bounds)
{
    Value array = arrayValue(std::move(bounds));
    Aggregate &body = arrayIn(array);
    body.itemType = itemType;
    if (!body.items.empty()) {
        const Value blank = blankValue(itemType);
        for (Value &item : body.items)
            item = detached(blank, 1);
    }
    return array;
}

std::vector<Bounds> Interpreter::evaluateBounds(Operands operands)
{
    std::vector<Bounds> bounds;
    for (std::size_t at = 0; at < operands.size(); at += 2) {
        bounds.push_back(
            {toLong(evaluatePlain(operands[at])), toLong(evaluatePlain(operands[at + 1]))});
        if (bounds.back().upper < bounds.back().lower)
            fail(BadSubscript);
    }
    return bounds;
}

void Interpreter::store(const Reference &reference, const Value &value, bool isSet)
{
    const Type type = typeOf(reference.declared);
    requireUnlocked(*reference.value);
    if (reference.isArray) {
        storeArray(reference, plain(value));
    } else if (isSet) {
        storeObject(reference, value);
    } else if (type == Type::Variant) {
        *reference.value = asVariant(detached(value));
    } else if (type == Type::Record) {
        storeRecord(reference, value);
    } else if (type == Type::Object) {
        objectIn(*reference.value).set({}, {}, value);
    } else if (reference.declared->length) {
        std::u16string text = toText(value);
        text.resize(static_cast<std::size_t>(
                        std::clamp(toLong(evaluate(*reference.declared->length)), 1LL, 65535LL)),
                    ' ');
        *reference.value = textValue(std::move(text));
    } else {
        *reference.value = converted(value, type);
    }
}

void Interpreter::requireUnlocked(const Value &value) const
{
    if (value.type != Type::Array || !arrayIn(value).wasLoopedOver)
        return;
    for (const Frame *frame = m_frame; frame; frame = frame->caller) {
        if (std::ranges::any_of(frame->blocks, [&](const Block &loop) {
                return loop.held.body == value.body && frame->current >= loop.first
                       && frame->current < loop.end;
            }))
            fail(FixedArray, Text::tr("This array is temporarily locked: a For Each is going "
                                      "through it, so it cannot be replaced or resized.")());
    }
}

void Interpreter::storeArray(const Reference &reference, const Value &value)
{
    if (reference.value->type == Type::Array && arrayIn(*reference.value).isFixed)
        fail(FixedArray);
    if (typeOf(arrayIn(value).itemType) != typeOf(reference.declared))
        fail(TypeMismatch);
    *reference.value = detached(value);
}

void Interpreter::resizeArray(const Statement &statement)
{
    std::vector<Bounds> bounds = evaluateBounds(Operands(statement.operands).subspan(1));
    Value temporary;
    std::string name;
    const Reference place = locate(statement.operands[0], temporary, &name);
    if (bounds.empty() || (!place.isArray && typeOf(place.declared) != Type::Variant))
        fail(TypeMismatch);
    const Value before = *place.value;
    requireUnlocked(before);
    const Aggregate *old = before.type == Type::Array ? &arrayIn(before) : nullptr;
    if (old && old->isFixed)
        fail(FixedArray);
    const bool preserves = old && statement.preserves;
    if (preserves && !canPreserve(old->bounds, bounds))
        fail(BadSubscript);

    const DeclaredType *itemType = place.isArray ? place.declared
                                   : preserves   ? old->itemType
                                                 : statement.itemType.get();
    *place.value = blankArray(itemType, std::move(bounds));
    if (preserves) {
        std::vector<Value> &items = arrayIn(*place.value).items;
        std::copy_n(old->items.begin(), std::min(items.size(), old->items.size()), items.begin());
    }
    if (m_isRecording)
        reportAssignment(statement.operands[0], name, *place.value);
}

void Interpreter::eraseArray(const Expression &target)
{
    Value temporary;
    std::string name;
    const Reference place = locate(target, temporary, &name);
    const Aggregate &old = arrayIn(*place.value);
    const bool isFixed = old.isFixed;
    if (!isFixed)
        requireUnlocked(*place.value);
    *place.value = blankArray(old.itemType, isFixed ? old.bounds : std::vector<Bounds>());
    arrayIn(*place.value).isFixed = isFixed;
    if (m_isRecording)
        reportAssignment(target, name, *place.value);
}

} // namespace combosheet::vba
