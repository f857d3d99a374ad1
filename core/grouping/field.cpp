#include "core/grouping/field.h"

namespace combosheet {

Field::Field(const Rules &rules, const Sheet &sheet, Tracer &trace)
    : m_sheet(sheet), m_trace(trace),
      m_source(gameOf(rules).has(Layer::Merged) ? Layer::Merged : Layer::Board),
      m_numbers(gameOf(rules).groupingLayer), m_hiddenRows(rules.hiddenRows)
{
}

std::vector<Cell> Field::inPlay(std::vector<Cell> cells) const
{
    std::erase_if(cells, [this](Cell cell) { return !whyNotInPlay(cell).isEmpty(); });
    return cells;
}

bool Field::testUnvisited(const Line &line, Cell cell)
{
    m_trace.read({m_source, cell});
    const Text whyNot = whyNotInPlay(cell);
    return report(line, whyNot.isEmpty() ? whyVisited(cell) : whyNot, cell, cell);
}

bool Field::testAlike(const Line &line, Cell neighbour, Cell cell)
{
    return size().contains(neighbour)
           && report(line, whyNotAlike(neighbour, cell), neighbour, cell);
}

bool Field::testUnvisitedAlike(const Line &line, Cell neighbour, Cell cell)
{
    if (!size().contains(neighbour))
        return false;
    const Text whyNot = whyNotAlike(neighbour, cell);
    return report(line, whyNot.isEmpty() ? whyVisited(neighbour) : whyNot, neighbour, cell);
}

Text Field::whyNotInPlay(Cell cell) const
{
    if (colorAt(cell) == Orb::Empty)
        return Text::tr("%1 is empty, so it joins nothing.");
    if (m_source == Layer::Merged)
        return isMatched(m_sheet[{m_source, cell}])
                   ? Text()
                   : Text::tr("%1 is %2 but is not matched, so it joins nothing.");
    if (cell.row < m_hiddenRows)
        return Text::tr("%1 is in a hidden row, so it joins nothing.");
    return colorAt(cell) == Orb::Garbage ? Text::tr("%1 is garbage, which joins nothing.") : Text();
}

Text Field::whyNotAlike(Cell neighbour, Cell cell)
{
    m_trace.set(Variable::Neighbour, neighbour);
    const Orb color = m_trace.readOrb(cell);
    const Orb neighbourColor = m_trace.readOrb(neighbour);
    if (m_source != Layer::Board)
        m_trace.read({m_source, neighbour});

    const Text whyNot = whyNotInPlay(neighbour);
    if (whyNot.isEmpty() && neighbourColor != color)
        return Text::tr("%1 is %2, not the colour of %3.");
    return whyNot;
}

Text Field::whyVisited(Cell cell)
{
    return readNumber(cell) != 0 ? Text::tr("%1 already has a number.") : Text();
}

bool Field::report(const Line &line, Text whyNot, Cell looked, Cell cell)
{
    const bool holds = whyNot.isEmpty();
    return m_trace.explain(line, holds, holds ? line.sentence : whyNot, looked, colorAt(looked),
                           cell);
}

} // namespace combosheet
