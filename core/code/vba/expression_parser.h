#pragma once

#include "core/code/vba/syntax.h"
#include "core/code/vba/token_reader.h"

namespace combosheet::vba {

class ExpressionParser
{
public:
    explicit ExpressionParser(TokenReader &reader) : m_reader(reader) {}

    Expression parse(int leastPrecedence = 0);
    /// A name with all its dots and brackets, such as `Cells(1, 2).Value`.
    Expression parseChain(bool isStatement = false);
    /// A call without the word Call, whose arguments have no brackets around them.
    Expression parseCallStatement();
    /// Of a name such as `Excel.Range`, the key is the last part.
    Expression parseTypeName(Expression::Kind kind = Expression::Kind::Name);
    std::optional<Operator> takeComparison();

    std::vector<int> withSlots; ///< Of the With blocks that are open.

private:
    Expression parseOperand();
    Expression parsePrimary();
    void parseArguments(Expression &call);
    bool doesChainGoOnAfterBrackets() const;

    TokenReader &m_reader;
};

Expression namedExpression(Expression::Kind kind, std::string name);
Expression binaryExpression(Operator operation, Expression left, Expression right);

} // namespace combosheet::vba
