#include "core/code/vba/body_parser.h"

namespace combosheet::vba {
namespace {

constexpr std::string_view ProcedureWords = "sub function property";

void keepUnreadable(Module &module, const CodeError &error)
{
    if (!module.isUnreadable)
        module.failure = error;
    module.isUnreadable = true;
}

class ModuleParser
{
public:
    ModuleParser(std::vector<Token> tokens, Module &module)
        : m_reader(std::move(tokens), module.file), m_module(module),
          m_declarations(m_reader, module)
    {
    }

    void parse()
    {
        m_reader.skipSeparators();
        if (m_reader.isAt("version"))
            skipFormHeader();
        for (m_reader.skipSeparators(); !m_reader.isAtFileEnd(); m_reader.skipSeparators()) {
            try {
                parseItem();
            } catch (const CodeError &error) {
                keepUnreadable(m_module, error);
                m_reader.skipLine();
            }
        }
    }

private:
    using Kind = Module::Kind;

    /// `VERSION 1.0 CLASS`, and then settings between Begin and End.
    void skipFormHeader()
    {
        m_module.kind = m_reader.isAt("class", 2) ? Kind::Class : Kind::Form;
        int open = 0;
        do {
            m_reader.skipLine();
            m_reader.skipSeparators();
            open += m_reader.isAt("begin") - m_reader.isAt("end");
        } while (open > 0 && !m_reader.isAtFileEnd());
        m_reader.take("end");
    }

    void parseItem()
    {
        const bool isPublic =
            m_reader.take("public") || m_reader.take("global") || m_reader.take("friend");
        const bool isPrivate = !isPublic && (m_reader.take("private") || m_reader.take("dim"));
        const bool isStatic = m_reader.take("static");

        if (isAmong(m_reader.peek().key, ProcedureWords) || m_reader.isAt("declare")) {
            parseProcedure(!isPrivate, isStatic);
            return;
        }
        if (m_hasReadBody && !m_module.failure
            && (isPublic || isPrivate || isAmong(m_reader.peek().key, "const type enum option")))
            m_module.failure =
                CodeError(m_reader.place(),
                          Text::tr("Only comments may appear after End Sub or End "
                                   "Function. Move this line above the first procedure.")());
        if (m_reader.take("type")) {
            parseRecord();
        } else if (m_reader.take("enum")) {
            parseEnumeration(!isPrivate);
        } else if (m_reader.take("event") || m_reader.take("implements")) {
            m_reader.skipLine();
        } else if (const bool isConstant = m_reader.take("const");
                   isConstant || isPublic || isPrivate) {
            do
                declare(isConstant ? m_declarations.parseConstant()
                                   : m_declarations.parseVariable(),
                        isPublic);
            while (m_reader.take(","));
        } else if (m_reader.take("attribute")) {
            parseAttribute();
        } else if (m_reader.take("option")) {
            parseOption();
        } else {
            parseLetterTypes();
        }
        m_reader.expectStatementEnd();
    }

    void declare(Variable variable, bool isPublic)
    {
        variable.isPublic = isPublic;
        variable.isStatic = true;
        if (!m_module.variables.emplace(variable.key, variable).second)
            throw duplicateError(variable.place, variable.name);
    }

    void parseAttribute()
    {
        const std::string name = m_reader.peek().key;
        const Token &value = m_reader.peek(2);
        const std::string text =
            value.value.type == Type::String ? lowered(toUtf8(value.value.text())) : value.key;
        Kind &kind = m_module.kind;
        if (name == "vb_name") {
            m_module.key = text;
            kind = std::max(kind, Kind::Standard);
        } else if (name == "reference") {
            m_module.references.push_back(text);
        } else if (name == "vb_base") {
            // The id of the class behind the module. A form's is made up afresh for each.
            kind = text.starts_with("0{00020819")   ? Kind::Workbook
                   : text.starts_with("0{0002082")  ? Kind::Sheet
                   : text.starts_with("0{fcfb3d2a") ? Kind::Class
                                                    : Kind::Form;
        } else if (name == "vb_predeclaredid") {
            kind = std::max(kind, Kind::Class);
            m_isPredeclared = text == "true";
        } else if (name == "vb_exposed" && text == "true" && m_isPredeclared
                   && kind == Kind::Class) {
            // An exported file has no VB_Base.
            kind = m_module.key == "thisworkbook" ? Kind::Workbook : Kind::Sheet;
        }
        m_reader.skipLine();
    }

    void parseOption()
    {
        if (m_reader.take("explicit"))
            m_module.isExplicit = true;
        else if (m_reader.take("base"))
            m_module.arrayBase = m_reader.next().spelling == "1";
        else if (m_reader.take("compare"))
            m_module.ignoresCase = m_reader.next().key == "text";
        else if (!m_reader.take("private") || !m_reader.take("module"))
            m_reader.failHere();
    }

    /// `DefLng A-Z`
    void parseLetterTypes()
    {
        static const std::map<std::string_view, Type> types = {
            {"defbool", Type::Boolean}, {"defbyte", Type::Byte},    {"defint", Type::Integer},
            {"deflng", Type::Long},     {"defsng", Type::Single},   {"defdbl", Type::Double},
            {"defstr", Type::String},   {"defcur", Type::Currency}, {"defdate", Type::Date},
            {"defvar", Type::Variant}};
        const auto found = types.find(m_reader.peek().key);
        if (found == types.end())
            m_reader.failHere();
        m_reader.next();
        do {
            const char first = m_reader.expectName().key.front();
            const char last = m_reader.take("-") ? m_reader.expectName().key.front() : first;
            for (int letter = first; letter <= last; ++letter)
                m_module.letterTypes[static_cast<char>(letter)] = found->second;
        } while (m_reader.take(","));
    }

    void parseRecord()
    {
        const Token &name = m_reader.expectName();
        RecordType &record = m_module.records[name.key];
        record.name = name.spelling;
        for (m_reader.skipSeparators(); !m_reader.isAt("end") || !m_reader.isAt("type", 1);
             m_reader.skipSeparators())
            record.fields.push_back(m_declarations.parseVariable(true));
        m_reader.moveTo(m_reader.position() + 2);
    }

    void parseEnumeration(bool isPublic)
    {
        m_module.enumerations.push_back(m_reader.expectName().key);
        Expression following = literalExpression(wholeValue(0));
        for (m_reader.skipSeparators(); !m_reader.take("end"); m_reader.skipSeparators()) {
            Variable member =
                m_declarations.parseName(m_reader.peek().kind == Token::Kind::Bracketed);
            member.isConstant = true;
            member.declared.type = Type::Long;
            member.initial = m_reader.take("=") ? ExpressionParser(m_reader).parse() : following;
            // Two Enums may share a member's name, so each is also known by its full name.
            Variable qualified = member;
            qualified.key = m_module.enumerations.back() + '.' + member.key;
            following = binaryExpression(Operator::Add,
                                         namedExpression(Expression::Kind::Name, qualified.key),
                                         literalExpression(wholeValue(1)));
            declare(std::move(qualified), isPublic);
            if (!m_module.variables.contains(member.key))
                declare(std::move(member), isPublic);
        }
        m_reader.expect("Enum");
    }

    void parseProcedure(bool isPublic, bool isStatic)
    {
        const bool isExternal = m_reader.take("declare");
        m_reader.take("ptrsafe");
        const Token &word = m_reader.next();
        const bool isSetter = word.key == "property" && m_reader.next().key != "get";
        Variable result = m_declarations.parseName();

        const auto [entry, isNew] =
            m_module.procedures.try_emplace(result.key + (isSetter ? "=" : ""));
        if (!isNew && !isSetter)
            throw ambiguityError(result.place, result.name);
        Procedure &procedure = entry->second = {};
        procedure.word = word.key;
        procedure.name = result.name;
        procedure.place = result.place;
        procedure.module = &m_module;
        procedure.isPublic = isPublic;
        procedure.isStatic = isStatic;
        procedure.isExternal = isExternal;
        procedure.isFunction = word.key != "sub" && !isSetter;
        if (isExternal) {
            m_reader.skipLine();
            return;
        }

        m_hasReadBody = true;
        const std::size_t start = m_reader.position();
        const bool isClosed = skipProcedure();
        const std::size_t end = m_reader.position();
        m_reader.moveTo(start);
        try {
            parseSignature(procedure, std::move(result));
            if (!isClosed)
                m_reader.failMissing("End " + word.spelling, procedure.place);
            m_reader.skipSeparators();
            BodyParser(m_reader, procedure).parse();
            procedure.isWritten =
                !procedure.statements.empty()
                || procedure.variables.size() > procedure.parameterCount + procedure.isFunction;
        } catch (const CodeError &error) {
            procedure.failure = error;
            procedure.isWritten = true;
        }
        m_reader.moveTo(end);
    }

    /// Moves past `End Sub`. If that is missing, stops at the next procedure and gives false.
    bool skipProcedure()
    {
        while (!m_reader.isAtFileEnd()) {
            if (m_reader.isAt("end") && isAmong(m_reader.peek(1).key, ProcedureWords)) {
                m_reader.moveTo(m_reader.position() + 2);
                return true;
            }
            const std::size_t ahead = isAmong(m_reader.peek().key, "public private");
            if (m_reader.previous().endsLine() && isAmong(m_reader.peek(ahead).key, "sub function"))
                break;
            m_reader.next();
        }
        return false;
    }

    void parseSignature(Procedure &procedure, Variable result)
    {
        if (m_reader.take("(") && !m_reader.take(")")) {
            do
                procedure.variables.push_back(m_declarations.parseParameter());
            while (m_reader.take(","));
            m_reader.expect(")");
        }
        procedure.parameterCount = procedure.variables.size();
        if (procedure.isFunction) {
            if (m_reader.take("as"))
                result.declared = m_declarations.parseType();
            result.isArray = m_reader.take("(") && m_reader.take(")");
            procedure.variables.push_back(std::move(result));
        }
        m_reader.expectStatementEnd();
    }

    TokenReader m_reader;
    Module &m_module;
    DeclarationParser m_declarations;
    bool m_isPredeclared = false;
    bool m_hasReadBody = false;
};

} // namespace

std::unique_ptr<Module> parseModule(const SourceFile &source, int file)
{
    auto module = std::make_unique<Module>();
    module->file = file;
    const std::string name = source.shortName();
    module->key = lowered(name.substr(0, name.rfind('.')));
    if (const std::string suffix = lowered(name.substr(module->key.size())); !suffix.empty())
        module->kind = suffix == ".cls"   ? Module::Kind::Class
                       : suffix == ".frm" ? Module::Kind::Form
                                          : Module::Kind::Standard;
    ModuleParser(scan(source.attributes), *module).parse();
    std::vector<Token> tokens = scan(source.text);
    try {
        tokens = preprocess(tokens, file);
    } catch (const CodeError &error) {
        keepUnreadable(*module, error);
    }
    ModuleParser(std::move(tokens), *module).parse();
    return module;
}

} // namespace combosheet::vba
