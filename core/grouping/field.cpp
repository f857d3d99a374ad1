#include "core/grouping/field.h"

namespace combosheet {

Field::Field(const State &state, Tracer &trace)
    : m_sheet(state.sheet), m_trace(trace), m_rules(state.rules()),
      m_source(m_rules.game->matchLayer), m_numbers(groupingPhaseOf(*m_rules.game)->writes)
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
        return Text::tr("%1 is empty, so it joins no group.");
    return m_rules.game->whyLeftOut(m_sheet, cell, m_rules);
}

Text Field::whyNotAlike(Cell neighbour, Cell cell)
{
    m_trace.set(Variable::Neighbour, neighbour);
    const Orb color = m_trace.readOrb(cell);
    const Orb neighbourColor = m_trace.readOrb(neighbour);
    if (m_source != &BoardLayer)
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
