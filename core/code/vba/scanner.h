#pragma once

#include "core/code/vba/value.h"

namespace combosheet::vba {

struct Token
{
    enum class Kind { Word, Symbol, Literal, Bracketed, Date, Invalid, LineEnd, FileEnd };

    Kind kind = Kind::FileEnd;
    int line = 0;
    bool followsSpace = false;
    std::string spelling;
    std::string key;             ///< A word in lower case, or a symbol. Otherwise empty.
    Type suffix = Type::Variant; ///< Integer for `n%`.
    Value value;

    bool endsLine() const { return kind >= Kind::LineEnd; }
};

/// Never fails: what makes no sense becomes an Invalid token, which spoils only its procedure.
/// The last token is a FileEnd.
std::vector<Token> scan(std::string_view source);

/// Obeys #If and #Const, as 64-bit Excel for Windows would. Throws CodeError.
std::vector<Token> preprocess(std::vector<Token> tokens, int file);

} // namespace combosheet::vba
