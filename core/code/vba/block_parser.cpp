// The statements that hold others. A jump forward is added first and aimed later, with land().
#include "core/code/vba/body_parser.h"

#include <span>

namespace combosheet::vba {

bool BodyParser::isAtBlockEnd() const
{
    return m_hasSharedNext || m_reader.isAtFileEnd()
           || isAmong(m_reader.peek().key, "else elseif endif case next loop wend")
           || (m_reader.isAt("end")
               && isAmong(m_reader.peek(1).key, "if select with sub function property"));
}

void BodyParser::parseBlock()
{
    while (!m_hasSharedNext) {
        m_reader.skipSeparators();
        parseLabel();
        if (isAtBlockEnd())
            break;
        if (m_reader.isAtStatementEnd())
            continue;
        parseStatement();
        if (!m_hasSharedNext)
            m_reader.expectStatementEnd();
    }
    m_line = m_reader.peek().line;
}

void BodyParser::expectEnd(std::string_view word, int openingLine)
{
    if (word == "If" && m_reader.take("endif"))
        return;
    const bool needsEnd = isAmong(word, "If Select With");
    if ((needsEnd && !m_reader.take("end")) || !m_reader.take(lowered(std::string(word))))
        m_reader.failMissing((needsEnd ? "End " : "") + std::string(word),
                             {m_procedure.place.file, openingLine});
}

void BodyParser::closeExitable()
{
    for (const std::size_t exit : m_exitables.back().exits)
        land(exit);
    m_exitables.pop_back();
}

void BodyParser::parseIf()
{
    const int line = m_line;
    std::vector<std::size_t> jumpsToEnd;
    bool isBlock = false;
    do {
        const std::size_t test = add(Kind::JumpUnless, m_expressions.parse());
        if (!m_reader.isAt("goto"))
            m_reader.expect("Then");
        isBlock = isBlock || m_reader.peek().endsLine();
        isBlock ? parseBlock() : parseRestOfLine();
        noteWhatIsGuarded(test);
        if (m_reader.isAt("else") || m_reader.isAt("elseif"))
            jumpsToEnd.push_back(add(Kind::Jump));
        land(test);
    } while (isBlock && m_reader.take("elseif"));

    if (m_reader.take("else"))
        isBlock ? parseBlock() : parseRestOfLine();
    if (isBlock)
        expectEnd("If", line);
    for (const std::size_t jump : jumpsToEnd)
        land(jump);
}

/// So that a write that never happened can be traced to this test.
void BodyParser::noteWhatIsGuarded(std::size_t test)
{
    const std::span branch = std::span(m_procedure.statements).subspan(test + 1);
    at(test).guardsExit = !branch.empty() && branch.front().kind == Kind::GoTo;
    at(test).guardsWrite = std::ranges::any_of(branch, [](const Statement &statement) {
        return statement.kind == Kind::Call
               || (statement.kind == Kind::Let && !statement.operands[0].operands.empty());
    });
}

/// A branch of an If that stands on one line.
void BodyParser::parseRestOfLine()
{
    if (m_reader.peek().kind == Token::Kind::Literal)
        parseJumpToLabel(Kind::GoTo);
    while (!m_reader.peek().endsLine() && !m_reader.isAt("else")) {
        if (!m_reader.take(":")) {
            parseStatement();
            m_reader.expectStatementEnd();
        }
    }
}

void BodyParser::parseSelect()
{
    const int line = m_line;
    const int slot = m_procedure.blockCount++;
    m_reader.expect("Case");
    Expression subject = namedExpression(Expression::Kind::Brackets, {});
    subject.operands.push_back(m_expressions.parse());
    at(add(Kind::Hold, std::move(subject))).slot = slot;
    m_reader.skipSeparators();

    std::vector<std::size_t> jumpsToEnd;
    while (m_reader.take("case")) {
        m_line = m_reader.previous().line;
        if (m_reader.take("else")) {
            parseBlock();
            break;
        }
        const std::size_t test = add(Kind::Case);
        do
            at(test).operands.push_back(parseCaseTest(slot));
        while (m_reader.take(","));
        m_reader.expectStatementEnd();
        parseBlock();
        jumpsToEnd.push_back(add(Kind::Jump));
        land(test);
    }
    expectEnd("Select", line);
    for (const std::size_t jump : jumpsToEnd)
        land(jump);
}

/// `1 To 5` becomes `subject >= 1 And subject <= 5`, and so on.
Expression BodyParser::parseCaseTest(int slot)
{
    Expression subject = namedExpression(Expression::Kind::With, {});
    subject.slot = slot;
    m_reader.take("is");
    if (const std::optional<Operator> comparison = m_expressions.takeComparison())
        return binaryExpression(*comparison, subject, m_expressions.parse());
    Expression first = m_expressions.parse();
    if (!m_reader.take("to"))
        return binaryExpression(Operator::Equal, subject, std::move(first));
    return binaryExpression(
        Operator::And, binaryExpression(Operator::GreaterOrEqual, subject, std::move(first)),
        binaryExpression(Operator::LessOrEqual, subject, m_expressions.parse()));
}

void BodyParser::parseFor()
{
    const int line = m_line;
    const bool isEach = m_reader.take("each");
    const Expression counter = m_expressions.parseChain();
    m_reader.expect(isEach ? "In" : "=");
    const std::size_t head =
        add(isEach ? Kind::ForEach : Kind::For, counter, m_expressions.parse());
    if (!isEach) {
        m_reader.expect("To");
        at(head).operands.push_back(m_expressions.parse());
        at(head).operands.push_back(m_reader.take("step")
                                        ? m_expressions.parse()
                                        : literalExpression(wholeValue(1, Type::Integer)));
    }
    m_reader.expectStatementEnd();
    m_exitables.push_back({"for", {head}});
    parseBlock();

    if (!m_hasSharedNext)
        expectEnd("Next", line);
    if (!m_reader.isAtStatementEnd() && m_expressions.parseChain().key != counter.key)
        m_reader.failMissing("Next " + counter.name, m_reader.place());
    m_hasSharedNext = m_reader.take(",");
    Statement &next = at(add(isEach ? Kind::NextEach : Kind::Next, counter));
    next.target = head + 1;
    next.slot = at(head).slot = m_procedure.blockCount++;
    closeExitable();
}

void BodyParser::parseDo()
{
    const int line = m_line;
    const std::size_t top = here();
    m_exitables.push_back({"do", {}});
    if (m_reader.take("while"))
        m_exitables.back().exits.push_back(add(Kind::JumpUnless, m_expressions.parse()));
    else if (m_reader.take("until"))
        m_exitables.back().exits.push_back(add(Kind::JumpIf, m_expressions.parse()));
    m_reader.expectStatementEnd();
    parseBlock();

    expectEnd("Loop", line);
    if (m_reader.take("while"))
        add(Kind::JumpIf, m_expressions.parse());
    else if (m_reader.take("until"))
        add(Kind::JumpUnless, m_expressions.parse());
    else
        add(Kind::GoTo);
    at(here() - 1).target = top;
    closeExitable();
}

void BodyParser::parseWhile()
{
    const int line = m_line;
    const std::size_t test = add(Kind::JumpUnless, m_expressions.parse());
    m_reader.expectStatementEnd();
    parseBlock();
    expectEnd("Wend", line);
    at(add(Kind::GoTo)).target = test;
    land(test);
}

void BodyParser::parseWith()
{
    const int line = m_line;
    const int slot = m_procedure.blockCount++;
    at(add(Kind::Hold, m_expressions.parse())).slot = slot;
    m_reader.expectStatementEnd();
    m_expressions.withSlots.push_back(slot);
    parseBlock();
    m_expressions.withSlots.pop_back();
    expectEnd("With", line);
}

} // namespace combosheet::vba
