#pragma once

#include "core/model/rules.h"

#include <bitset>

namespace combosheet {

/// Many boards of one size as bit planes: plane p holds bit p of every cell's value.
///
/// A column of one board is one small integer, its *lane*, with the floor in bit 0. The lanes of
/// the same column of every board lie side by side, so one vector load fetches many boards.
class BoardBlock
{
public:
    static constexpr int Capacity = 1024;
    static constexpr int Planes = 4;
    static constexpr int MostInThreePlanes = 7;

    /// A block full of empty boards.
    explicit BoardBlock(const Rules &rules);

    Size size() const { return m_size; }
    int count() const { return m_count; }
    void setCount(int count) { m_count = count; }

    Orb at(int index, Cell cell) const;
    Board board(int index) const;
    void set(int index, Cell cell, Orb orb);
    void set(int index, const Board &board);
    /// Makes every board a copy of this one.
    void fill(const Board &board);

    /// False only if no board holds it. Empty cells count where something may lie above them.
    bool mayHold(Orb orb) const { return m_orbs[valueOf(orb)]; }
    /// Whether three planes are enough for all of them, as the fast resolver needs.
    bool fitsThreePlanes() const { return (m_orbs >> (MostInThreePlanes + 1)).none(); }
    /// For code that writes lanes itself: the boards are settled, with values 1 to `colors`.
    void holdsOnly(int colors) { m_orbs = (2U << colors) - 2; }
    /// For such code too: the values that it has written.
    void mayAlsoHold(std::bitset<1 << Planes> values) { m_orbs |= values; }

    /// 1, 2 or 4. Lanes are little-endian.
    int laneBytes() const { return m_laneBytes; }
    std::uint8_t *lanes(int plane, int column) { return &m_bytes[offsetOf(plane, column)]; }
    const std::uint8_t *lanes(int plane, int column) const
    {
        return &m_bytes[offsetOf(plane, column)];
    }

private:
    std::size_t offsetOf(int plane, int column) const
    {
        // Without the gap, every column would compete for the same few cache sets.
        constexpr int Gap = 64;
        return static_cast<std::size_t>(plane * m_size.columns + column)
               * (Capacity * m_laneBytes + Gap);
    }
    int heightOf(Cell cell) const { return m_size.rows - 1 - cell.row; }

    Size m_size;
    int m_laneBytes;
    int m_count = Capacity;
    std::bitset<1 << Planes> m_orbs;
    std::vector<std::uint8_t> m_bytes;
};

/// The most colours for which boards can be drawn straight into the planes.
constexpr int MostUniformColors = 6;

/// The bits of a lane for its lowest `rows` cells.
constexpr std::uint32_t lowestRows(int rows)
{
    return (std::uint32_t{1} << rows) - 1;
}

} // namespace combosheet
