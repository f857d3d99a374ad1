#include "core/debug/condition_names.h"

#include "core/debug/condition_parser.h"
#include "core/engine/phase.h"
#include "core/engine/swaps.h"

namespace combosheet {
namespace {

constexpr std::pair<std::string_view, Quantity> Quantities[] = {
    {"combos", Quantity::Combos}, {"chains", Quantity::Chains},   {"erased", Quantity::Erased},
    {"score", Quantity::Score},   {"largest", Quantity::Largest}, {"wrong", Quantity::Wrong},
    {"swaps", Quantity::Swaps},   {"wave", Quantity::Wave}};

/// The window's words for the same, in both of its languages.
constexpr std::pair<std::string_view, Quantity> ShownQuantities[] = {
    {"waves", Quantity::Chains},   {"chain", Quantity::Chains},    {"orbs", Quantity::Erased},
    {"cleared", Quantity::Erased}, {"コンボ", Quantity::Combos},   {"コンボ数", Quantity::Combos},
    {"連鎖", Quantity::Chains},    {"連鎖数", Quantity::Chains},   {"ウェーブ数", Quantity::Chains},
    {"消去", Quantity::Erased},    {"消えた数", Quantity::Erased}, {"得点", Quantity::Score},
    {"入れ替え", Quantity::Swaps}};

std::optional<Orb> orbCalled(std::string_view name, const Game &game)
{
    for (const OrbKind &kind : game.orbs) {
        if (kind.isCalled(name) || isSameKey(name, {&kind.letter, 1}))
            return kind.orb;
    }
    return std::nullopt;
}

bool isLatinLetter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

bool isPartOfName(char byte)
{
    return isLatinLetter(byte) || (byte >= '0' && byte <= '9') || byte == '_' || (byte & 0x80) != 0;
}

/// Removes the first word from the text, and what comes before it.
std::string_view takeWord(std::string_view &text)
{
    constexpr std::string_view WideSpace = "\u3000";
    while (!text.empty() && (!isPartOfName(text.front()) || text.starts_with(WideSpace)))
        text.remove_prefix(text.starts_with(WideSpace) ? WideSpace.size() : 1);
    std::size_t length = 0;
    while (length < text.size() && isPartOfName(text[length])
           && !text.substr(length).starts_with(WideSpace))
        ++length;
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

} // namespace

ConditionNames::ConditionNames(const Rules &rules, const UserSource &userSource)
    : m_rules(rules), m_source(userSource)
{
    // Of every method, so that a condition stays valid when another is chosen.
    for (const Phase *phase : allPhases()) {
        m_lists.push_back(phase->list);
        for (const Method &method :
             phase->methods ? std::span(*phase->methods) : std::span<const Method>()) {
            m_lists.push_back(method.list);
            std::ranges::copy(method.userVariables, std::back_inserter(m_variables));
        }
    }
    std::erase(m_lists, nullptr);

    std::string_view text = userSource.text;
    for (auto word = takeWord(text); !word.empty(); word = takeWord(text))
        m_userWords.insert(word);
}

Condition::Operand ConditionNames::ourMeaningOf(std::string_view word, Condition::Scope scope) const
{
    if (word == "ウェーブ") // Japanese has no plural to tell "wave" from "waves".
        return scope == Condition::Scope::Find ? Quantity::Chains : Quantity::Wave;
    if (const auto quantity = lookUp(Quantities, word))
        return *quantity;
    if (const auto quantity = lookUp(ShownQuantities, word))
        return *quantity;
    if (const auto orb = orbCalled(word, *m_rules.game))
        return *orb;
    if (const auto address = addressNamed(m_rules, word))
        return *address;
    if (const Variable *variable = findByKey(m_variables, word))
        return variable;
    if (const List *list = findByKey(m_lists, word))
        return list;
    if (const Layer *layer = layerCalled(word))
        return layer;
    return {};
}

const Layer *ConditionNames::layerCalled(std::string_view word) const
{
    return findByKey(m_rules.game->layers, word);
}

std::string ConditionNames::listOfOurs(Condition::Scope scope) const
{
    std::string names = "combos, waves, chains, orbs, erased, largest, wrong";
    if (hasScore(m_rules))
        names += ", score";
    if (hasSwaps(*m_rules.game))
        names += ", swaps";
    if (scope != Condition::Scope::Find)
        names += ", wave, " + keysOf(m_variables) + ", " + keysOf(m_lists);
    return names;
}

std::vector<std::string> ConditionNames::userSpellingsOf(std::string_view word) const
{
    std::vector<std::string> spellings;
    for (const std::string_view used : m_userWords) {
        const std::string narrow = narrowedText(used);
        if (m_source.ignoresCase ? isSameKey(narrow, word) : narrow == word)
            spellings.emplace_back(used);
    }
    return spellings;
}

} // namespace combosheet
