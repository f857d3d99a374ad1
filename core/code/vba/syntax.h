// A parsed program. Expressions are trees, but a procedure's statements are one flat list with
// jumps: GoTo and Resume can then go anywhere, and nested blocks cost no stack.
#pragma once

#include "core/code/vba/operators.h"

#include <deque>
#include <map>
#include <set>

namespace combosheet::vba {

struct Builtin;
struct Procedure;
struct Variable;

struct Expression
{
    enum class Kind {
        Literal,
        Unary,
        Binary,
        Brackets, ///< `(x)`: a value, never a variable.
        Member,   ///< `operands[0].name(operands[1], ...)`
        Index,    ///< `operands[0](operands[1], ...)`
        With,     ///< What a leading dot stands for.
        New,
        TypeOf,
        Unsupported,
        Name, ///< `name(operands[0], ...)`. The resolver turns it into one of those below.
        Variable,
        Call,
        Builtin,
        Cell, ///< `Cells(row, column)`, which is common enough to deserve a short cut.
    };

    Kind kind = Kind::Literal;
    Operator operation = Operator::Add;
    bool hasBrackets = false;
    Type suffix = Type::Variant;
    int slot = 0; ///< Of a With block.
    std::string name;
    std::string key;   ///< The name in lower case.
    std::string label; ///< For an argument: the parameter's key in `row:=1`.
    Value value;
    std::vector<Expression> operands;

    const Variable *variable = nullptr;
    const Procedure *procedure = nullptr;
    const Builtin *builtin = nullptr;
};

/// What follows `As`.
struct DeclaredType
{
    Type type = Type::Variant;
    std::string name; ///< As it is written, such as "Excel.Range".
    std::string key;  ///< Its last part in lower case.
    bool isNew = false;
    std::optional<Expression> length; ///< `String * 8`
    const RecordType *record = nullptr;
};

/// Also a constant, a parameter, or a field of a Type.
struct Variable
{
    std::string name;
    std::string key;
    SourcePlace place;
    DeclaredType declared;             ///< For an array, of its items.
    std::vector<Expression> bounds;    ///< Lower and upper, for each dimension.
    std::optional<Expression> initial; ///< A constant's value, or a parameter's default.
    bool isArray = false;
    bool isConstant = false;
    bool isPublic = false;
    bool isStatic = false; ///< It belongs to the module or is Static, and so outlives a call.
    bool isOfModule = false;
    bool isByValue = false;
    bool isOptional = false;
    bool isParamArray = false;
    int slot = 0;
    std::size_t firstStatement = 0; ///< Of those below its Dim.

    bool isVariant() const { return declared.type == Type::Variant && !isConstant; }
};

struct RecordType
{
    std::string name;
    std::vector<Variable> fields;
};

struct Statement
{
    enum class Kind {
        Let,
        Set,
        Call,
        Print,
        ReDim,
        Erase,
        SetMid,
        Jump, ///< Not written by the user, as at an Else, and so not a step.
        GoTo, ///< Also Exit and Loop.
        JumpIf,
        JumpUnless,
        Hold, ///< With and Select Case keep a value in `slot`.
        Case, ///< Jumps unless a test holds.
        For,
        ForEach,
        Next,
        NextEach,
        OnErrorGoTo,
        OnErrorResumeNext,
        OnErrorOff,
        OnErrorReset,
        Resume,
        ResumeNext,
        ResumeAt,
        End,
        Stop,
    };

    Kind kind = Kind::Jump;
    int line = 0;
    std::vector<Expression> operands;
    std::size_t target = 0;                 ///< Where it may jump to.
    int slot = 0;                           ///< Of its block's own state.
    bool preserves = false;                 ///< ReDim Preserve.
    bool endsLine = true;                   ///< Debug.Print without a final ";".
    bool guardsWrite = false;               ///< An If whose first branch may write to a cell...
    bool guardsExit = false;                ///< ...or begins with Exit or GoTo.
    std::unique_ptr<DeclaredType> itemType; ///< ReDim ... As.
};

/// Something that Excel compiles, but that its author cannot have meant.
struct Slip
{
    SourcePlace place;
    Text sentence; ///< Of the name %1 on the line %2.
    std::string name;
};

struct Module;

struct Procedure
{
    std::string name;
    std::string word; ///< "sub", "function" or "property".
    SourcePlace place;
    const Module *module = nullptr;
    bool isPublic = true;
    bool isStatic = false;
    bool isExternal = false;          ///< From Declare.
    bool isWritten = false;           ///< Its body has more than comments.
    std::optional<CodeError> failure; ///< The first thing in it that Excel would not compile.

    std::deque<Variable> variables; ///< The parameters, a function's result, and then the rest.
    std::size_t parameterCount = 0;
    bool isFunction = false;
    std::vector<Statement> statements;
    int blockCount = 0;

    // What the resolver and the checker find.
    bool hasKnownTypes = false;
    bool namesItsResult = false;
    std::vector<const Procedure *> callees;
    std::set<const Module *> modulesUsed; ///< Its own, and those whose variables it uses.
    std::optional<Slip> slip;             ///< The first.

    void noteSlip(const Slip &found) { slip = slip.value_or(found); }
};

struct Module
{
    /// Unknown is for a workbook's module in a document that did not keep its attributes.
    enum class Kind { Unknown, Standard, Class, Form, Sheet, Workbook };

    int file = 0;
    std::string key;
    Kind kind = Kind::Unknown;
    std::vector<std::string> references;
    std::optional<CodeError> failure; ///< The first mistake outside its procedures.
    bool isUnreadable = false;        ///< That mistake is one of syntax.
    bool isExplicit = false;
    bool ignoresCase = false;
    int arrayBase = 0;
    std::map<char, Type> letterTypes; ///< From DefInt and its kin.

    std::map<std::string, Variable> variables;
    std::map<std::string, Procedure> procedures; ///< A Property Let or Set is under "name=".
    std::map<std::string, RecordType> records;
    std::vector<std::string> enumerations;

    /// Other modules must then name it to see into it.
    bool isObject() const { return kind > Kind::Standard; }

    /// The type of a name that has no `As`.
    Type implicitType(const std::string &name, Type suffix) const
    {
        const auto found = letterTypes.find(name.front());
        return suffix == Type::Variant && found != letterTypes.end() ? found->second : suffix;
    }
};

inline Expression literalExpression(Value value)
{
    Expression expression;
    expression.value = std::move(value);
    return expression;
}

/// Does a part of a pass, and keeps its mistake if that is the first.
void attempt(std::optional<CodeError> &failure, const auto &work)
{
    try {
        work();
    } catch (const CodeError &error) {
        if (!failure || error.place < failure->place)
            failure = error;
    }
}

// The three passes. None of them throws: a mistake becomes the failure of its procedure or module.

std::unique_ptr<Module> parseModule(const SourceFile &source, int file);

using Modules = std::vector<std::unique_ptr<Module>>;

struct Resolution
{
    int staticCount = 0; ///< Of the variables that outlive a call.
    bool usesActiveSheet = false;
    bool mayNameSheets = false;
};

/// Decides once what each name means, so that running needs no look-ups. The phases count as
/// defined, since ours stand in for those that are missing.
Resolution resolve(Modules &modules, const std::set<std::string> &phaseKeys);
/// Finds what else Excel would not compile.
void checkModules(Modules &modules);

} // namespace combosheet::vba
