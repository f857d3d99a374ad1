#pragma once

#include "core/engine/cursor.h"
#include "ui/drawing/painting/cell_look.h"

#include <QString>

#include <map>

namespace combosheet {

/// One moment, as plain data for a grid or a picture to draw.
class Snapshot
{
public:
    /// Brief leaves out what a cell's combo already implies.
    enum Detail { Brief, Full };

    /// A sheet with no run behind it.
    Snapshot(const Rules &rules, const Sheet &sheet);
    Snapshot(const Rules &rules, const Board &board);
    /// What belongs on the sheet, with the cells marked where the fault has something else.
    Snapshot(const Rules &rules, const Fault &fault);
    explicit Snapshot(const Cursor &cursor);

    const Rules &rules() const { return m_rules; }
    const Game &game() const { return *m_rules.game; }
    const Sheet &sheet() const { return m_sheet; }
    const Layer *groupingLayer() const { return groupingPhaseOf(game())->writes; }

    CellLook lookAt(Address address) const;
    /// "light, in a vertical run, combo 2": what is known of a cell, as separate remarks.
    QStringList remarksOn(Address address, Detail detail = Full) const;

    void mark(Address address, CellLook::Mark mark);
    void unmarkAll(CellLook::Mark mark);
    bool isMarked(Address address) const { return m_marks.at(address.layer)[address.cell] != 0; }

    bool showsNumbers = false;  ///< The board in plain values instead of orbs.
    std::vector<Cell> movePath; ///< Drawn over the board.

private:
    std::uint8_t joinsAt(const Layer *layer, Cell cell) const;

    Rules m_rules;
    Sheet m_sheet;
    Board m_waveBoard; ///< What the layers were computed from; the board may have fallen since.
    std::map<const Layer *, Grid<std::uint16_t>> m_marks;
};

} // namespace combosheet
