#pragma once

#include "core/debug/condition.h"

#include <set>

namespace combosheet {

/// What a word of a condition may stand for: something of ours, or a name in the user's code.
class ConditionNames
{
public:
    ConditionNames(const Rules &rules, const UserSource &userSource);

    /// The empty operand if it is none of ours.
    Condition::Operand ourMeaningOf(std::string_view word, Condition::Scope scope) const;
    /// Null if the game has none of that name.
    const Layer *layerCalled(std::string_view word) const;
    /// "combos, chains, ...", for a message.
    std::string listOfOurs(Condition::Scope scope) const;

    /// Each way in which the user's code writes it. VBA takes any letter case, and Python one.
    std::vector<std::string> userSpellingsOf(std::string_view word) const;
    bool hasUserCode() const { return !m_userWords.empty(); }
    bool hasSquareBrackets() const { return m_source.hasSquareBrackets; }

private:
    const Rules &m_rules;
    const UserSource &m_source;
    std::vector<const Variable *> m_variables{CommonVariables.begin(), CommonVariables.end()};
    std::vector<const List *> m_lists;
    std::set<std::string_view> m_userWords;
};

/// In a table of words and their meanings, in any letter case.
template<typename Value, std::size_t Count>
std::optional<Value> lookUp(const std::pair<std::string_view, Value> (&words)[Count],
                            std::string_view word)
{
    for (const auto &[key, value] : words) {
        if (isSameKey(key, word))
            return value;
    }
    return std::nullopt;
}

} // namespace combosheet
