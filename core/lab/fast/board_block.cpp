#include "core/lab/fast/board_block.h"

#include "core/engine/scorer.h"

namespace combosheet {

/// A lane must hold a column, and the counts that the resolver keeps for its board.
static int laneBytesFor(const Rules &rules)
{
    if (rules.size.rows <= 8 && !hasScore(rules))
        return 1;
    return rules.size.rows <= 16 ? 2 : 4;
}

BoardBlock::BoardBlock(const Rules &rules)
    : m_size(rules.size), m_laneBytes(laneBytesFor(rules)), m_bytes(offsetOf(Planes, 0))
{
}

Orb BoardBlock::at(int index, Cell cell) const
{
    const int height = heightOf(cell);
    int value = 0;
    for (int plane = 0; plane < Planes; ++plane) {
        const int byte = lanes(plane, cell.column)[index * m_laneBytes + height / 8];
        value |= (byte >> height % 8 & 1) << plane;
    }
    return orbOf(value);
}

Board BoardBlock::board(int index) const
{
    Board board(m_size);
    for (const Cell cell : readingOrder(m_size))
        board[cell] = at(index, cell);
    return board;
}

void BoardBlock::set(int index, Cell cell, Orb orb)
{
    const int height = heightOf(cell);
    const int bit = 1 << height % 8;
    for (int plane = 0; plane < Planes; ++plane) {
        std::uint8_t &byte = lanes(plane, cell.column)[index * m_laneBytes + height / 8];
        byte = static_cast<std::uint8_t>((byte & ~bit) | (valueOf(orb) >> plane & 1) * bit);
    }
    m_orbs.set(valueOf(orb));
}

void BoardBlock::set(int index, const Board &board)
{
    for (int column = 0; column < m_size.columns; ++column) {
        std::array<std::uint32_t, Planes> bits{};
        for (int row = 0; row < m_size.rows; ++row) {
            const int value = valueOf(board[{row, column}]);
            m_orbs[value] = true;
            for (int plane = 0; plane < Planes; ++plane)
                bits[plane] = bits[plane] << 1 | (value >> plane & 1);
        }
        for (int plane = 0; plane < Planes; ++plane) {
            std::uint8_t *lane = lanes(plane, column) + index * m_laneBytes;
            for (int byte = 0; byte < m_laneBytes; ++byte)
                lane[byte] = static_cast<std::uint8_t>(bits[plane] >> 8 * byte);
        }
    }
}

void BoardBlock::fill(const Board &board)
{
    m_orbs.reset();
    set(0, board);
    for (int plane = 0; plane < Planes; ++plane) {
        for (int column = 0; column < m_size.columns; ++column) {
            std::uint8_t *first = lanes(plane, column);
            for (int done = m_laneBytes; done < Capacity * m_laneBytes; done *= 2)
                std::copy_n(first, done, first + done);
        }
    }
}

} // namespace combosheet
