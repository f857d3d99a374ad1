#include "core/lab/bulk.h"

#include "core/engine/engine.h"
#include "core/engine/phase.h"

#include <bit>

namespace combosheet {

static Totals plainTotalsOf(const Setup &setup, Progress &progress)
{
    progress.check();
    return totalsOf(resolve(setup, {}, progress).waves, setup.rules);
}

bool suitsFastResolver(const Setup &setup)
{
    return setup.rules.game->fastRules != FastRules::None && setup.rules.skyfall == Skyfall::Off
           && !canMisgroup(setup)
           && setup.rules.minGroup == setup.rules.game->defaultRules.minGroup;
}

bool isFast(const Setup &setup)
{
    static const bool hasResolver =
        !instructionSets().empty() && std::endian::native == std::endian::little;
    return hasResolver && suitsFastResolver(setup);
}

std::vector<Totals> totalsOfEach(const BoardBlock &block, const Setup &setup, Progress &progress)
{
    progress.check();
    std::vector<Totals> totals(block.count());
    if (!isFast(setup) || !block.fitsThreePlanes()) {
        for (int i = 0; i < block.count(); ++i)
            totals[i] = plainTotalsOf(withBoard(setup, block.board(i)), progress);
        return totals;
    }
    const auto fast = std::make_unique<BlockTotals>();
    resolveFast(block, setup.rules, Detail::CountsAndSizes, *fast);
    for (int i = 0; i < block.count(); ++i) {
        totals[i] = {fast->combos[i], fast->chains[i], fast->erased[i], fast->largest[i],
                     fast->score[i]};
    }
    return totals;
}

std::vector<Totals> totalsOfEach(std::span<const Setup> setups, Progress &progress)
{
    const auto fitsBlockOf = [](const Setup &first, const Setup &setup) {
        return setup.cells && setup.move.empty() && setup.rules == first.rules
               && setup.methods == first.methods;
    };
    std::vector<Totals> totals;
    while (totals.size() < setups.size()) {
        const std::span<const Setup> rest = setups.subspan(totals.size());
        const Setup &first = rest.front();
        if (!isFast(first) || !fitsBlockOf(first, first)) {
            totals.push_back(plainTotalsOf(first, progress));
            continue;
        }
        BoardBlock block(first.rules);
        int count = 0;
        for (const Setup &setup : rest) {
            if (count == BoardBlock::Capacity || !fitsBlockOf(first, setup))
                break;
            block.set(count++, *setup.cells);
        }
        block.setCount(count);
        const std::vector<Totals> ofBlock = totalsOfEach(block, first, progress);
        totals.insert(totals.end(), ofBlock.begin(), ofBlock.end());
    }
    return totals;
}

void drawRandomBoards(BoardBlock &block, const Rules &rules, Random random)
{
    if (rules.colors <= MostUniformColors)
        return drawUniformBoards(block, rules, random);
    Board board(rules.size);
    const std::vector<Cell> cells = readingOrder(rules.size);
    for (int index = 0; index < block.count(); ++index) {
        for (const Cell cell : cells)
            board[cell] = cell.row < rules.hiddenRows ? Orb::Empty : random.color(rules.colors);
        block.set(index, board);
    }
}

Random randomFor(Seed seed, long long piece)
{
    return Random(Random(Random(seed).next() + static_cast<std::uint64_t>(piece)).next());
}

} // namespace combosheet
