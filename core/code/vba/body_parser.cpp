#include "core/code/vba/body_parser.h"

namespace combosheet::vba {

void BodyParser::parse()
{
    // Excel lets a Property Get be left under any of the three words.
    const bool isGetter = m_procedure.word == "property" && m_procedure.isFunction;
    m_exitables.push_back(
        {isGetter ? "sub function property" : std::string_view(m_procedure.word), {}});
    parseBlock();
    if (!m_reader.isAt("end") || !isAmong(m_reader.peek(1).key, "sub function property"))
        m_reader.failHere();
    if (m_procedure.word != "property" && !m_reader.isAt(m_procedure.word, 1))
        m_reader.failMissing(m_procedure.isFunction ? "End Function" : "End Sub", m_reader.place());
    closeExitable();

    for (const auto &[jump, label] : m_labelJumps) {
        const auto found = m_labels.find(lowered(label));
        if (found == m_labels.end())
            throw CodeError({m_procedure.place.file, at(jump).line},
                            Text::tr("Label not defined: %1")(label));
        at(jump).target = found->second;
    }
}

void BodyParser::parseLabel()
{
    if (!m_reader.previous().endsLine())
        return;
    const Token &token = m_reader.peek();
    const bool isLineNumber = token.kind == Token::Kind::Literal && token.value.isWhole();
    const bool isName =
        token.kind == Token::Kind::Word && m_reader.isAt(":", 1)
        && !isAmong(token.key, "do else loop next wend end stop resume randomize doevents beep");
    if (!isLineNumber && !isName)
        return;
    if (!m_labels.emplace(lowered(token.spelling), here()).second)
        throw duplicateError(m_reader.place(), token.spelling);
    m_reader.next();
}

void BodyParser::parseStatement()
{
    TokenReader::Nesting nesting(m_reader);
    nesting.deepen(4);
    m_line = m_reader.peek().line;

    if (m_reader.take("if")) {
        parseIf();
    } else if (m_reader.take("for")) {
        parseFor();
    } else if (m_reader.take("do")) {
        parseDo();
    } else if (m_reader.take("while")) {
        parseWhile();
    } else if (m_reader.take("select")) {
        parseSelect();
    } else if (m_reader.take("with")) {
        parseWith();
    } else if (isAmong(m_reader.peek().key, "dim static const")) {
        parseDeclarations();
    } else if (m_reader.take("redim")) {
        parseReDim();
    } else if (m_reader.take("erase")) {
        do
            add(Kind::Erase, m_expressions.parseChain());
        while (m_reader.take(","));
    } else if (m_reader.take("exit")) {
        parseExit();
    } else if (m_reader.take("goto")) {
        parseJumpToLabel(Kind::GoTo);
    } else if (m_reader.take("resume")) {
        parseResume();
    } else if (m_reader.take("call")) {
        add(Kind::Call, m_expressions.parseChain());
    } else if (m_reader.take("end")) {
        add(Kind::End);
    } else if (m_reader.take("stop")) {
        add(Kind::Stop);
    } else if (m_reader.isAt("on") && isAmong(m_reader.peek(1).key, "error local")) {
        parseOnError();
    } else if (m_reader.isAt("debug") && m_reader.isAt("print", 2)) {
        parsePrint();
    } else if (m_reader.isAt("attribute") && m_reader.peek(1).kind == Token::Kind::Word) {
        m_reader.skipLine();
    } else if (!skipUnsupported()) {
        parseAssignmentOrCall();
    }
}

/// Statements with a grammar of their own. They are errors only if they are reached.
bool BodyParser::skipUnsupported()
{
    const Token &word = m_reader.peek();
    const bool isFileStatement =
        isAmong(word.key, "open close print write input get put seek lock unlock")
        && !isAmong(m_reader.peek(1).key, "= ( .");
    if (!isFileStatement && !isAmong(word.key, "on gosub return raiseevent lset rset")
        && !(word.key == "line" && m_reader.isAt("input", 1))
        && !(word.key == "name" && m_reader.peek(1).kind != Token::Kind::Symbol)
        && !(isAmong(word.key, "date midb") && isAmong(m_reader.peek(1).key, "= (")))
        return false;
    add(Kind::Call, namedExpression(Expression::Kind::Unsupported, word.spelling));
    while (!m_reader.isAtStatementEnd())
        m_reader.next();
    return true;
}

void BodyParser::parseAssignmentOrCall()
{
    const bool isSet = m_reader.take("set");
    const bool mustAssign = isSet || m_reader.take("let");
    const std::size_t start = m_reader.position();
    Expression target = m_expressions.parseChain();
    if (!mustAssign && !m_reader.isAt("=")) {
        m_reader.moveTo(start);
        add(Kind::Call, m_expressions.parseCallStatement());
        return;
    }
    m_reader.expect("=");
    if (target.kind == Expression::Kind::Name && target.key == "mid"
        && target.operands.size() > 1) {
        target.operands.push_back(m_expressions.parse());
        at(add(Kind::SetMid)).operands = std::move(target.operands);
        return;
    }
    add(isSet ? Kind::Set : Kind::Let, std::move(target), m_expressions.parse());
}

void BodyParser::parseDeclarations()
{
    const std::string word = m_reader.next().key;
    do {
        Variable variable =
            word == "const" ? m_declarations.parseConstant() : m_declarations.parseVariable();
        variable.isStatic |= word == "static" || m_procedure.isStatic;
        variable.firstStatement = here();
        m_procedure.variables.push_back(std::move(variable));
    } while (m_reader.take(","));
}

void BodyParser::parseReDim()
{
    const bool preserves = m_reader.take("preserve");
    do {
        Statement &statement = at(add(Kind::ReDim, m_expressions.parseChain(true)));
        statement.preserves = preserves;
        m_reader.expect("(");
        for (Expression &bound : m_declarations.parseBounds(m_expressions))
            statement.operands.push_back(std::move(bound));
        if (m_reader.take("as"))
            statement.itemType = std::make_unique<DeclaredType>(m_declarations.parseType());
    } while (m_reader.take(","));
}

void BodyParser::parsePrint()
{
    m_reader.moveTo(m_reader.position() + 3);
    Statement &print = at(add(Kind::Print));
    while (!m_reader.isAtStatementEnd()) {
        print.endsLine = !m_reader.isAt(";") && !m_reader.isAt(",");
        if (m_reader.take(",")) // A missing item stands for the move to the next column.
            print.operands.push_back(literalExpression(valueOfType(Type::Missing)));
        else if (!m_reader.take(";"))
            print.operands.push_back(m_expressions.parse());
    }
}

void BodyParser::parseOnError()
{
    m_reader.next();
    m_reader.take("local");
    m_reader.expect("Error");
    if (m_reader.take("resume")) {
        m_reader.expect("Next");
        add(Kind::OnErrorResumeNext);
        return;
    }
    m_reader.expect("GoTo");
    if (m_reader.isAt("-") || m_reader.peek().spelling == "0") {
        add(m_reader.take("-") ? Kind::OnErrorReset : Kind::OnErrorOff);
        m_reader.next();
    } else {
        parseJumpToLabel(Kind::OnErrorGoTo);
    }
}

void BodyParser::parseResume()
{
    if (m_reader.take("next")) {
        add(Kind::ResumeNext);
        return;
    }
    if (m_reader.peek().spelling == "0")
        m_reader.next();
    if (m_reader.isAtStatementEnd())
        add(Kind::Resume);
    else
        parseJumpToLabel(Kind::ResumeAt);
}

void BodyParser::parseExit()
{
    for (auto open = m_exitables.rbegin(); open != m_exitables.rend(); ++open) {
        if (isAmong(m_reader.peek().key, open->key)) {
            m_reader.next();
            open->exits.push_back(add(Kind::GoTo));
            return;
        }
    }
    const Token &word = m_reader.peek();
    if (!isAmong(word.key, "for do sub function property"))
        m_reader.failHere();
    throw CodeError(m_reader.place(),
                    Text::tr("Exit %1 is not allowed here, since this line is not inside a %1.")(
                        word.spelling));
}

void BodyParser::parseJumpToLabel(Kind kind)
{
    if (m_reader.isAtStatementEnd())
        m_reader.failHere();
    m_labelJumps.emplace_back(add(kind), m_reader.next().spelling);
}

} // namespace combosheet::vba
