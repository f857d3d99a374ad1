#include "core/games/common/dealing.h"

#include "core/engine/swaps.h"

namespace combosheet {
namespace {

constexpr Line Fill{"deal.fill", 0, Text::tr("fill each cell at random"),
                    Text::tr("%1 gets the random colour %2.")};
constexpr Line Repeat{"deal.repeat", 0, Text::tr("repeat, with flag = 0:"),
                      Text::tr("Scan %1 begins with `flag` at 0.")};
constexpr Line Visit{"deal.visit", 1, Text::tr("for each cell in reading order:"),
                     Text::tr("Look at %1, which is %2.")};
constexpr Line RedrawFlagging{
    "deal.flag.redraw", 3, Text::tr("redraw; flag = 1"),
    Text::tr("%1 is redrawn as %2. That may make a new match, so `flag` becomes 1.")};
constexpr Line IsClean{"deal.clean", 1, Text::tr("if flag is 0: stop"),
                       Text::tr("Scan %1 redrew nothing, so nothing on the board matches."),
                       Text::tr("Scan %1 set `flag` to 1, so the board must be scanned again.")};
constexpr Line Afresh{
    "deal.afresh", 1, Text::tr("every 100 scans: fill afresh"),
    Text::tr("After %1 scans the deal is stuck, so it starts again from a fresh board.")};
constexpr Line ScanOnce{"deal.scan", 0, Text::tr("scan once:"),
                        Text::tr("The board is full. One scan will look for combos.")};

constexpr int ScansBeforeRefill = 100;
constexpr int ScansBeforeGivingUp = 10'000;

} // namespace

Dealer::Dealer(State &state, Tracer &trace, int firstRow)
    : m_state(state), m_trace(trace), m_random(Random::forDeal(state.setup->seed)),
      m_cells(readingOrder(state.rules().size))
{
    std::erase_if(m_cells, [&](Cell cell) { return cell.row < firstRow; });
}

void Dealer::fillAndScanOnce(const Mend &mend)
{
    fill();
    m_trace.endGroup().step(ScanOnce);
    scan(mend);
}

bool Dealer::fillAndScanUpTo(int mostScans, const Mend &mend, int scansBefore)
{
    fill();
    for (int scans = scansBefore + 1; scans <= scansBefore + mostScans; ++scans) {
        m_trace.set(Variable::Scan, scans);
        m_trace.set(Variable::Flag, 0);
        if (scans == 1)
            m_trace.endGroup();
        m_trace.step(Repeat, scans);
        scan(mend);
        if (m_trace.endGroup().test(IsClean, m_state.sheet[Variable::Flag] == 0, scans))
            return true;
    }
    return false;
}

void Dealer::fillAndScanUntilClean(const Mend &mend)
{
    for (int scans = 0; scans < ScansBeforeGivingUp; scans += ScansBeforeRefill) {
        if (scans > 0)
            m_trace.step(Afresh, scans);
        if (fillAndScanUpTo(ScansBeforeRefill, mend, scans))
            return;
    }
    m_state.dealGaveUp = true;
}

void Dealer::fill()
{
    for (const Cell cell : m_cells) {
        const Orb color = m_random.color(m_state.rules().colors);
        m_trace.set(Variable::Cell, cell);
        m_trace.writeOrb(cell, color);
        m_trace.step(Fill, cell, color);
    }
}

void Dealer::scan(const Mend &mend)
{
    for (const Cell cell : m_cells) {
        const Orb color = m_trace.readOrb(cell);
        m_trace.set(Variable::Cell, cell);
        m_trace.step(Visit, cell, color);
        mend(cell, color);
    }
}

void Dealer::redrawWithout(std::initializer_list<Orb> banned, Cell cell, const Line &line)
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

void Dealer::redrawAndFlag(Cell cell)
{
    m_trace.set(Variable::Flag, 1);
    redrawWithout({}, cell, RedrawFlagging);
}

Script Dealer::scriptForOneScan(const Line &test, const Line &redraw)
{
    return {&Fill, &ScanOnce, &Visit, &test, &redraw};
}

Script Dealer::scriptUntilClean(const Line &test, const Line *whenStuck)
{
    return {
        &Fill, &Repeat, &Visit, &test, &RedrawFlagging, &IsClean, whenStuck ? whenStuck : &Afresh};
}

static std::string dealSummary(const Run &run, const Segment &)
{
    const Setup &setup = run.setup();
    if (run.result().ending == Ending::DealGaveUp)
        return dealGaveUpMessage(setup);
    if (!vanishingCells(run.result().start, run.rules()).empty())
        return Text::tr(
            "Color_First dealt a board from seed %1, but the `%2` method left a combo on it.")(
            setup.seed, setup.methods.deal);
    if (hasSwaps(run.game()))
        return Text::tr("Color_First dealt a board from seed %1. Nothing on it matches yet. The "
                        "number of swaps that would make a match is %2.")(
            setup.seed, countSwaps(run.result().start, run.rules()));
    return Text::tr("Color_First dealt a board from seed %1. Nothing on it matches yet, so change "
                    "a cell to make a match.")(setup.seed);
}

Phase dealPhase(const std::vector<Method> &methods)
{
    return {.key = "Color_First",
            .purpose = Text::tr("deal a board"),
            .role = Role::Deal,
            .choice = &Methods::deal,
            .methods = &methods,
            .summary = dealSummary};
}

} // namespace combosheet
