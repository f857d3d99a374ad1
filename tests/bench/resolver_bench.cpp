// Boards a second on one core, for the plain engine and for each instruction set.
#include "core/engine/engine.h"
#include "core/lab/bulk.h"
#include "core/lab/stats.h"

#include <benchmark/benchmark.h>

#include <memory>

using namespace combosheet;

namespace {

/// Enough different boards that the CPU cannot learn their branches by heart.
std::vector<BoardBlock> drawnBlocks(const Rules &rules)
{
    std::vector<BoardBlock> blocks(64, BoardBlock(rules));
    for (int piece = 0; piece < std::ssize(blocks); ++piece)
        drawUniformBoards(blocks[piece], rules, randomFor(1, piece));
    return blocks;
}

void plainEngine(benchmark::State &state, const Rules &rules)
{
    std::vector<Setup> setups;
    for (const BoardBlock &block : drawnBlocks(rules)) {
        for (int index = 0; index < block.count(); ++index)
            setups.push_back({.rules = rules, .cells = block.board(index)});
    }
    for (std::size_t next = 0; state.KeepRunning(); ++next)
        benchmark::DoNotOptimize(resolve(setups[next % setups.size()]));
    state.SetItemsProcessed(state.iterations());
}

/// Every total, of boards that are drawn beforehand: what find and batch use.
void fastResolver(benchmark::State &state, const Rules &rules, const std::string &set)
{
    useInstructionSet(set);
    const std::vector<BoardBlock> blocks = drawnBlocks(rules);
    const auto totals = std::make_unique<BlockTotals>();
    for (std::size_t next = 0; state.KeepRunning(); ++next)
        resolveFast(blocks[next % blocks.size()], rules, Detail::CountsAndSizes, *totals);
    state.SetItemsProcessed(state.iterations() * BoardBlock::Capacity);
}

/// All of `stats --threads 1`: drawing, resolving and tallying.
void wholeStats(benchmark::State &state, const Rules &rules, const std::string &set)
{
    useInstructionSet(set);
    const StatsRequest request{.setup = {rules}, .boards = 1 << 20, .threads = 1};
    while (state.KeepRunning())
        benchmark::DoNotOptimize(gatherStats(request));
    state.SetItemsProcessed(state.iterations() * request.boards);
}

} // namespace

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    for (const Game *game : games()) {
        if (game->fastRules == FastRules::None)
            continue;
        const Rules &rules = game->defaultRules;
        const auto add = [&](const std::string &name, auto... functionAndArguments) {
            benchmark::RegisterBenchmark((std::string(game->key) + '/' + name).c_str(),
                                         functionAndArguments...)
                ->MeasureProcessCPUTime();
        };
        add("plain", plainEngine, rules);
        for (const std::string &set : instructionSets()) {
            add("resolve/" + set, fastResolver, rules, set);
            add("stats/" + set, wholeStats, rules, set);
        }
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
