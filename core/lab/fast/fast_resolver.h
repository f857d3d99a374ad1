// How the fast engine works.
//
// The ordinary engine looks at one cell at a time, so that it can explain itself. This one explains
// nothing, and works on whole columns of many boards at once. A cell's value has three bits, so a
// board is three planes of bits. In each plane, a column is one small integer with the floor in
// bit 0. The same column of many boards lies side by side in one SIMD vector (board_block.h).
//
// Two cells have the same colour if they agree in all three planes. So a column shifted by one bit
// and compared with itself tells which cells are linked to the one below, and a comparison with
// the next column tells which are linked sideways (wave-inl.h). A run of three is two links in a
// line, and a group of four is found from the cells that have two or three links (links-inl.h).
// Clearing and falling take the matched bits out of each column, and close it up.
//
// Most boards stop after a wave or two. After each wave, those that go on are packed together, so
// that the vectors stay full (cascade-inl.h). The tests compare the results with the ordinary
// engine's. Most callers want core/lab/bulk.h, which uses that one for whatever this cannot do.
#pragma once

#include "core/lab/fast/board_block.h"
#include "core/model/random.h"

namespace combosheet {

/// Group sizes take longer, and a histogram of combos has no use for them.
enum class Detail { Counts, CountsAndSizes };

/// An entry for each board of a block. `erased` and `largest` need Detail::CountsAndSizes.
struct BlockTotals
{
    using Numbers = std::array<std::int32_t, BoardBlock::Capacity>;

    Numbers combos;
    Numbers chains;
    Numbers score;
    Numbers erased;
    Numbers largest;
};

/// Resolves whole cascades, with no skyfall and the game's usual smallest group, on boards with
/// no value above 7. Needs an instruction set.
void resolveFast(const BoardBlock &block, const Rules &rules, Detail detail, BlockTotals &totals);

/// Fills the visible rows of every board with uniformly random colours. The boards follow from
/// the seeder alone, whatever the CPU.
void drawUniformBoards(BoardBlock &block, const Rules &rules, Random seeder);

/// The instruction sets that this build can use on this machine, best first. None without Highway.
std::vector<std::string> instructionSets();
/// For tests and benchmarks; an empty name goes back to the best. Not while work is running.
void useInstructionSet(std::string_view name);
/// For the user: which resolver is in use, or what to install for a faster one.
std::string resolverDescription();

} // namespace combosheet
