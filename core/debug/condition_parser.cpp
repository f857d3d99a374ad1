#include "core/debug/condition_parser.h"

#include "core/debug/condition_names.h"
#include "core/engine/swaps.h"

namespace combosheet {

namespace {

using Node = Condition::Node;
using Operand = Condition::Operand;
using Operator = Condition::Operator;
using Relation = Condition::Relation;
using Scope = Condition::Scope;

constexpr std::pair<std::string_view, Relation> Relations[] = {
    {"==", Relation::Equal},   {"=", Relation::Equal},   {"!=", Relation::Unequal},
    {"<>", Relation::Unequal}, {"<", Relation::Less},    {"<=", Relation::AtMost},
    {">", Relation::Greater},  {">=", Relation::AtLeast}};

/// Each binds as tightly as in the language that it comes from.
struct Binding
{
    Operator operation;
    int tightness;
};
constexpr int Tightest = 3;
constexpr std::pair<std::string_view, Binding> Operators[] = {
    {"+", {Operator::Add, 0}},      {"-", {Operator::Subtract, 0}},
    {"Mod", {Operator::Mod, 1}},    {"\\", {Operator::Quotient, 2}},
    {"*", {Operator::Multiply, 3}}, {"/", {Operator::Divide, 3}},
    {"//", {Operator::Floor, 3}},   {"%", {Operator::FloorRemainder, 3}}};

constexpr std::pair<std::string_view, Node::Kind> Functions[] = {
    {"len", Node::Kind::Length}, {"Cells", Node::Kind::Cells}, {"Range", Node::Kind::Range}};

constexpr std::string_view WordLiterals[] = {"True", "False", "None", "Nothing"};
constexpr std::string_view Members[] = {"Value", "Row", "Column", "Count"};

Node around(Node::Kind kind, Node part)
{
    Node node{.kind = kind, .text = part.text};
    node.parts.push_back(std::move(part));
    return node;
}

Node unlessAlone(Node list)
{
    if (list.parts.size() == 1)
        return std::move(list.parts.front());
    return list;
}

class Parser
{
public:
    Parser(std::string_view text, const Rules &rules, Scope scope, const UserSource &userSource)
        : m_tokens(conditionTokens(text)), m_rules(rules), m_scope(scope),
          m_names(rules, userSource)
    {
    }

    Node whole()
    {
        Node root = either(0);
        if (!word().empty())
            refuse(Text::tr("Column %1: expected an operator, “and” or “or”, but found “%2”."));
        return root;
    }

private:
    const std::string &word() const { return m_tokens[m_next].text; }
    /// Not for the end, which nothing follows.
    const std::string &wordAfter() const { return m_tokens[m_next + 1].text; }

    bool take(std::string_view wanted)
    {
        const bool isThere = isSameKey(word(), wanted);
        m_next += isThere;
        return isThere;
    }

    /// %1 is the column, %2 the word that stands there.
    template<typename... More>
    [[noreturn]] void refuse(Text message, const More &...more) const
    {
        throw Error(message(m_tokens[m_next].column, word(), more...));
    }

    void close(std::string_view bracket)
    {
        if (!take(bracket))
            refuse(Text::tr("Column %1: expected “and”, “or” or a closing bracket."));
    }

    void limitNesting(int depth) const
    {
        if (depth > Condition::MaxNesting)
            refuse(Text::tr("Column %1: “%2” is nested more than %3 deep."), Condition::MaxNesting);
    }

    Node joined(Node::Kind kind, std::string_view joiner, Node (Parser::*part)(int), int depth)
    {
        Node node{.kind = kind};
        do {
            node.parts.push_back((this->*part)(depth));
        } while (take(joiner));
        return unlessAlone(std::move(node));
    }
    Node either(int depth) { return joined(Node::Kind::Or, "or", &Parser::both, depth); }
    Node both(int depth) { return joined(Node::Kind::And, "and", &Parser::test, depth); }

    Node test(int depth)
    {
        limitNesting(depth);
        if (take("not"))
            return around(Node::Kind::Not, test(depth + 1));
        Node node = around(Node::Kind::Comparison, arithmetic(0, depth));
        if (const std::optional<Relation> relation = lookUp(Relations, word())) {
            ++m_next;
            node.relation = *relation;
            node.parts.push_back(arithmetic(0, depth));
        } else if (word().find_first_of("<>=!") == 0) {
            refuse(Text::tr("Column %1: expected one of == != < <= > >= here."));
        }
        return unlessAlone(std::move(node));
    }

    /// One node holds a whole row of operators, so that length is not nesting.
    Node arithmetic(int tightness, int depth)
    {
        if (tightness > Tightest)
            return withSign(depth);
        Node node = around(Node::Kind::Arithmetic, arithmetic(tightness + 1, depth));
        for (auto next = lookUp(Operators, word()); next && next->tightness == tightness;
             next = lookUp(Operators, word())) {
            ++m_next;
            node.operators.push_back(next->operation);
            node.parts.push_back(arithmetic(tightness + 1, depth));
        }
        return unlessAlone(std::move(node));
    }

    Node withSign(int depth)
    {
        limitNesting(depth);
        if (!take("-"))
            return withSuffixes(primary(depth), depth);
        Node node = withSign(depth + 1);
        auto *number = std::get_if<long long>(&node.operand);
        if (!number)
            return around(Node::Kind::Negation, std::move(node));
        *number = -*number;
        return node;
    }

    Node withSuffixes(Node node, int depth)
    {
        while (word() == "(" || word() == "[" || word() == ".") {
            limitNesting(++depth);
            if (take(".")) {
                node = member(std::move(node));
            } else if (take("[")) {
                node = indexed(std::move(node), depth);
                close("]");
            } else {
                ++m_next;
                do {
                    node = indexed(std::move(node), depth);
                    limitNesting(depth += word() == ",");
                } while (take(","));
                close(")");
            }
        }
        return node;
    }

    Node indexed(Node owner, int depth)
    {
        if (owner.kind == Node::Kind::Plain
            && !std::holds_alternative<const Layer *>(owner.operand))
            refuse(Text::tr("Column %1: “%3” has no items to pick from."), owner.text);
        Node node = around(Node::Kind::Index, std::move(owner));
        node.parts.push_back(either(depth));
        return node;
    }

    Node member(Node owner)
    {
        const auto isMeant = [&](std::string_view name) { return isSameKey(name, word()); };
        if (std::ranges::none_of(Members, isMeant) && m_names.userSpellingsOf(word()).empty())
            refuse(Text::tr("Column %1: expected Value, Row, Column, Count or a field here."));
        Node node = around(Node::Kind::Member, std::move(owner));
        node.text = m_tokens[m_next++].text;
        return node;
    }

    Node primary(int depth)
    {
        if (word().empty())
            refuse(Text::tr("Column %1: the condition ends where a number or a name should be."));
        if (take("(")) {
            Node inner = either(depth + 1);
            close(")");
            return inner;
        }
        if (const auto function = lookUp(Functions, word()); function && wordAfter() == "(")
            return call(*function, depth);
        const char first = word().front();
        if (std::string_view(")[],+*/\\%<>=!&|").find(first) != std::string_view::npos)
            refuse(Text::tr("Column %1: expected a number or a name, but found “%2”."));
        Node node = first == '"' || first == '\''  ? quoted()
                    : first >= '0' && first <= '9' ? number()
                                                   : name();
        ++m_next;
        return node;
    }

    Node call(Node::Kind kind, int depth)
    {
        Node node{.kind = kind, .text = word(), .spellings = m_names.userSpellingsOf(word())};
        m_next += 2;
        const std::size_t first = m_next;
        node.parts.push_back(either(depth + 1));
        if (kind == Node::Kind::Cells) {
            if (!take(","))
                refuse(Text::tr("Column %1: Cells needs a row and a column, as in Cells(9, 4)."));
            node.parts.push_back(either(depth + 1));
        }
        const Node &argument = node.parts.front();
        if (kind == Node::Kind::Range && argument.kind == Node::Kind::Literal
            && !sheetCellNamed(
                std::string_view(argument.text).substr(1, argument.text.size() - 2))) {
            m_next = first;
            refuse(Text::tr("Column %1: Range needs one cell, as in Range(\"D9\")."));
        }
        close(")");
        return node;
    }

    Node quoted() const
    {
        if (word().size() < 2 || word().back() != word().front())
            refuse(Text::tr("Column %1: this text has no closing quote."));
        return {.kind = Node::Kind::Literal, .text = word()};
    }

    Node number() const
    {
        constexpr long long Largest = 999'999'999'999;
        if (word().find_first_not_of("0123456789.") != word().npos)
            refuse(Text::tr("Column %1: “%2” is not a number."));
        long long whole = 0;
        const char *const end = word().data() + word().size();
        const auto read = std::from_chars(word().data(), end, whole);
        if (read.ec != std::errc() || whole > Largest)
            refuse(Text::tr("Column %1: the number %2 is too large."));
        if (read.ptr != end)
            return {.kind = Node::Kind::Literal, .text = word()};
        return {.operand = whole, .text = word()};
    }

    Node name() const
    {
        for (const std::string_view literal : WordLiterals) {
            if (isSameKey(word(), literal))
                return {.kind = Node::Kind::Literal, .text = std::string(literal)};
        }
        Node node{.operand = m_names.ourMeaningOf(word(), m_scope),
                  .text = word(),
                  .spellings = m_names.userSpellingsOf(word())};
        // `count[2][3]` is of the layer, and nothing of VBA's has square brackets.
        if (const Layer *layer = m_names.layerCalled(word()); layer && wordAfter() == "[") {
            node.operand = layer;
            if (!m_names.hasSquareBrackets())
                return node;
        }
        const bool isLacking =
            (node.operand == Operand(Quantity::Score) && !hasScore(m_rules))
            || (node.operand == Operand(Quantity::Swaps) && !hasSwaps(*m_rules.game));
        if (isLacking && node.spellings.empty())
            refuse(Text::tr("Column %1: this game has no “%2”."));
        if (isLacking)
            node.operand = {};

        if (!node.spellings.empty() || (m_scope == Scope::Watch && node.operand == Operand()))
            node.kind = Node::Kind::Name;
        else
            requireOurs(node.operand);
        return node;
    }

    void requireOurs(const Operand &meaning) const
    {
        if (meaning == Operand()) {
            refuse(m_names.hasUserCode()
                       ? Text::tr("Column %1: “%2” is not a name in your code, a colour of this "
                                  "game, a cell of a layer (the board is %3), or one of %4.")
                       : Text::tr("Column %1: “%2” is not a number, a colour of this game, a cell "
                                  "of a layer (the board is %3), or one of %4."),
                   rangeOf(m_rules, &BoardLayer), m_names.listOfOurs(m_scope));
        }
        const bool needsMoment = meaning == Operand(Quantity::Wave)
                                 || std::holds_alternative<const Variable *>(meaning)
                                 || std::holds_alternative<const List *>(meaning);
        if (needsMoment && m_scope == Scope::Find)
            refuse(Text::tr("Column %1: “%2” has a value only at a breakpoint."));
    }

    std::vector<ConditionToken> m_tokens;
    std::size_t m_next = 0;
    const Rules &m_rules;
    Scope m_scope;
    ConditionNames m_names;
};

} // namespace

Node parseCondition(std::string_view text, const Rules &rules, Scope scope,
                    const UserSource &userSource)
{
    return Parser(text, rules, scope, userSource).whole();
}

} // namespace combosheet
