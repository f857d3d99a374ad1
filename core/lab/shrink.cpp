#include "core/lab/shrink.h"

#include "core/engine/board_edits.h"
#include "core/engine/engine.h"
#include "core/engine/scorer.h"
#include "core/lab/test_boards.h"

#include <set>

namespace combosheet {

namespace {

/// Smaller is simpler.
struct Weight
{
    int vanishing;
    std::ptrdiff_t pieces;

    auto operator<=>(const Weight &) const = default;
};

Weight weightOf(const Result &result)
{
    const std::vector<Orb> &orbs = result.start.values();
    return {result.erased(), std::ssize(orbs) - std::ranges::count(orbs, Orb::Empty)};
}

/// Which cells are filled, and which vanish in each wave, whatever their colours.
std::vector<int> outlineOf(const Result &result)
{
    std::vector<int> outline;
    for (const Orb orb : result.start.values())
        outline.push_back(orb != Orb::Empty);
    for (const Wave &wave : result.waves)
        std::ranges::copy(wave.sheet[&CountLayer].values(), std::back_inserter(outline));
    return outline;
}

/// Each cell takes the orb of the cell that `source` names. Off the board, that is nothing.
Board remapped(const Board &board, const auto &source)
{
    Board result(board.size());
    for (const Cell cell : readingOrder(board.size()))
        result[cell] = board.value(source(cell));
    return result;
}

Board keeping(const Board &board, const auto &isKept)
{
    return remapped(board, [&](Cell cell) { return isKept(cell) ? cell : Cell{-1, -1}; });
}

/// Tries bold cuts before small ones, and starts again from each that still fails. A cut is a
/// sketch: a board whose empty cells are yet to be filled quietly.
class Shrinker
{
public:
    Shrinker(const ShrinkRequest &request, const std::function<bool(const Board &)> &fails,
             Progress &progress)
        : m_request(request), m_rules(request.setup.rules), m_fails(fails), m_progress(progress),
          m_board(*request.setup.cells), m_weight(weightOf(resultOf(m_board)))
    {
    }

    Board run()
    {
        // A quiet filling is partly luck, so a round that gains nothing gets another chance.
        for (int idle = 0; idle < 2;)
            idle = isolateGroups() || cutLines(m_board) || cutCells() || cutMirrorImages()
                       ? 0
                       : idle + 1;
        return m_board;
    }

private:
    Result resultOf(const Board &board) const
    {
        return resolve(withBoard(m_request.setup, board), m_request.maxWaves, m_progress);
    }

    /// A trial may cost a whole run of somebody's program, so of the boards on which the same
    /// cells vanish, only one is tried: one for each `recoloured` cell, if there is one.
    bool adopts(const Board &sketch, std::optional<Cell> recoloured = {})
    {
        m_progress.check();
        if (m_trials >= m_request.maxTrials)
            return false;
        const Board board =
            m_request.makesHoles ? sketch : filledQuietly(sketch, m_rules, m_random);
        const Result result = resultOf(board);
        const Weight weight = weightOf(result);
        if (weight >= m_weight || !m_tried.emplace(outlineOf(result), recoloured).second)
            return false;
        ++m_trials;
        if (!m_fails(board))
            return false;
        m_tried.clear();
        m_board = board;
        m_weight = weight;
        return true;
    }

    /// One group on its own, one wave's groups on their own, or the run from a later wave on.
    bool isolateGroups()
    {
        const std::vector<Wave> waves = resultOf(m_board).waves;
        for (const Wave &wave : waves) {
            const Grid<int> &numbers = wave.sheet[&CountLayer];
            for (int group = 1; group <= std::ssize(wave.combos); ++group) {
                if (adopts(
                        keeping(wave.sheet.board(), [&](Cell at) { return numbers[at] == group; })))
                    return true;
            }
        }
        return std::ranges::any_of(waves, [this](const Wave &wave) {
            const Board board = wave.sheet.board();
            return adopts(keeping(board, [&](Cell at) { return wave.sheet[&CountLayer][at] > 0; }))
                   || adopts(board);
        });
    }

    /// Takes out a whole row or column, which narrows a shape without breaking it.
    bool cutLines(const Board &board)
    {
        for (int row = 0; row < m_rules.size.rows; ++row) {
            if (adopts(remapped(board, [row](Cell at) { return at.row > row ? at : at.above(); })))
                return true;
        }
        for (int column = 0; column < m_rules.size.columns; ++column) {
            const auto source = [column](Cell at) { return at.column < column ? at : at.right(); };
            if (adopts(remapped(board, source)))
                return true;
        }
        return false;
    }

    /// Most faults have a direction, so a shape that is stuck may shrink further facing another
    /// way.
    bool cutMirrorImages()
    {
        const auto over = [this](Cell at) {
            return Cell{m_rules.size.rows - 1 - at.row, at.column};
        };
        const auto turned = [](Cell at) { return Cell{at.column, at.row}; };
        return cutLines(mirrored(m_board)) || cutLines(remapped(m_board, over))
               || cutLines(remapped(mirrored(m_board), over))
               || cutLines(remapped(m_board, turned));
    }

    /// Recolours one cell, or two neighbours, or takes one out from under the rest.
    bool cutCells()
    {
        bool hasGained = false;
        for (const Cell cell : readingOrder(m_rules.size)) {
            if (m_board[cell] == Orb::Empty)
                continue;
            const auto adoptsWithout = [&](Cell other) {
                return adopts(keeping(m_board, [&](Cell at) { return at != cell && at != other; }));
            };
            const auto fallen = [cell](Cell at) {
                return at.column == cell.column && at.row <= cell.row ? at.above() : at;
            };
            hasGained |= adopts(keeping(m_board, [&](Cell at) { return at != cell; }), cell)
                         || adopts(remapped(m_board, fallen)) || adoptsWithout(cell.right())
                         || adoptsWithout(cell.below());
        }
        return hasGained;
    }

    const ShrinkRequest &m_request;
    const Rules &m_rules;
    const std::function<bool(const Board &)> &m_fails;
    Progress &m_progress;
    Board m_board;
    Weight m_weight;
    Random m_random;
    int m_trials = 0;
    std::set<std::pair<std::vector<int>, std::optional<Cell>>> m_tried;
};

} // namespace

Board shrink(const ShrinkRequest &request, const std::function<bool(const Board &)> &fails,
             Progress &progress)
{
    return Shrinker(request, fails, progress).run();
}

} // namespace combosheet
