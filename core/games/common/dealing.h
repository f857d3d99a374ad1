#pragma once

#include "core/games/common/common.h"

namespace combosheet {

/// What every Color_First does: fill some cells, then scan them and redraw those that make a combo.
class Dealer
{
public:
    /// Reports whether the cell makes a combo, and redraws it if so.
    using Mend = std::function<void(Cell cell, Orb color)>;

    /// It deals the rows from `firstRow` down.
    Dealer(State &state, Tracer &trace, int firstRow);

    void fillAndScanOnce(const Mend &mend);
    /// Returns whether a scan redrew nothing.
    bool fillAndScanUpTo(int mostScans, const Mend &mend, int scansBefore = 0);
    /// Fills afresh whenever it is stuck, and in the end gives up.
    void fillAndScanUntilClean(const Mend &mend);
    void redrawWithout(std::initializer_list<Orb> banned, Cell cell, const Line &line);
    /// Any colour. That may make a new combo, so the flag goes up.
    void redrawAndFlag(Cell cell);
    Random &random() { return m_random; }

    static Script scriptForOneScan(const Line &test, const Line &redraw);
    static Script scriptUntilClean(const Line &test, const Line *whenStuck = nullptr);

private:
    void fill();
    void scan(const Mend &mend);

    State &m_state;
    Tracer &m_trace;
    Random m_random;
    std::vector<Cell> m_cells;
    std::vector<Orb> m_allowed;
};

inline constexpr Text FlagSummary = Text::tr("scan until nothing is redrawn");
/// A game's Color_First, with its ways to deal.
Phase dealPhase(const std::vector<Method> &methods);

} // namespace combosheet
