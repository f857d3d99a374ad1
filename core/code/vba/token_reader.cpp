#include "core/code/vba/token_reader.h"

namespace combosheet::vba {

void TokenReader::Nesting::deepen(int levels)
{
    constexpr int MaxDepth = 400;
    if ((m_reader.m_depth += levels) <= MaxDepth)
        return;
    throw CodeError::atLimit(m_reader.place(), Text::tr("This is nested too deeply.")());
}

const Token &TokenReader::next()
{
    const Token &token = peek();
    m_position += !isAtFileEnd();
    return token;
}

bool TokenReader::take(std::string_view key)
{
    const bool isThere = isAt(key);
    m_position += isThere;
    return isThere;
}

void TokenReader::expect(std::string_view word)
{
    if (!take(lowered(std::string(word))))
        failMissing(word, place());
}

const Token &TokenReader::expectName()
{
    constexpr std::string_view Keywords =
        "and as byref byval call case const dim do each else elseif end eqv exit false for "
        "function goto if imp in is like loop mod new next not nothing on or private public redim "
        "resume select set sub then to true until wend while with xor";
    if (peek().kind != Token::Kind::Word || isAmong(peek().key, Keywords))
        failHere();
    return next();
}

void TokenReader::expectStatementEnd() const
{
    if (!isAtStatementEnd())
        failHere();
}

void TokenReader::skipSeparators()
{
    while (peek().kind == Token::Kind::LineEnd || isAt(":"))
        next();
}

void TokenReader::skipLine()
{
    while (!peek().endsLine())
        next();
}

void TokenReader::failHere() const
{
    if (peek().endsLine())
        throw CodeError(place(), Text::tr("Syntax error: the line ends too soon.")());
    if (isAt("=") && m_position > 0 && previous().key == "=")
        throw CodeError(
            place(),
            Text::tr("Syntax error: VBA has no `==`. A single `=` both compares and stores.")());
    throw CodeError(place(), Text::tr("Syntax error: “%1” does not belong here.")(peek().spelling));
}

void TokenReader::failMissing(std::string_view word, SourcePlace where) const
{
    throw CodeError(where, Text::tr("Syntax error: “%1” is missing.")(word));
}

} // namespace combosheet::vba
