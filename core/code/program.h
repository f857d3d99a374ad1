#pragma once

#include "core/code/host.h"
#include "core/model/progress.h"
#include "core/model/random.h"

#include <set>

namespace combosheet {

struct Fault;

/// What running code may do. Confined, it may read, but write only in a temporary folder of its
/// own, and neither start a program nor use the network.
enum class Rights { Full, Confined };

using PhaseKeys = std::set<std::string_view>;

/// Phases work on our layers. The other two keep a board of their own: see own_game.h.
enum class CodeKind { Phases, Adapter, Script };

/// Code cannot be read. Its place may be in a file that the others import, so here are all.
struct UnreadableCode : CodeError
{
    UnreadableCode(const CodeError &error, std::vector<SourceFile> all)
        : CodeError(error), files(std::move(all))
    {
    }

    std::vector<SourceFile> files;
};

/// What runs a language is not installed, which is no fault of the code.
struct MissingInterpreter : Error
{
    using Error::Error;
};

/// A program at work on one board. Its variables and scratch cells last as long as it does.
class Execution
{
public:
    virtual ~Execution() = default;

    /// Runs a procedure that the program has. A grid that it returns goes to `result`, if there
    /// is one. Throws CodeError; the steps before that stay. An adapter is first given the board,
    /// and with no procedure does nothing else.
    virtual void call(std::string_view procedure, const Layer *result, Host &host) = 0;
};

/// Somebody's code, in any language, read and ready to run.
class Program
{
public:
    explicit Program(std::vector<SourceFile> files, CodeKind kind = CodeKind::Phases)
        : m_files(std::move(files)), m_kind(kind)
    {
    }
    virtual ~Program() = default;

    const std::vector<SourceFile> &files() const { return m_files; }
    CodeKind kind() const { return m_kind; }
    bool isWholeGame() const { return m_kind != CodeKind::Phases; }
    /// A game has no masks and no Count, whatever its functions are called.
    bool mayHave(std::string_view procedure) const
    {
        if (leftOut.contains(procedure))
            return false;
        return !isWholeGame() || procedure == "Combo_Delete"
               || (m_kind == CodeKind::Adapter
                   && (procedure.starts_with("Color_") || procedure == "Count_Delete"
                       || procedure == "Drop_Combo"));
    }

    /// Whether it has such a procedure, in any letter case, with a body, that we can call.
    virtual bool has(std::string_view procedure) const = 0;
    /// Why a procedure of that name is passed over, or nothing.
    virtual std::string noteOn(std::string_view procedure) const = 0;
    /// The names of all its procedures that have a body.
    virtual std::vector<std::string> procedureNames() const { return {}; }
    /// Something in the text of a procedure, or of its helpers, that may be behind this fault.
    virtual std::string slipBehind(const Fault &) const { return {}; }
    /// The mistakes that stop some procedures, but not the program as a whole.
    virtual std::vector<CodeError> syntaxErrors() const { return {}; }
    /// One execution at a time, and the program must outlive it.
    virtual std::unique_ptr<Execution> start(Seed seed, Progress &progress) = 0;
    /// A game may keep its variables from one execution to the next. This has it loaded afresh.
    virtual void forget() {}
    /// The statements of a game that were passed over when it was loaded.
    virtual std::vector<std::string> notesOnLoading() const { return {}; }

    PhaseKeys leftOut;        ///< These stay built in, whatever the code has.
    PhaseKeys neverRefilling; ///< Of a game's phases, as far as we have seen.

protected:
    std::vector<SourceFile> m_files; ///< Those that it was given, and then those that it imports.
    CodeKind m_kind;
};

} // namespace combosheet
