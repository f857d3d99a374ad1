#include "core/debug/condition.h"

#include "core/debug/condition_evaluator.h"
#include "core/debug/condition_parser.h"

#include <cmath>

namespace combosheet {

namespace {

using Node = Condition::Node;
using Relation = Condition::Relation;

constexpr long long NotPlain = std::numeric_limits<long long>::min();

/// Find judges millions of boards, nearly always by such numbers, which need no Evaluator.
inline long long plainNumberOf(const Node &node, const Facts &facts)
{
    if (node.kind != Node::Kind::Plain)
        return NotPlain;
    if (const auto *number = std::get_if<long long>(&node.operand))
        return *number;
    if (const auto *quantity = std::get_if<Quantity>(&node.operand))
        return facts.amountOf(*quantity);
    if (const auto *orb = std::get_if<Orb>(&node.operand))
        return valueOf(*orb);
    if (const auto *address = std::get_if<Address>(&node.operand)) {
        if (const int value = facts.cellValue(*address); !ValueTexts::isCode(value))
            return value;
    }
    return NotPlain;
}

/// How far `excess`, the left side minus the right, must move for the relation to be as wanted.
long long gapTo(bool wanted, Relation relation, long long excess)
{
    const auto gapToAtLeast = [excess](bool isWanted, long long least) {
        return std::max(0LL, isWanted ? least - excess : excess - (least - 1));
    };
    switch (relation) {
    case Relation::Equal:
        return wanted ? std::abs(excess) : excess == 0;
    case Relation::Unequal:
        return gapTo(!wanted, Relation::Equal, excess);
    case Relation::Less:
        return gapToAtLeast(!wanted, 0);
    case Relation::AtMost:
        return gapToAtLeast(!wanted, 1);
    case Relation::Greater:
        return gapToAtLeast(wanted, 1);
    case Relation::AtLeast:
        break;
    }
    return gapToAtLeast(wanted, 0);
}

long long distanceOfValues(bool wanted, const Node &comparison, const Evaluator &evaluator)
{
    constexpr double Far = 1e9;
    const ConditionValue left = evaluator.valueOf(comparison.parts[0]);
    const ConditionValue right = evaluator.valueOf(comparison.parts[1]);
    if (evaluator.valueOf(comparison).isTrue() == wanted)
        return 0;
    if (!left.isNumber() || !right.isNumber() || left.place)
        return 1;
    const double excess = std::clamp(left.number - right.number, -Far, Far);
    return std::max(1LL, gapTo(wanted, comparison.relation, std::llround(excess)));
}

long long distanceOfComparison(bool wanted, const Node &comparison, const Evaluator &evaluator)
{
    const long long left = plainNumberOf(comparison.parts[0], evaluator.facts());
    const long long right = plainNumberOf(comparison.parts[1], evaluator.facts());
    if (left == NotPlain || right == NotPlain)
        return distanceOfValues(wanted, comparison, evaluator);
    const long long gap = gapTo(wanted, comparison.relation, left - right);
    // One colour is no nearer to another for having a neighbouring number.
    return std::holds_alternative<Address>(comparison.parts[0].operand) ? std::min(gap, 1LL) : gap;
}

long long distanceTo(bool wanted, const Node &node, const Evaluator &evaluator)
{
    if (node.kind == Node::Kind::Comparison)
        return distanceOfComparison(wanted, node, evaluator);
    if (node.kind == Node::Kind::Not)
        return distanceTo(!wanted, node.parts.front(), evaluator);
    if (node.kind != Node::Kind::And && node.kind != Node::Kind::Or)
        return evaluator.valueOf(node).isTrue() != wanted;

    const bool needsEveryPart = (node.kind == Node::Kind::And) == wanted;
    long long distance = needsEveryPart ? 0 : std::numeric_limits<long long>::max();
    for (const Node &part : node.parts) {
        const long long gap = distanceTo(wanted, part, evaluator);
        distance = needsEveryPart ? distance + gap : std::min(distance, gap);
    }
    return distance;
}

bool isMentioned(const Condition::Operand &operand, const Node &node)
{
    return node.operand == operand || std::ranges::any_of(node.parts, [&](const Node &part) {
               return isMentioned(operand, part);
           });
}

} // namespace

long long Facts::amountOf(Quantity quantity) const
{
    switch (quantity) {
    case Quantity::Combos:
        return totals().combos;
    case Quantity::Chains:
        return totals().chains;
    case Quantity::Erased:
        return totals().erased;
    case Quantity::Score:
        return totals().score;
    case Quantity::Largest:
        return totals().largest;
    case Quantity::Wrong:
        return isGroupedWrongly();
    case Quantity::Swaps:
        return swaps();
    case Quantity::Wave:
        break;
    }
    return wave();
}

Condition::Condition(std::string_view text, const Rules &rules, Scope scope,
                     const UserSource &userSource)
    : m_rules(rules), m_root(parseCondition(text, rules, scope, userSource))
{
}

long long Condition::distance(const Facts &facts) const
{
    return distanceTo(true, m_root, Evaluator(facts, m_rules));
}

std::string Condition::shownValue(const Facts &facts) const
{
    const ConditionValue value = Evaluator(facts, m_rules).valueOf(m_root);
    if (value.isMissing())
        throw Error(value.whyMissing(value.shown));
    return value.address.empty() ? value.shown : value.address;
}

bool Condition::mentions(const Operand &operand) const
{
    return isMentioned(operand, m_root);
}

} // namespace combosheet
