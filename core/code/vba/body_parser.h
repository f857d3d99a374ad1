#pragma once

#include "core/code/vba/declaration_parser.h"

namespace combosheet::vba {

/// Reads the statements of one procedure, and lays them out as a flat list with jumps.
class BodyParser
{
public:
    BodyParser(TokenReader &reader, Procedure &procedure)
        : m_reader(reader), m_procedure(procedure), m_expressions(reader),
          m_declarations(reader, *procedure.module)
    {
    }

    /// Reads up to the `End Sub`. Throws CodeError.
    void parse();

private:
    using Kind = Statement::Kind;

    /// What an Exit statement can leave.
    struct Exitable
    {
        std::string_view key;
        std::vector<std::size_t> exits;
    };

    // Simple statements: body_parser.cpp.
    void parseStatement();
    void parseLabel();
    void parseAssignmentOrCall();
    void parseDeclarations();
    void parseReDim();
    void parsePrint();
    void parseOnError();
    void parseResume();
    void parseExit();
    void parseJumpToLabel(Kind kind);
    bool skipUnsupported();

    // Statements that hold others: block_parser.cpp.
    void parseBlock();
    bool isAtBlockEnd() const;
    void expectEnd(std::string_view word, int openingLine);
    void parseIf();
    void noteWhatIsGuarded(std::size_t test);
    void parseRestOfLine();
    void parseSelect();
    Expression parseCaseTest(int slot);
    void parseFor();
    void parseDo();
    void parseWhile();
    void parseWith();
    void closeExitable();

    /// Adds a statement for the current line, and gives its index.
    template<typename... Operands>
    std::size_t add(Kind kind, Operands... operands)
    {
        Statement &statement = m_procedure.statements.emplace_back();
        statement.kind = kind;
        statement.line = m_line;
        (statement.operands.push_back(std::move(operands)), ...);
        return here() - 1;
    }
    Statement &at(std::size_t index) { return m_procedure.statements[index]; }
    std::size_t here() const { return m_procedure.statements.size(); }
    /// Makes that statement jump to whatever is added next.
    void land(std::size_t jump) { at(jump).target = here(); }

    TokenReader &m_reader;
    Procedure &m_procedure;
    ExpressionParser m_expressions;
    DeclarationParser m_declarations;
    int m_line = 0;
    bool m_hasSharedNext = false; ///< After the comma of `Next c, r`.
    std::vector<Exitable> m_exitables;
    std::map<std::string, std::size_t> m_labels;
    std::vector<std::pair<std::size_t, std::string>> m_labelJumps;
};

} // namespace combosheet::vba
