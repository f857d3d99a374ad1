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
    /// Nothing if too little was recorded to tell.
    using Order = std::optional<std::partial_ordering>;

    ConditionValue ourValueOf(const Node &node) const;
    ConditionValue valueOfName(const Node &node) const;
    /// Null if the code has no variable of that name here.
    const Variable *userVariableFor(const Node &node) const;
    ConditionValue valueOfCode(int code) const;

    ConditionValue valueAt(Address address) const;
    ConditionValue valueOnSheet(Cell cell) const;
    ConditionValue valueOfLayer(const Layer *layer, std::optional<int> row) const;

    int itemCountOf(const ConditionValue &owner) const;
    /// Counted from 0.
    ConditionValue itemAt(const ConditionValue &owner, int at, const std::string &name) const;
    ConditionValue itemOf(const ConditionValue &owner, const ConditionValue &key,
                          const std::string &name) const;
    /// Of a Type or an object, in any letter case.
    ConditionValue fieldOf(const ConditionValue &owner, const std::string &name) const;
    ConditionValue lengthOf(const ConditionValue &owner, const std::string &name) const;
    Order orderOf(const ConditionValue &left, const ConditionValue &right) const;
    Order orderOfUnsorted(const ConditionValue &left, const ConditionValue &right) const;

    ConditionValue comparison(const Node &node) const;
    ConditionValue member(const Node &node) const;
    ConditionValue length(const Node &node) const;
    ConditionValue cellCalledFor(const Node &node) const;
    ConditionValue logic(const Node &node) const;

    const Facts &m_facts;
    const Rules &m_rules;
};

} // namespace combosheet
