#pragma once

#include "core/trace/sheet.h"

namespace combosheet {

/// One line of a program, and what to say when it runs. %1, %2... are the step's arguments.
/// It only views its words, so a program that is read at run time can keep them for it.
struct Line
{
    std::string_view id; ///< Stable: breakpoints and lessons store it.
    int indent;
    Text code;
    Text sentence;
    Text otherwise; ///< Said instead when the line's test fails.
    /// Only for somebody's own line. Its sentence is made from what its step did.
    const ValueTexts *texts = nullptr;
};

/// An algorithm's lines from top to bottom.
using Script = std::vector<const Line *>;

/// The largest unit of work that a step completes.
enum class Level : std::uint8_t { Cell, Group, Phase, Wave };
template<>
std::span<const Choice<Level>> choices();

struct Argument
{
    Meaning meaning = Meaning::Number;
    const Layer *layer = &BoardLayer;
    int value = 0;

    Argument(int number) : value(number) {}
    Argument(Orb orb) : meaning(Meaning::Orb), value(valueOf(orb)) {}
    Argument(Cell cell) : meaning(Meaning::Cell), value(packed(cell)) {}
    Argument(Address at) : meaning(Meaning::Cell), layer(at.layer), value(packed(at.cell)) {}
    Argument(Meaning kind, int number) : meaning(kind), value(number) {}
};

struct CellWrite
{
    Address address;
    int before;
    int after;
};

/// What the sentence of somebody's own line says of a write to a variable.
enum class Mention {
    Whole,   ///< "queue becomes (4, 5)."
    Items,   ///< "queue(2) becomes 5."
    Nothing, ///< It only keeps the picture true, as when a call begins or returns.
};

struct VariableWrite
{
    const Variable *variable;
    int before;
    int after;
    Mention mention = Mention::Whole;
};

/// `before` is Unset for an insertion, `after` for a removal.
struct ListWrite
{
    const List *list;
    int position;
    int before;
    int after;
};

/// An orb that travels. One that falls in from above starts at a negative row.
struct OrbMove
{
    Cell from;
    Cell to;
};

using StepNumber = long long;

struct Work
{
    StepNumber steps = 0;
    long long reads = 0;  ///< Cells read.
    long long writes = 0; ///< Cells written.
};

/// What one line of an algorithm did. Plain data that can be applied and undone.
struct Step
{
    const Line *line = nullptr;
    bool holds = true; ///< False if the line's test failed.
    Text sentence;
    Level level = Level::Cell;
    int depth = 0; ///< Of calls, in somebody's own code.
    std::vector<Argument> arguments;
    std::vector<Address> reads;
    std::vector<CellWrite> writes;
    std::vector<VariableWrite> variableWrites;
    std::vector<ListWrite> listWrites;
    std::vector<OrbMove> moves;
    Work work; ///< Of the phase so far, this step included.

    void applyTo(Sheet &sheet) const;
    void undoOn(Sheet &sheet) const;
};

/// "3", "E11" or "fire".
std::string describe(const Argument &argument, const Rules &rules);
/// Why the step did what it did, with this board's addresses and colours. The sheet is as the
/// step left it.
std::string sentenceOf(const Step &step, const Sheet &sheet, const Rules &rules);

/// The sentence of somebody's own line, made from what its step did: "It reads 40 from E18. E18
/// becomes 400." The sheet is as the step left it.
std::string sentenceOfUserLine(const Step &step, const Sheet &sheet, const Rules &rules);

} // namespace combosheet
