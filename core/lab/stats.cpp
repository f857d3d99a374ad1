#include "core/lab/stats.h"

#include "core/engine/engine.h"
#include "core/lab/bulk.h"
#include "core/lab/parallel.h"

#include <numeric>

namespace combosheet {

namespace {

constexpr int BlockSize = BoardBlock::Capacity;

void addBoards(StatsResult &result, std::size_t combos, long long boards)
{
    if (boards > 0 && result.histogram.size() <= combos)
        result.histogram.resize(combos + 1);
    if (boards > 0)
        result.histogram[combos] += boards;
    result.boards += boards;
}

void add(StatsResult &sum, const StatsResult &part)
{
    for (std::size_t combos = 0; combos < part.histogram.size(); ++combos)
        addBoards(sum, combos, part.histogram[combos]);
    sum.chains += part.chains;
    sum.score += part.score;
    sum.wronglyGrouped += part.wronglyGrouped;
}

/// Uniform boards from `begin`, which starts a block, up to `end`.
StatsResult fastStats(const Setup &setup, long long begin, long long end, Progress &stop)
{
    // Counting into several histograms in turn keeps one increment from waiting for the last.
    constexpr int Tallies = 4;
    std::vector<std::array<int, Tallies>> histogram(setup.rules.size.area() + 1);
    StatsResult result;
    BoardBlock block(setup.rules);
    const auto totals = std::make_unique<BlockTotals>();
    for (long long first = begin; first < end; first += BlockSize) {
        stop.check();
        const int count = static_cast<int>(std::min<long long>(BlockSize, end - first));
        drawUniformBoards(block, setup.rules, randomFor(setup.seed, first / BlockSize));
        resolveFast(block, setup.rules, Detail::Counts, *totals);
        for (int board = 0; board < count; ++board)
            ++histogram[totals->combos[board]][board % Tallies];
        result.chains += std::reduce(totals->chains.begin(), totals->chains.begin() + count, 0);
        if (hasScore(setup.rules))
            result.score += std::reduce(totals->score.begin(), totals->score.begin() + count, 0LL);
    }
    for (std::size_t combos = 0; combos < histogram.size(); ++combos)
        addBoards(result, combos, std::reduce(histogram[combos].begin(), histogram[combos].end()));
    return result;
}

/// Boards from `begin` up to `end`, all in one block, each with a seed of its own.
StatsResult generalStats(const StatsRequest &request, long long begin, long long end,
                         Progress &stop)
{
    BoardBlock block(request.setup.rules);
    if (!request.isDealt) {
        drawRandomBoards(block, request.setup.rules,
                         randomFor(request.setup.seed, begin / BlockSize));
    }
    StatsResult result;
    std::vector<Setup> setups;
    for (long long number = begin; number < end; ++number) {
        stop.check();
        Setup &setup = setups.emplace_back(request.setup);
        setup.seed += static_cast<Seed>(number);
        setup.cells = request.isDealt ? startingBoard(setup)
                                      : block.board(static_cast<int>(number % BlockSize));
        result.wronglyGrouped += request.checksGrouping && groupsWrongly(setup);
    }
    for (const Totals &totals : totalsOfEach(setups, stop)) {
        addBoards(result, totals.combos, 1);
        result.chains += totals.chains;
        result.score += totals.score;
    }
    return result;
}

} // namespace

double StatsResult::meanCombos() const
{
    long long sum = 0;
    for (long long combos = 0; combos < std::ssize(histogram); ++combos)
        sum += combos * histogram[combos];
    return perBoard(sum);
}

StatsResult gatherStats(const StatsRequest &asked, Progress &progress)
{
    if (asked.boards < 1 || asked.boards > StatsRequest::MaxBoards)
        throw Error(
            Text::tr("The number of boards must be from 1 to %1.")(StatsRequest::MaxBoards));
    StatsRequest request = asked;
    request.setup = withBoard(asked.setup, Board(asked.setup.rules.size));
    if (request.isDealt)
        request.setup.cells.reset();
    validate(request.setup);

    const bool staysInPlanes = isFast(request.setup) && !request.isDealt && !request.checksGrouping;
    const long long pieceSize = staysInPlanes ? 256 * BlockSize : BlockSize / 4;
    StatsResult result;
    const ParallelJob job{.pieces = (request.boards + pieceSize - 1) / pieceSize,
                          .threads = request.threads,
                          .whileWaiting = [&] { progress.report(result.boards, request.boards); }};
    job.run([&](long long piece, Progress &stop) {
        const long long begin = piece * pieceSize;
        const long long end = std::min(begin + pieceSize, request.boards);
        return [&result, part = staysInPlanes ? fastStats(request.setup, begin, end, stop)
                                              : generalStats(request, begin, end, stop)] {
            add(result, part);
            return true;
        };
    });
    return result;
}

} // namespace combosheet
