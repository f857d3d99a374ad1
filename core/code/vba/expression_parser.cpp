// Precedence climbing: an operator takes as its right side all that binds tighter than itself.
#include "core/code/vba/expression_parser.h"

namespace combosheet::vba {
namespace {

struct Infix
{
    std::string_view key;
    Operator operation;
    int precedence;
};

constexpr int ComparisonPrecedence = 7;
constexpr int PowerPrecedence = 14;
constexpr Infix Infixes[] = {
    {"imp", Operator::Imp, 1},
    {"eqv", Operator::Eqv, 2},
    {"xor", Operator::Xor, 3},
    {"or", Operator::Or, 4},
    {"and", Operator::And, 5},
    {"=", Operator::Equal, 7},
    {"<>", Operator::Unequal, 7},
    {"<", Operator::Less, 7},
    {"<=", Operator::LessOrEqual, 7},
    {">", Operator::Greater, 7},
    {">=", Operator::GreaterOrEqual, 7},
    {"like", Operator::Like, 7},
    {"is", Operator::Is, 7},
    {"&", Operator::Join, 8},
    {"+", Operator::Add, 9},
    {"-", Operator::Subtract, 9},
    {"mod", Operator::Modulo, 10},
    {"\\", Operator::DivideWhole, 11},
    {"*", Operator::Multiply, 12},
    {"/", Operator::Divide, 12},
    {"^", Operator::Power, 14},
};

const Infix *infixFor(const Token &token)
{
    const auto found = std::ranges::find(Infixes, token.key, &Infix::key);
    return found == std::end(Infixes) ? nullptr : found;
}

Expression wrapped(Expression::Kind kind, Expression inner, std::string name = {})
{
    Expression outer = namedExpression(kind, std::move(name));
    outer.operands.push_back(std::move(inner));
    return outer;
}

Expression unaryExpression(Operator operation, Expression operand)
{
    Expression unary = wrapped(Expression::Kind::Unary, std::move(operand));
    unary.operation = operation;
    return unary;
}

/// `Cells` can take arguments itself. In `Cells(1, 2)(3)`, the second lot indexes the result.
void prepareForArguments(Expression &chain)
{
    using enum Expression::Kind;
    if (chain.hasBrackets || (chain.kind != Name && chain.kind != Member))
        chain = wrapped(Index, std::move(chain));
}

} // namespace

Expression namedExpression(Expression::Kind kind, std::string name)
{
    Expression expression;
    expression.kind = kind;
    expression.key = lowered(name);
    expression.name = std::move(name);
    return expression;
}

Expression binaryExpression(Operator operation, Expression left, Expression right)
{
    Expression binary = wrapped(Expression::Kind::Binary, std::move(left));
    binary.operation = operation;
    binary.operands.push_back(std::move(right));
    return binary;
}

Expression ExpressionParser::parse(int leastPrecedence)
{
    TokenReader::Nesting nesting(m_reader);
    nesting.deepen(4);
    Expression left = parseOperand();
    while (const Infix *infix = infixFor(m_reader.peek())) {
        if (infix->precedence < leastPrecedence)
            break;
        m_reader.next();
        nesting.deepen(1);
        left = binaryExpression(infix->operation, std::move(left), parse(infix->precedence + 1));
    }
    return left;
}

std::optional<Operator> ExpressionParser::takeComparison()
{
    const Infix *infix = infixFor(m_reader.peek());
    if (!infix || !isComparison(infix->operation))
        return std::nullopt;
    m_reader.next();
    return infix->operation;
}

Expression ExpressionParser::parseOperand()
{
    if (m_reader.take("not"))
        return unaryExpression(Operator::Not, parse(ComparisonPrecedence));
    if (m_reader.take("-"))
        return unaryExpression(Operator::Negate, parse(PowerPrecedence));
    if (m_reader.take("+"))
        return parse(PowerPrecedence);
    if (m_reader.take("new"))
        return parseTypeName(Expression::Kind::New);
    if (m_reader.take("addressof")) {
        parseChain();
        return namedExpression(Expression::Kind::Unsupported, "AddressOf");
    }
    if (m_reader.take("typeof")) {
        Expression object = parseChain();
        m_reader.expect("Is");
        Expression test = parseTypeName(Expression::Kind::TypeOf);
        test.operands.push_back(std::move(object));
        return test;
    }
    if (m_reader.peek().kind == Token::Kind::Literal)
        return literalExpression(m_reader.next().value);
    if (m_reader.peek().kind == Token::Kind::Date)
        return namedExpression(Expression::Kind::Unsupported, m_reader.next().spelling);
    if (m_reader.isAt("true") || m_reader.isAt("false"))
        return literalExpression(truthValue(m_reader.next().key == "true"));
    if (m_reader.take("nothing"))
        return literalExpression(valueOfType(Type::Object));
    if (!m_reader.take("("))
        return parseChain();
    Expression inner = parse();
    m_reader.expect(")");
    return wrapped(Expression::Kind::Brackets, std::move(inner));
}

Expression ExpressionParser::parseTypeName(Expression::Kind kind)
{
    Expression type = namedExpression(kind, m_reader.expectName().spelling);
    while (m_reader.take(".")) {
        type.key = m_reader.expectName().key;
        type.name += '.' + m_reader.previous().spelling;
    }
    return type;
}

Expression ExpressionParser::parsePrimary()
{
    if (m_reader.isAt(".") && !withSlots.empty()) {
        Expression object = namedExpression(Expression::Kind::With, {});
        object.slot = withSlots.back();
        return object;
    }
    if (m_reader.peek().kind == Token::Kind::Bracketed) {
        // The resolver finds the sheet under a name that no variable can shadow.
        return namedExpression(Expression::Kind::Name, "[sheet]");
    }
    const Token &token = m_reader.expectName();
    Expression name = namedExpression(Expression::Kind::Name, token.spelling);
    name.suffix = token.suffix;
    return name;
}

Expression ExpressionParser::parseChain(bool isStatement)
{
    TokenReader::Nesting nesting(m_reader);
    const std::size_t start = m_reader.position();
    Expression chain = parsePrimary();
    while (true) {
        nesting.deepen(2);
        const bool isFirst = m_reader.position() == start;
        // After a space, a dot starts an argument, as in `Show .Value`.
        const bool isDot = m_reader.isAt(".")
                           && (isFirst || !m_reader.peek().followsSpace
                               || m_reader.peek().line != m_reader.previous().line);
        if (isDot || isFirst) {
            m_reader.take(".");
            const Token &name = m_reader.peek();
            if (name.kind == Token::Kind::Bracketed) {
                chain = wrapped(Expression::Kind::Member, std::move(chain), name.spelling);
                chain.key = "range";
                chain.operands.push_back(literalExpression(
                    textValue(name.spelling.substr(1, name.spelling.size() - 2))));
                chain.hasBrackets = true;
            } else if (name.kind == Token::Kind::Word) {
                chain = wrapped(Expression::Kind::Member, std::move(chain), name.spelling);
                chain.suffix = name.suffix;
            } else {
                m_reader.failHere();
            }
            m_reader.next();
        } else if (m_reader.isAt("!") && m_reader.peek(1).kind == Token::Kind::Word) {
            m_reader.next(); // `d!key` is short for `d("key")`.
            chain = wrapped(Expression::Kind::Index, std::move(chain));
            chain.operands.push_back(literalExpression(textValue(m_reader.next().spelling)));
        } else if (m_reader.isAt("(") && (!isStatement || doesChainGoOnAfterBrackets())) {
            m_reader.next();
            prepareForArguments(chain);
            chain.hasBrackets = true;
            if (!m_reader.isAt(")"))
                parseArguments(chain);
            m_reader.expect(")");
        } else {
            return chain;
        }
    }
}

/// Tells `Cells(1, 2).Clear` from `Bump (n)`, where the brackets belong to the argument.
bool ExpressionParser::doesChainGoOnAfterBrackets() const
{
    std::size_t ahead = 1;
    for (int open = 1; open > 0 && !m_reader.peek(ahead).endsLine(); ++ahead)
        open += m_reader.isAt("(", ahead) - m_reader.isAt(")", ahead);
    return ahead == 2 || m_reader.isAt(".", ahead) || m_reader.isAt("(", ahead);
}

Expression ExpressionParser::parseCallStatement()
{
    Expression call = parseChain(true);
    if (!m_reader.isAtStatementEnd()) {
        prepareForArguments(call);
        parseArguments(call);
    } else if (call.hasBrackets && m_reader.previous().key == ")") {
        throw CodeError(m_reader.place(),
                        Text::tr("Syntax error: leave out the empty brackets, or begin the line "
                                 "with Call.")());
    }
    return call;
}

void ExpressionParser::parseArguments(Expression &call)
{
    do {
        std::string label;
        if (m_reader.isAt(":=", 1)) {
            label = m_reader.next().key;
            m_reader.next();
        }
        m_reader.take("#"); // A file's number, as in `Input(1, #1)`.
        if (m_reader.isAt(",") || m_reader.isAt(")"))
            call.operands.push_back(literalExpression(valueOfType(Type::Missing)));
        else if (m_reader.take("byval"))
            call.operands.push_back(wrapped(Expression::Kind::Brackets, parse()));
        else
            call.operands.push_back(parse());
        call.operands.back().label = std::move(label);
    } while (m_reader.take(","));
    if (call.operands.back().value.isMissing())
        m_reader.failHere();
}

} // namespace combosheet::vba
