#include "core/debug/condition_evaluator.h"

#include "core/debug/condition_names.h"
#include "core/trace/step.h"

namespace combosheet {

using Value = ConditionValue;

static Value noValueFor(const std::string &name)
{
    return Value::missing(Text::tr("“%1” has no value here."), name);
}

Value Evaluator::valueOf(const Node &node) const
{
    switch (node.kind) {
    case Node::Kind::Plain:
        return ourValueOf(node);
    case Node::Kind::Literal:
        return Value::ofLiteral(node.text);
    case Node::Kind::Name:
        return valueOfName(node);
    case Node::Kind::Index:
        return itemOf(valueOf(node.parts[0]), valueOf(node.parts[1]), node.text);
    case Node::Kind::Member:
        return member(node);
    case Node::Kind::Length:
        return length(node.parts[0]);
    case Node::Kind::Cells:
    case Node::Kind::Range:
        return cellCalledFor(node);
    case Node::Kind::Negation:
        return calculated(Value::ofNumber(0), Condition::Operator::Subtract,
                          valueOf(node.parts[0]));
    case Node::Kind::Arithmetic: {
        Value result = valueOf(node.parts[0]);
        for (std::size_t at = 1; at < node.parts.size(); ++at)
            result = calculated(result, node.operators[at - 1], valueOf(node.parts[at]));
        return result;
    }
    case Node::Kind::Comparison:
        return comparison(node);
    default:
        return logic(node);
    }
}

Value Evaluator::comparison(const Node &node) const
{
    const Value left = valueOf(node.parts[0]);
    const Value right = valueOf(node.parts[1]);
    if (left.isMissing() || right.isMissing())
        return left.isMissing() ? left : right;
    const Order order = orderOf(left, right);
    return order ? Value::ofTruth(isAsWanted(*order, node.relation))
                 : Value::notRecorded(node.parts[right.isCutShort && !left.isCutShort].text);
}

Value Evaluator::logic(const Node &node) const
{
    const bool decisive = node.kind != Node::Kind::And;
    const bool isNot = node.kind == Node::Kind::Not;
    for (const Node &part : node.parts) {
        Value value = valueOf(part);
        if (value.isMissing())
            return value;
        if (value.isTrue() == decisive)
            return Value::ofTruth(decisive != isNot);
    }
    return Value::ofTruth(decisive == isNot);
}

Value Evaluator::ourValueOf(const Node &node) const
{
    const Condition::Operand &operand = node.operand;
    if (const auto *number = std::get_if<long long>(&operand))
        return Value::ofNumber(static_cast<double>(*number));
    if (const auto *orb = std::get_if<Orb>(&operand))
        return Value::ofNumber(combosheet::valueOf(*orb));
    if (const auto *quantity = std::get_if<Quantity>(&operand)) {
        const auto amount = static_cast<double>(m_facts.amountOf(*quantity));
        return *quantity == Quantity::Wrong ? Value::ofTruth(amount != 0) : Value::ofNumber(amount);
    }
    if (const auto *address = std::get_if<Address>(&operand)) {
        Value value = valueAt(*address);
        value.pointing = Value::Pointing::Maybe;
        return value;
    }
    if (const auto *list = std::get_if<const List *>(&operand))
        return Value::ofNumber(static_cast<double>(m_facts.sheet()[**list].size()));
    if (const auto *layer = std::get_if<const Layer *>(&operand))
        return valueOfLayer(*layer, std::nullopt);

    const auto *variable = std::get_if<const Variable *>(&operand);
    const int number = variable ? m_facts.sheet()[**variable] : Unset;
    if (number == Unset)
        return noValueFor(node.text);
    Value value = Value::ofNumber(number);
    if ((*variable)->meaning == Meaning::Cell) {
        value.cellInLayer = unpacked(number);
        value.place = sheetCell(m_rules, {&BoardLayer, value.cellInLayer});
        value.pointing = Value::Pointing::OnAnyLayer;
    }
    value.shown = describe({(*variable)->meaning, number}, m_rules);
    return value;
}

// The user's name wins in their code, and ours in a built-in phase.
Value Evaluator::valueOfName(const Node &node) const
{
    const bool isOursToo = node.operand != Condition::Operand();
    if (const Variable *variable = userVariableFor(node);
        variable && (m_facts.callDepth() || !isOursToo))
        return valueOfCode(m_facts.sheet()[*variable]);
    if (const std::optional<Cell> cell = sheetCellNamed(node.text); cell && !isOursToo) {
        if (Value scratch = valueOnSheet(*cell); !scratch.isBlank)
            return scratch;
    }
    // Python's `count` is a layer, and a variable of ours has no value in the user's phase.
    Value ours = ourValueOf(node);
    const Layer *layer = findByKey(m_rules.game->layers, node.text);
    return ours.isMissing() && layer && m_facts.callDepth() ? valueOfLayer(layer, std::nullopt)
                                                            : ours;
}

const Variable *Evaluator::userVariableFor(const Node &node) const
{
    if (node.spellings.empty())
        return nullptr;
    for (const int depth : {m_facts.callDepth().value_or(Variable::NoCall), Variable::NoCall}) {
        for (const auto &[variable, value] : m_facts.sheet().userVariablesAt(depth)) {
            const Variable::Kind kind = variable->kind;
            if ((kind == Variable::Kind::Local || kind == Variable::Kind::OfModule
                 || kind == Variable::Kind::Constant)
                && std::ranges::count(node.spellings, variable->key) > 0)
                return variable;
        }
    }
    return nullptr;
}

Value Evaluator::valueAt(Address address) const
{
    const int stored = m_facts.cellValue(address);
    Value value = valueOfCode(stored);
    if (value.kind == Value::Kind::Words)
        value.shown = '"' + value.shown + '"';
    value.isBlank = stored == 0;
    value.place = sheetCell(m_rules, address);
    value.cellInLayer = address.cell;
    return value;
}

Value Evaluator::valueOnSheet(Cell cell) const
{
    if (const std::optional<Address> address = addressAt(m_rules, cell))
        return valueAt(*address);
    Value value = Value::ofNumber(0);
    value.isBlank = true;
    const std::string name = nameOnSheet(cell);
    for (const auto &[variable, number] : m_facts.sheet().userVariablesAt(Variable::NoCall)) {
        if (variable->kind == Variable::Kind::Scratch && variable->key == name)
            value = valueOfCode(number);
    }
    value.place = cell;
    return value;
}

Value Evaluator::valueOfLayer(const Layer *layer, std::optional<int> row) const
{
    Value value{.kind = Value::Kind::Layer, .layer = layer, .row = row};
    const Size size = m_rules.size;
    value.shown = !row ? rangeOf(m_rules, layer)
                       : nameOf(m_rules, {layer, {*row, 0}}) + ':'
                             + nameOf(m_rules, {layer, {*row, size.columns - 1}});
    return value;
}

Value Evaluator::member(const Node &node) const
{
    Value owner = valueOf(node.parts[0]);
    if (owner.isMissing())
        return owner;
    if (owner.place && isSameKey(node.text, "Value"))
        return valueOnSheet(*owner.place);
    if (owner.place && isSameKey(node.text, "Row"))
        return Value::ofNumber(owner.place->row + 1);
    if (owner.place && isSameKey(node.text, "Column"))
        return Value::ofNumber(owner.place->column + 1);
    if (owner.container && owner.container->kind != UserValue::Kind::Fields
        && isSameKey(node.text, "Count"))
        return lengthOf(owner, node.parts[0].text);
    return fieldOf(owner, node.text);
}

Value Evaluator::length(const Node &node) const
{
    Value owner = valueOf(node);
    // The name of one of our lists already stands for its length.
    if (owner.isMissing()
        || (owner.isNumber() && std::holds_alternative<const List *>(node.operand)))
        return owner;
    return lengthOf(owner, node.text);
}

Value Evaluator::cellCalledFor(const Node &node) const
{
    if (const Variable *array = userVariableFor(node)) {
        Value value = valueOfCode(m_facts.sheet()[*array]);
        for (const Node &index : node.parts)
            value = itemOf(value, valueOf(index), node.text);
        return value;
    }
    const Value first = valueOf(node.parts.front());
    const Value last = valueOf(node.parts.back());
    if (first.isMissing() || last.isMissing())
        return first.isMissing() ? first : last;

    std::optional<Cell> cell;
    if (node.kind == Node::Kind::Range && first.kind == Value::Kind::Words)
        cell = sheetCellNamed(first.text);
    else if (node.kind == Node::Kind::Cells && first.whole() > 0 && last.whole() > 0)
        cell = Cell{*first.whole() - 1, *last.whole() - 1};
    if (!cell)
        return Value::missing(Text::tr("The sheet has no such cell. Rows and columns start at 1."),
                              node.text);
    return valueOnSheet(*cell);
}

} // namespace combosheet
