#include "core/code/vba/declaration_parser.h"

#include "core/code/vba/known_names.h"

namespace combosheet::vba {

CodeError duplicateError(SourcePlace place, std::string_view name)
{
    return {place, Text::tr("Duplicate declaration: the name %1 is already in use.")(name)};
}

CodeError ambiguityError(SourcePlace place, std::string_view name)
{
    return {place, Text::tr("Ambiguous name detected: two things are called %1.")(name)};
}

CodeError missingMemberError(SourcePlace place, std::string_view owner, std::string_view member)
{
    return {place, Text::tr("Method or data member not found: %1 has no %2.")(owner, member)};
}

CodeError reservedWordError(SourcePlace place, std::string_view name)
{
    return {place, Text::tr("Expected identifier: %1 is a word of VBA's own. Choose another "
                            "name.")(name)};
}

Variable DeclarationParser::parseName(bool allowsKeyword)
{
    Variable variable;
    variable.place = m_reader.place();
    const Token::Kind kind = m_reader.peek().kind;
    const bool isAllowed =
        allowsKeyword && (kind == Token::Kind::Word || kind == Token::Kind::Bracketed);
    const Token &name = isAllowed ? m_reader.next() : m_reader.expectName();
    if (!isAllowed && isReservedWord(name.key))
        throw reservedWordError(variable.place, name.spelling);
    if (name.suffix != Type::Variant && m_reader.isAt("as") && !allowsKeyword)
        m_reader.failHere();
    variable.name = name.spelling;
    variable.key = lowered(name.spelling);
    variable.declared.type = m_module.implicitType(variable.key, name.suffix);
    return variable;
}

Variable DeclarationParser::parseVariable(bool allowsKeyword)
{
    m_reader.take("withevents");
    Variable variable = parseName(allowsKeyword);
    if (m_reader.take("(")) {
        ExpressionParser expressions(m_reader);
        variable.isArray = true;
        variable.bounds = parseBounds(expressions);
    }
    if (m_reader.take("as"))
        variable.declared = parseType();
    return variable;
}

Variable DeclarationParser::parseConstant()
{
    Variable constant = parseVariable();
    m_reader.expect("=");
    constant.initial = ExpressionParser(m_reader).parse();
    constant.isConstant = constant.isStatic = true;
    return constant;
}

Variable DeclarationParser::parseParameter()
{
    const bool isOptional = m_reader.take("optional");
    const bool isByValue = m_reader.take("byval");
    m_reader.take("byref");
    const bool isParamArray = m_reader.take("paramarray");
    Variable parameter = parseVariable();
    parameter.isOptional = isOptional;
    parameter.isByValue = isByValue;
    parameter.isParamArray = isParamArray;
    if (m_reader.take("="))
        parameter.initial = ExpressionParser(m_reader).parse();
    return parameter;
}

DeclaredType DeclarationParser::parseType()
{
    static const std::map<std::string_view, Type> simpleTypes = {
        {"boolean", Type::Boolean}, {"byte", Type::Byte},         {"integer", Type::Integer},
        {"long", Type::Long},       {"longlong", Type::LongLong}, {"longptr", Type::LongLong},
        {"single", Type::Single},   {"double", Type::Double},     {"currency", Type::Currency},
        {"date", Type::Date},       {"string", Type::String},     {"variant", Type::Variant}};

    ExpressionParser expressions(m_reader);
    DeclaredType declared;
    declared.isNew = m_reader.take("new");
    const Expression name = expressions.parseTypeName();
    declared.name = name.name;
    declared.key = name.key;
    // The resolver tells Enums and Types from classes.
    const auto simple = simpleTypes.find(declared.key);
    declared.type = simple == simpleTypes.end() ? Type::Object : simple->second;
    if (declared.type == Type::String && m_reader.take("*"))
        declared.length = expressions.parse();
    return declared;
}

std::vector<Expression> DeclarationParser::parseBounds(ExpressionParser &expressions)
{
    std::vector<Expression> bounds;
    if (m_reader.take(")"))
        return bounds;
    do {
        Expression first = expressions.parse();
        if (m_reader.take("to")) {
            bounds.push_back(std::move(first));
            bounds.push_back(expressions.parse());
        } else {
            bounds.push_back(literalExpression(wholeValue(m_module.arrayBase)));
            bounds.push_back(std::move(first));
        }
    } while (m_reader.take(","));
    m_reader.expect(")");
    return bounds;
}

} // namespace combosheet::vba
