#pragma once

#include "core/lab/fast/board_block.h"
#include "core/model/random.h"

#include <bit>
#include <cstring>

// Draws uniformly random boards straight into the bit planes, 64 cells a draw. It is plain loops
// over arrays of fixed length: each instruction set compiles its own vector version of them, and
// all give the same boards. Call it through drawUniformBoards().
namespace combosheet::uniform {

constexpr int Streams = 32;
using Words = std::array<std::uint64_t, Streams>;

/// Independent xoroshiro128+ generators, side by side.
class Generators
{
public:
    explicit Generators(Random seeder)
    {
        for (int stream = 0; stream < Streams; ++stream) {
            m_first[stream] = seeder.next();
            m_second[stream] = seeder.next();
        }
    }

    std::uint64_t next(int stream)
    {
        const std::uint64_t first = m_first[stream];
        const std::uint64_t second = m_second[stream];
        const std::uint64_t mixed = first ^ second;
        m_first[stream] = std::rotl(first, 24) ^ mixed ^ (mixed << 16);
        m_second[stream] = std::rotl(mixed, 37);
        return first + second;
    }

private:
    Words m_first;
    Words m_second;
};

/// Which of 64 three-bit numbers are `Colors` or more.
template<int Colors>
constexpr std::uint64_t tooLarge(std::uint64_t ones, std::uint64_t twos, std::uint64_t fours)
{
    switch (Colors) {
    case 3:
        return twos & ones;
    case 5:
        return fours & (twos | ones);
    case 6:
        return fours & twos;
    default:
        return 0;
    }
}

/// Draws a number below `Colors` for each bit of `cells`, again wherever it came out too large,
/// and adds one.
template<int Colors>
void drawCells(Generators &random, std::uint64_t cells, std::array<Words, 3> &planes)
{
    auto &[ones, twos, fours] = planes;
    for (int i = 0; i < Streams; ++i) {
        ones[i] = random.next(i) & cells;
        twos[i] = Colors > 2 ? random.next(i) & cells : 0;
        fours[i] = Colors > 4 ? random.next(i) & cells : 0;
    }
    for (std::uint64_t left = !std::has_single_bit(unsigned{Colors}); left != 0;) {
        left = 0;
        for (int i = 0; i < Streams; ++i) {
            const std::uint64_t again = tooLarge<Colors>(ones[i], twos[i], fours[i]);
            // With an even number of colours the lowest bit is never to blame.
            if (Colors % 2 != 0)
                ones[i] ^= random.next(i) & again;
            twos[i] ^= random.next(i) & again;
            if (Colors > 4)
                fours[i] ^= random.next(i) & again;
            left |= tooLarge<Colors>(ones[i], twos[i], fours[i]);
        }
    }
    for (int i = 0; i < Streams; ++i) {
        fours[i] |= ones[i] & twos[i];
        twos[i] ^= ones[i];
        ones[i] ^= cells;
    }
}

template<int Colors = 2>
void drawBlock(BoardBlock &block, const Rules &rules, Random seeder)
{
    if constexpr (Colors < MostUniformColors) {
        if (rules.colors > Colors)
            return drawBlock<Colors + 1>(block, rules, seeder);
    }

    std::uint64_t cells = lowestRows(rules.size.rows - rules.hiddenRows);
    for (int bits = 8 * block.laneBytes(); bits < 64; bits *= 2)
        cells |= cells << bits;

    Generators random(seeder);
    std::array<Words, 3> planes;
    const std::size_t bytes = BoardBlock::Capacity * block.laneBytes();
    for (int column = 0; column < rules.size.columns; ++column) {
        for (std::size_t done = 0; done < bytes; done += sizeof(Words)) {
            drawCells<Colors>(random, cells, planes);
            for (int plane = 0; plane < 3; ++plane)
                std::memcpy(block.lanes(plane, column) + done, &planes[plane], sizeof(Words));
        }
        std::memset(block.lanes(3, column), 0, bytes);
    }
    block.holdsOnly(Colors);
}

} // namespace combosheet::uniform
