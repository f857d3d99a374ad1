#pragma once

#include "core/lab/fast/board_block.h"
#include "core/model/random.h"

// The bit-parallel resolver. Most callers want core/lab/bulk.h, which falls back on the plain
// engine for whatever this does not cover.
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
