#pragma once

#include "core/debug/condition_value.h"

namespace combosheet {

/// Works out the parts of a condition from the facts. It never throws: what has no value says why.
class Evaluator
{
public:
    using Node = Condition::Node;

    Evaluator(const Facts &facts, const Rules &rules) : m_facts(facts), m_rules(rules) {}

    const Facts &facts() const { return m_facts; }
    ConditionValue valueOf(const Node &node) const;

private:
    ConditionValue ourValueOf(const Node &node) const;
    ConditionValue valueOfName(const Node &node) const;
    /// Null if the code has no variable of that name here.
    const Variable *userVariableFor(const Node &node) const;
    ConditionValue userValueOf(const Variable &variable) const;
    ConditionValue valueInWords(std::string words) const;

    ConditionValue valueAt(Address address) const;
    ConditionValue valueOnSheet(Cell cell) const;
    ConditionValue valueOfLayer(const Layer *layer, std::optional<int> row) const;

    ConditionValue item(const ConditionValue &owner, const Node &index, const Node &named) const;
    ConditionValue member(const Node &node) const;
    ConditionValue length(const Node &node) const;
    ConditionValue cellCalledFor(const Node &node) const;
    ConditionValue logic(const Node &node) const;

    const Facts &m_facts;
    const Rules &m_rules;
};

} // namespace combosheet
