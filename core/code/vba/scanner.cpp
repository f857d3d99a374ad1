#include "core/code/vba/scanner.h"

#include "core/code/vba/conversion.h"

#include <algorithm>

namespace combosheet::vba {
namespace {

class Scanner
{
public:
    explicit Scanner(std::string_view source) : m_rest(source) { take("\xEF\xBB\xBF"); }

    std::vector<Token> scanAll()
    {
        std::vector<Token> tokens;
        do {
            Token token;
            token.followsSpace = skipSpace();
            token.line = m_line;
            const std::string_view start = m_rest;
            token.kind = scanToken(token);
            if (token.spelling.empty())
                token.spelling = start.substr(0, start.size() - m_rest.size());
            if (token.kind == Kind::Word || token.kind == Kind::Symbol)
                token.key = lowered(token.spelling);
            if (token.key == "rem" || token.key == "'")
                skipComment();
            else
                tokens.push_back(std::move(token));
        } while (tokens.empty() || tokens.back().kind != Kind::FileEnd);
        return tokens;
    }

private:
    using Kind = Token::Kind;
    static constexpr std::string_view WideSpace = "\xE3\x80\x80";
    static constexpr std::string_view WebSpace = "\xC2\xA0"; ///< As in code copied from a page.

    char peek(std::size_t ahead = 0) const { return ahead < m_rest.size() ? m_rest[ahead] : '\0'; }

    bool take(std::string_view text)
    {
        const bool isThere = m_rest.starts_with(text);
        m_rest.remove_prefix(isThere ? text.size() : 0);
        return isThere;
    }

    bool isLetterAt(std::size_t ahead) const
    {
        const auto byte = static_cast<unsigned char>(peek(ahead));
        if (byte >= 0x80)
            return !m_rest.substr(ahead).starts_with(WideSpace)
                   && !m_rest.substr(ahead).starts_with(WebSpace);
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    }

    bool takeBlank()
    {
        return take(" ") || take("\t") || take("\r") || take(WideSpace) || take(WebSpace);
    }

    bool takeContinuation()
    {
        const std::string_view start = m_rest;
        if (take("_")) {
            while (takeBlank()) {
            }
            if (take("\n")) {
                ++m_line;
                return true;
            }
        }
        m_rest = start;
        return false;
    }

    bool skipSpace()
    {
        const std::size_t before = m_rest.size();
        while (takeBlank() || takeContinuation()) {
        }
        return m_rest.size() != before;
    }

    /// A " _" carries a comment on to the next line too.
    void skipComment()
    {
        while (!m_rest.empty() && peek() != '\n') {
            if (takeBlank())
                takeContinuation();
            else
                m_rest.remove_prefix(1);
        }
    }

    Kind scanToken(Token &token)
    {
        if (m_rest.empty())
            return Kind::FileEnd;
        if (take("\n")) {
            ++m_line;
            return Kind::LineEnd;
        }
        if (isLetterAt(0))
            return scanWord(token);
        if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1))))
            return scanNumber(token);
        if (peek() == '&' && scanBits(token))
            return Kind::Literal;
        if (take("\""))
            return scanString(token);
        if (peek() == '[' && takeThrough(']'))
            return Kind::Bracketed;
        if (peek() == '#' && isAtDate() && takeThrough('#'))
            return Kind::Date;
        for (const auto &[backwards, usual] : {std::pair{"=<", "<="}, {"=>", ">="}, {"><", "<>"}}) {
            if (take(backwards)) {
                token.spelling = usual;
                return Kind::Symbol;
            }
        }
        if (!take("<=") && !take(">=") && !take("<>") && !take(":="))
            m_rest.remove_prefix(1);
        return Kind::Symbol;
    }

    /// Tells #1/2/2026# from the file numbers in `Close #1, #2`.
    bool isAtDate() const
    {
        const std::size_t end = m_rest.find_first_not_of("0123456789", 1);
        return end > 1 && std::string_view("/-:").find(peek(end)) != m_rest.npos;
    }

    bool takeThrough(char closer)
    {
        const std::size_t end = m_rest.substr(0, 256).find_first_of(std::string{closer, '\n'}, 1);
        return end != m_rest.npos && m_rest[end] == closer && take(m_rest.substr(0, end + 1));
    }

    Type takeSuffix()
    {
        constexpr Type Types[] = {Type::Integer,  Type::Long,   Type::Single,  Type::Double,
                                  Type::Currency, Type::String, Type::LongLong};
        const std::size_t index = std::string_view("%&!#@$^").find(peek());
        if (index == m_rest.npos || isLetterAt(1) || isDigit(peek(1)) || peek(1) == '"')
            return Type::Variant;
        if (peek() == '^') { // Far more often a power.
            const char next = peek(m_rest.find_first_not_of(' ', 1));
            if (std::string_view(")\n,*/\\=:&").find(next) == m_rest.npos)
                return Type::Variant;
        }
        m_rest.remove_prefix(1);
        return Types[index];
    }

    Kind scanWord(Token &token)
    {
        while (isLetterAt(0) || isDigit(peek()) || peek() == '_') {
            token.spelling += peek();
            m_rest.remove_prefix(1);
        }
        token.suffix = takeSuffix();
        return Kind::Word;
    }

    Kind scanNumber(Token &token)
    {
        const char *const start = m_rest.data();
        const std::optional<double> number = takeNumber(m_rest);
        if (!number) {
            m_rest.remove_prefix(std::min(m_rest.find('\n'), m_rest.size()));
            return Kind::Invalid;
        }
        long long whole = 0;
        const auto read = std::from_chars(start, m_rest.data(), whole);
        const bool isWhole = read.ec == std::errc() && read.ptr == m_rest.data();
        const std::string digits(start, m_rest.data());
        Type type = takeSuffix();
        if (type == Type::Variant && isWhole && fits(whole, Type::Long))
            type = fits(whole, Type::Integer) ? Type::Integer : Type::Long;
        try {
            token.value =
                type == Type::Currency
                    ? currencyIn(digits)
                    : converted(isWhole ? wholeValue(whole, Type::LongLong) : realValue(*number),
                                std::min(type, Type::Double));
        } catch (const Fault &) {
            return Kind::Invalid;
        }
        return Kind::Literal;
    }

    /// &HFF or &O17. These give the bits, so &HFFFF is -1.
    bool scanBits(Token &token)
    {
        const int base = peek(1) == 'H' || peek(1) == 'h'   ? 16
                         : peek(1) == 'O' || peek(1) == 'o' ? 8
                                                            : 0;
        if (base == 0)
            return false;
        unsigned long long bits = 0;
        const auto read =
            std::from_chars(m_rest.data() + 2, m_rest.data() + m_rest.size(), bits, base);
        const auto length = static_cast<std::size_t>(read.ptr - m_rest.data());
        if (read.ec != std::errc() || isLetterAt(length))
            return false;
        m_rest.remove_prefix(length);
        const Type suffix = takeSuffix();
        if (bits > 0xFFFFFFFF || suffix == Type::LongLong)
            token.value = wholeValue(static_cast<long long>(bits), Type::LongLong);
        else if (bits > 0xFFFF || suffix == Type::Long)
            token.value = wholeValue(static_cast<int>(bits));
        else
            token.value = wholeValue(static_cast<short>(bits), Type::Integer);
        return true;
    }

    Kind scanString(Token &token)
    {
        std::string text;
        while (!m_rest.empty() && peek() != '\n') {
            if (take("\"") && peek() != '"') {
                token.value = textValue(text);
                return Kind::Literal;
            }
            text += peek();
            m_rest.remove_prefix(1);
        }
        return Kind::Invalid;
    }

    std::string_view m_rest;
    int m_line = 1;
};

} // namespace

std::vector<Token> scan(std::string_view source)
{
    return Scanner(source).scanAll();
}

} // namespace combosheet::vba
