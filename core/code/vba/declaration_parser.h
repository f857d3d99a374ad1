#pragma once

#include "core/code/vba/expression_parser.h"

namespace combosheet::vba {

/// Reads what Dim, Const, ReDim, parameters and fields have in common.
class DeclarationParser
{
public:
    DeclarationParser(TokenReader &reader, const Module &module)
        : m_reader(reader), m_module(module)
    {
    }

    /// A name, with the type that it has unless `As` follows.
    Variable parseName(bool allowsKeyword = false);
    /// `name(bounds) As Type`
    Variable parseVariable(bool allowsKeyword = false);
    Variable parseConstant();
    Variable parseParameter();
    /// What follows `As`.
    DeclaredType parseType();
    /// What follows the opening bracket. Gives a lower and an upper bound for each dimension.
    std::vector<Expression> parseBounds(ExpressionParser &expressions);

private:
    TokenReader &m_reader;
    const Module &m_module;
};

CodeError duplicateError(SourcePlace place, std::string_view name);
CodeError ambiguityError(SourcePlace place, std::string_view name);
CodeError missingMemberError(SourcePlace place, std::string_view owner, std::string_view member);
CodeError reservedWordError(SourcePlace place, std::string_view name);

} // namespace combosheet::vba
