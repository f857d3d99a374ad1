#pragma once

#include "core/engine/phase.h"

namespace combosheet {

/// The board as a grouping method sees it, the same in every game: some cells are in play,
/// and each of those needs a number.
class Field
{
public:
    Field(const State &state, Tracer &trace);

    Size size() const { return m_sheet.size(); }
    /// The steps to a cell's neighbours, clockwise. In some games, those at its corners count too.
    std::span<const Cell> ways() const { return m_rules.game->waysToJoin(); }
    bool joinsAtCorners() const { return m_rules.game->joinsAtCorners; }
    /// Keeps the order.
    std::vector<Cell> inPlay(std::vector<Cell> cells) const;
    Orb colorAt(Cell cell) const { return m_sheet.orbAt(cell); }

    Address numberAddress(Cell cell) const { return {m_numbers, cell}; }
    int readNumber(Cell cell) { return m_trace.read(numberAddress(cell)); }
    void writeNumber(Cell cell, int number) { m_trace.write(numberAddress(cell), number); }

    // Each test is a step of its line. A "no" is explained here; a "yes" by the line's sentence,
    // where %1 is the cell looked at, %2 its colour and %3 the cell that it is compared with.

    /// In play, and not yet numbered.
    bool testUnvisited(const Line &line, Cell cell);
    /// On the board, in play, and of the same colour.
    bool testAlike(const Line &line, Cell neighbour, Cell cell);
    /// Both of the above.
    bool testUnvisitedAlike(const Line &line, Cell neighbour, Cell cell);

private:
    Text whyNotInPlay(Cell cell) const;
    Text whyNotAlike(Cell neighbour, Cell cell);
    Text whyVisited(Cell cell);
    bool report(const Line &line, Text whyNot, Cell looked, Cell cell);

    const Sheet &m_sheet;
    Tracer &m_trace;
    const Rules &m_rules;
    const Layer *m_source;
    const Layer *m_numbers;
};

} // namespace combosheet
