
#include "core/code/vba/conversion.h"
#include "core/code/vba/expression_parser.h"

namespace combosheet::vba {
namespace {

class Preprocessor
{
public:
    Preprocessor(std::vector<Token> tokens, int file) : m_reader(std::move(tokens), file) {}

    std::vector<Token> run()
    {
        std::vector<Token> kept;
        while (!m_reader.isAtFileEnd()) {
            if (m_reader.take("#"))
                obeyDirective();
            do {
                if (const Token &token = m_reader.next(); isActive())
                    kept.push_back(token);
            } while (!m_reader.isAtFileEnd() && !m_reader.previous().endsLine());
        }
        if (!m_open.empty())
            m_reader.failMissing("#End If", m_reader.place());
        kept.push_back(m_reader.peek());
        return kept;
    }

private:
    enum class Branch { Waiting, Active, Done };

    bool isActive() const { return m_open.empty() || m_open.back() == Branch::Active; }

    void obeyDirective()
    {
        try {
            if (m_reader.take("const")) {
                const std::string key = m_reader.expectName().key;
                m_reader.expect("=");
                if (const Value value = readValue(); isActive())
                    m_constants[key] = value;
            } else if (m_reader.take("if")) {
                m_open.push_back(isActive() ? Branch::Waiting : Branch::Done);
                enterBranch(toTruth(readValue()));
            } else if (m_open.empty()) {
                m_reader.failHere();
            } else if (m_reader.take("elseif")) {
                enterBranch(toTruth(readValue()));
            } else if (m_reader.take("else")) {
                enterBranch(true);
            } else if (m_reader.take("end") || m_reader.take("endif")) {
                m_open.pop_back();
            } else {
                m_reader.failHere();
            }
        } catch (Fault &fault) {
            fault.place = m_reader.place();
            throw fault.toCodeError();
        }
        m_reader.skipLine();
    }

    void enterBranch(bool holds)
    {
        if (m_open.back() != Branch::Waiting)
            m_open.back() = Branch::Done;
        else if (holds)
            m_open.back() = Branch::Active;
    }

    Value readValue() { return evaluate(ExpressionParser(m_reader).parse()); }

    Value evaluate(const Expression &expression)
    {
        const std::vector<Expression> &operands = expression.operands;
        switch (expression.kind) {
        case Expression::Kind::Literal:
            return expression.value;
        case Expression::Kind::Brackets:
            return evaluate(operands[0]);
        case Expression::Kind::Unary:
            return applyUnary(expression.operation, evaluate(operands[0]));
        case Expression::Kind::Binary:
            return applyBinary(expression.operation, evaluate(operands[0]), evaluate(operands[1]));
        default:
            return isAmong(expression.key, "vba6 vba7 win32 win64") ? truthValue(true)
                                                                    : m_constants[expression.key];
        }
    }

    TokenReader m_reader;
    std::vector<Branch> m_open;
    std::map<std::string, Value> m_constants;
};

} // namespace

std::vector<Token> preprocess(std::vector<Token> tokens, int file)
{
    return Preprocessor(std::move(tokens), file).run();
}

} // namespace combosheet::vba
