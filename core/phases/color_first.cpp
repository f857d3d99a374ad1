// Color_First deals a board with no combo on it, or tries to.
#include "core/phases/phases.h"

#include <algorithm>

namespace combosheet {
namespace {

constexpr Line Fill{"deal.fill", 0, Text::tr("fill each cell at random"), Text::tr("%1 draws %2.")};
constexpr Line Repeat{"deal.repeat", 0, Text::tr("repeat, with flag = 0:"),
                      Text::tr("Scan %1 begins with the flag at 0.")};
constexpr Line Visit{"deal.visit", 1, Text::tr("for each cell in reading order:"),
                     Text::tr("Look at %1, which is %2.")};
constexpr Line IsMiddle{
    "deal.middle", 2, Text::tr("if it is the middle of three:"),
    Text::tr("%1 is %2, and so are the cells left and right of it: that would be a combo."),
    Text::tr("%1 does not stand between two more %2 cells, so it stays.")};
constexpr Text IsMiddleOfColumn =
    Text::tr("%1 is %2, and so are the cells above and below it: that would be a combo.");
constexpr Line WouldVanish{"deal.vanish", 2, Text::tr("if its group would vanish:"),
                           Text::tr("%1 is in a %2 group of at least %3, which would vanish."),
                           Text::tr("The %2 group of %1 has only %3, so it stays.")};
constexpr Line RedrawOnce{"deal.once.redraw", 3, Text::tr("redraw, any colour"),
                          Text::tr("%1 is redrawn as %2. Nobody will look at it again.")};
constexpr Line RedrawAvoiding{
    "deal.avoid.redraw", 3, Text::tr("redraw, not a pair's colour"),
    Text::tr("%1 is redrawn as %2, from the %3 colours that match no pair around it.")};
constexpr Line RedrawFlagging{
    "deal.flag.redraw", 3, Text::tr("redraw; flag = 1"),
    Text::tr("%1 is redrawn as %2. That may make a new combo, so the flag goes up.")};
constexpr Line RedrawDistinct{
    "deal.distinct.redraw", 3, Text::tr("redraw, unlike any neighbour"),
    Text::tr("%1 is redrawn as %2, from the %3 colours that no neighbour has.")};
constexpr Line IsClean{"deal.clean", 1, Text::tr("if flag is 0: stop"),
                       Text::tr("Scan %1 redrew nothing, so the board holds no combo."),
                       Text::tr("Scan %1 raised the flag, so the board must be scanned again.")};
constexpr Line Afresh{
    "deal.afresh", 1, Text::tr("every 100 scans: fill afresh"),
    Text::tr("After %1 scans the deal is stuck, so it starts again from a fresh board.")};
constexpr Line ScanOnce{"deal.scan", 0, Text::tr("scan once:"),
                        Text::tr("The board is full. One scan will look for combos.")};

constexpr int ScansBeforeRefill = 100;
constexpr int ScansBeforeGivingUp = 10'000;

class Dealer
{
public:
    Dealer(State &state, Tracer &trace)
        : m_state(state), m_trace(trace), m_random(Random::forDeal(state.setup->seed)),
          m_cells(readingOrder(state.rules().size))
    {
        // A Puyo field is dealt half full.
        const int rows = state.rules().size.rows;
        if (gameOf(state.rules()).hasGravity)
            std::erase_if(m_cells, [&](Cell cell) { return cell.row < rows - rows / 2; });
    }

    void deal()
    {
        fill();
        if (m_state.methods().deal == Deal::Flag) {
            m_state.dealGaveUp = !scanUntilClean();
        } else {
            m_trace.endGroup().step(ScanOnce);
            scan();
        }
    }

private:
    void fill()
    {
        for (const Cell cell : m_cells) {
            const Orb color = m_random.color(m_state.rules().colors);
            m_trace.set(Variable::Cell, cell);
            m_trace.writeOrb(cell, color);
            m_trace.step(Fill, cell, color);
        }
    }

    bool scanUntilClean()
    {
        for (int scans = 1; scans <= ScansBeforeGivingUp; ++scans) {
            m_trace.set(Variable::Scan, scans);
            m_trace.set(Variable::Flag, 0);
            if (scans == 1)
                m_trace.endGroup();
            m_trace.step(Repeat, scans);
            scan();
            if (m_trace.endGroup().test(IsClean, m_state.sheet[Variable::Flag] == 0, scans))
                return true;
            if (scans % ScansBeforeRefill == 0 && scans < ScansBeforeGivingUp) {
                m_trace.step(Afresh, scans);
                fill();
            }
        }
        return false;
    }

    void scan()
    {
        const bool looksForRuns = gameOf(m_state.rules()).has(Layer::Merged);
        for (const Cell cell : m_cells) {
            const Orb color = m_trace.readOrb(cell);
            m_trace.set(Variable::Cell, cell);
            m_trace.step(Visit, cell, color);
            if (looksForRuns ? isMiddleOfThree(cell, color) : wouldVanish(cell, color))
                redraw(cell);
        }
    }

    bool isMiddleOfThree(Cell cell, Orb color)
    {
        if (pairColor(cell.left(), cell.right()) == color)
            return m_trace.test(IsMiddle, true, cell, color);
        if (pairColor(cell.above(), cell.below()) == color)
            return m_trace.explain(IsMiddle, true, IsMiddleOfColumn, cell, color);
        return m_trace.test(IsMiddle, false, cell, color);
    }

    /// Counts the group only as far as it needs to.
    bool wouldVanish(Cell cell, Orb color)
    {
        const int enough = m_state.rules().minGroup;
        m_group.assign(1, cell);
        for (std::size_t next = 0; next < m_group.size() && std::ssize(m_group) < enough; ++next) {
            for (const Cell neighbour : m_group[next].neighbours()) {
                if (std::ranges::count(m_group, neighbour) == 0
                    && m_trace.readOrb(neighbour) == color)
                    m_group.push_back(neighbour);
            }
        }
        const int members = static_cast<int>(m_group.size());
        m_trace.set(Variable::Members, members);
        return m_trace.test(WouldVanish, members >= enough, cell, color, members);
    }

    void redraw(Cell cell)
    {
        switch (m_state.methods().deal) {
        case Deal::Once:
            return redrawWithout({}, cell, RedrawOnce);
        case Deal::Avoid:
            return redrawWithout(
                {pairColor(cell.left(), cell.right()), pairColor(cell.above(), cell.below())}, cell,
                RedrawAvoiding);
        case Deal::Flag:
            m_trace.set(Variable::Flag, 1);
            return redrawWithout({}, cell, RedrawFlagging);
        case Deal::Distinct:
            return redrawWithout({m_trace.readOrb(cell.above()), m_trace.readOrb(cell.right()),
                                  m_trace.readOrb(cell.below()), m_trace.readOrb(cell.left())},
                                 cell, RedrawDistinct);
        }
    }

    void redrawWithout(std::initializer_list<Orb> banned, Cell cell, const Line &line)
    {
        m_allowed.clear();
        for (int value = 1; value <= m_state.rules().colors; ++value) {
            if (std::ranges::count(banned, orbOf(value)) == 0)
                m_allowed.push_back(orbOf(value));
        }
        const int choices = static_cast<int>(m_allowed.size());
        const Orb color = m_allowed[m_random.below(choices)];
        m_trace.writeOrb(cell, color);
        m_trace.step(line, cell, color, choices);
    }

    /// The colour that both cells have, or Empty if they differ.
    Orb pairColor(Cell first, Cell second)
    {
        const Orb color = m_trace.readOrb(first);
        return m_trace.readOrb(second) == color ? color : Orb::Empty;
    }

    State &m_state;
    Tracer &m_trace;
    Random m_random;
    std::vector<Cell> m_cells;
    std::vector<Cell> m_group;
    std::vector<Orb> m_allowed;
};

} // namespace

void colorFirst(State &state, Tracer &trace)
{
    Dealer(state, trace).deal();
}

Script colorFirstScript(const Setup &setup)
{
    const Line *isCombo = gameOf(setup.rules).has(Layer::Merged) ? &IsMiddle : &WouldVanish;
    switch (setup.methods.deal) {
    case Deal::Once:
        return {&Fill, &ScanOnce, &Visit, isCombo, &RedrawOnce};
    case Deal::Avoid:
        return {&Fill, &ScanOnce, &Visit, isCombo, &RedrawAvoiding};
    case Deal::Distinct:
        return {&Fill, &ScanOnce, &Visit, isCombo, &RedrawDistinct};
    case Deal::Flag:
        break;
    }
    return {&Fill, &Repeat, &Visit, isCombo, &RedrawFlagging, &IsClean, &Afresh};
}

} // namespace combosheet
