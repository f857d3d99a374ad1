#pragma once

#include "core/engine/user_phases.h"

#include <map>
#include <set>

namespace combosheet {

/// What the phase at work has done with each cell, to explain a wrong one by. Unless steps are
/// recorded, it holds only the writes.
struct Clues
{
    struct Write : CodeStep
    {
        int before = 0;
        bool readsItself = false;
    };
    struct Read : CodeStep
    {
        Address address;
        bool isInBulk = false; ///< With many others, as in a copy.
    };
    /// A test that kept the code from a write.
    struct Skip : CodeStep
    {
        bool holds = false;
    };
    /// A negative index, such as "board[2][-1]".
    struct Wrap : CodeStep
    {
        std::string index;
    };
    /// To a cell outside the layers.
    struct ScratchWrite : CodeStep
    {
        std::string cell;
        CellValue value;
    };

    /// To a cell of the board.
    struct Change : CodeStep
    {
        Cell cell;
        int value = 0;
    };
    struct Visits
    {
        StepNumber first = 0;
        StepNumber last = 0;
        SourcePlace cameFrom; ///< The first time, and within the same call.
    };

    bool isComplete = false;
    CodeStep lastStep;
    std::map<Address, Write> lastWrites;
    std::map<std::pair<Address, SourcePlace>, Read> lastReads; ///< By each line.
    /// The cells that were read on the way to a line's writes, with no failed test between.
    std::set<std::pair<Cell, SourcePlace>> readsBeforeWrites;
    std::vector<Skip> skips;
    std::vector<Change> changes;
    std::map<SourcePlace, Visits> lines;
    std::map<Cell, Wrap> wraps;              ///< For each cell that such a line used.
    std::vector<ScratchWrite> scratchWrites; ///< Only the first thousand.
    std::string misfit;                      ///< See ReturnedGrids.
};

/// A phase that has ended with wrong cells.
struct WrongOutcome
{
    const Phase *phase;
    const Rules &rules;
    const Sheet &right;
    const Sheet &after;
    const WrongCells &wrong;
};

struct Description
{
    std::string sentence;
    std::optional<std::pair<Cell, Cell>> pair; ///< The two cells, if the sentence is of two.
    Text gist;                                 ///< Only of groups.
};

/// "E18 holds 400, and should hold 40.", or for groups, two cells that show what is wrong.
Description describeWrongCell(const WrongOutcome &outcome);
/// See Fault::gist.
Text gistOf(const WrongOutcome &outcome);
/// Gives the fault its message, which goes on to how that came about, and the lines that show it.
void explainByClues(Fault &fault, const WrongOutcome &outcome, const Clues &clues,
                    const std::vector<SourceFile> &files);

} // namespace combosheet
