#include "core/lab/find.h"

#include "core/debug/condition.h"
#include "core/engine/engine.h"
#include "core/engine/phase.h"
#include "core/engine/swaps.h"
#include "core/lab/bulk.h"
#include "core/lab/parallel.h"

#include <set>

namespace combosheet {

namespace {

/// One board of a block. The plain engine runs only if the condition asks for more than totals.
class Candidate : public Facts
{
public:
    Candidate(const Setup &setup, const BoardBlock &block, int index, const Totals &totals)
        : m_setup(setup), m_block(block), m_index(index), m_totals(totals)
    {
    }

    Totals totals() const override { return m_totals; }
    bool isGroupedWrongly() const override
    {
        return canMisgroup(m_setup) && groupsWrongly(ownSetup());
    }
    int swaps() const override { return countSwaps(m_block.board(m_index), m_setup.rules); }

    const Sheet &sheet() const override
    {
        if (!m_sheet)
            m_sheet = firstWaveSheet(ownSetup());
        return *m_sheet;
    }
    int cellValue(Address address) const override
    {
        return address.layer == &BoardLayer ? valueOf(m_block.at(m_index, address.cell))
                                            : sheet()[address];
    }

private:
    Setup ownSetup() const { return withBoard(m_setup, m_block.board(m_index)); }

    const Setup &m_setup;
    const BoardBlock &m_block;
    int m_index;
    const Totals &m_totals;
    mutable std::optional<Sheet> m_sheet;
};

/// One attempt: a sample of random boards, then a climb from the best of them.
class Climb
{
public:
    Climb(const Setup &setup, const Condition &condition, Random random, Progress &stop)
        : m_setup(setup), m_condition(condition), m_random(random), m_stop(stop),
          m_block(setup.rules)
    {
        for (const OrbKind &kind : setup.rules.game->orbs) {
            const bool isDealt = kind.orb != Orb::Empty && valueOf(kind.orb) <= setup.rules.colors;
            if (isDealt || condition.mentions(kind.orb))
                m_palette.push_back(kind.orb);
        }
    }

    FindResult run()
    {
        const int area = m_setup.rules.size.area();
        // Not isFast(): a seed must find the same boards in a build without Highway.
        const bool isCheap = suitsFastResolver(m_setup);
        m_block.setCount(isCheap ? BoardBlock::Capacity : 64);
        drawRandomBoards(m_block, m_setup.rules, Random(m_random.next()));
        int best = judgeBlock(BoardBlock::Capacity);

        // Each generation moves to its best board, even if that is no better than the last:
        // wandering over level ground is how a climb finds the next slope.
        m_block.setCount(isCheap ? 128 : 32);
        long long record = m_distance;
        const int patience = 8 * area;
        for (int idle = 0; m_result.boards.empty() && idle < patience; ++idle) {
            breedFrom(m_block.board(best));
            // Near relatives would make dull test boards, so a climb yields only one.
            best = judgeBlock(1);
            if (m_distance < record) {
                record = m_distance;
                idle = 0;
            }
        }
        return m_result;
    }

private:
    /// Keeps some of the boards that meet the condition. Returns the one that comes nearest.
    int judgeBlock(int mostToKeep)
    {
        const std::vector<Totals> totals = totalsOfEach(m_block, m_setup, m_stop);
        int best = 0;
        for (int index = 0; index < m_block.count(); ++index) {
            m_stop.check();
            const long long distance =
                m_condition.distance(Candidate(m_setup, m_block, index, totals[index]));
            if (index == 0 || distance < m_distance) {
                best = index;
                m_distance = distance;
            }
            if (distance == 0 && std::ssize(m_result.boards) < mostToKeep)
                m_result.boards.push_back({m_block.board(index), totals[index]});
        }
        m_result.tried += m_block.count();
        return best;
    }

    /// Fills the block with copies of the parent, each with a cell or two recoloured or swapped.
    void breedFrom(const Board &parent)
    {
        m_block.fill(parent);
        for (int index = 0; index < m_block.count(); ++index) {
            do {
                mutate(index);
            } while (m_random.below(3) == 0);
        }
    }

    void mutate(int index)
    {
        const Cell cell = anyCell();
        const Cell other = anyCell();
        const Orb here = m_block.at(index, cell);
        const Orb there = m_block.at(index, other);
        if (m_random.below(2) == 0 && here != Orb::Empty && there != Orb::Empty) {
            m_block.set(index, cell, there);
            m_block.set(index, other, here);
        } else {
            m_block.set(index, cell, m_palette[m_random.below(static_cast<int>(m_palette.size()))]);
        }
    }

    Cell anyCell() { return m_block.size().cellAt(m_random.below(m_block.size().area())); }

    const Setup &m_setup;
    const Condition &m_condition;
    Random m_random;
    Progress &m_stop;
    std::vector<Orb> m_palette;
    BoardBlock m_block;
    long long m_distance = 0;
    FindResult m_result;
};

} // namespace

FindResult findBoards(const FindRequest &request, Progress &progress,
                      const std::function<void(const FoundBoard &)> &onFound)
{
    using namespace std::chrono;

    const Setup setup = withBoard(request.setup, Board(request.setup.rules.size));
    validate(setup);
    const Condition condition(request.condition, setup.rules, Condition::Scope::Find);

    const auto start = steady_clock::now();
    const auto allowed = duration_cast<milliseconds>(duration<double>(request.seconds));
    FindResult result;
    std::set<std::vector<Orb>> seen;
    const auto wantsMore = [&] { return std::ssize(result.boards) < request.count; };
    const auto reportWhicheverIsFurther = [&] {
        const auto spent = duration_cast<milliseconds>(steady_clock::now() - start);
        progress.report(std::max<long long>(std::ssize(result.boards) * allowed.count()
                                                / std::max(request.count, 1),
                                            std::min(spent, allowed).count()),
                        allowed.count());
    };
    const ParallelJob job{.pieces = std::numeric_limits<long long>::max(),
                          .threads = request.threads,
                          .deadline = start + allowed,
                          .whileWaiting = reportWhicheverIsFurther};
    job.run([&](long long piece, Progress &stop) {
        return [&, attempt = Climb(setup, condition, randomFor(setup.seed, piece), stop).run()] {
            result.tried += attempt.tried;
            for (const FoundBoard &found : attempt.boards) {
                if (!wantsMore() || !seen.insert(found.board.values()).second)
                    continue;
                result.boards.push_back(found);
                if (onFound)
                    onFound(found);
            }
            return wantsMore();
        };
    });
    return result;
}

} // namespace combosheet
