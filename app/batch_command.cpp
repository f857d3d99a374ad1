#include "app/board_lines.h"
#include "app/clean_lines.h"
#include "app/commands.h"
#include "app/console.h"
#include "core/io/tr.h"
#include "core/lab/bulk.h"
#include "core/lab/parallel.h"

#include <QFileInfo>

namespace combosheet {

namespace {

struct BatchAnswers
{
    std::string lines;
    QStringList notes;
    QStringList errors;
};

/// Boards go straight from their lines into a block for as long as the lines are clean and alike.
class BatchPiece
{
public:
    static constexpr std::size_t MostLines = 8 * BoardBlock::Capacity;

    BatchPiece(std::span<const BoardLine> lines, Progress &progress) : m_progress(progress)
    {
        for (const BoardLine &line : lines) {
            if (!takeIfClean(line))
                takeAnyOther(line);
        }
        answerClean();
        answerOthers();
    }

    BatchAnswers answers;

private:
    enum class Kind { Blank, Board, Bad };

    bool takeIfClean(const BoardLine &line)
    {
        if (line.bytes.empty())
            return false;
        if (const std::pair shape(line.context, line.bytes.size()); shape != m_shape) {
            answerClean();
            m_shape = shape;
            m_clean = CleanLines::ofLength(line.bytes.size(), line.context->settings);
            if (m_clean)
                m_block.emplace(m_clean->setup().rules);
        }
        if (!m_clean || !m_clean->read(line.bytes, *m_block, m_cleanCount))
            return false;
        answerOthers();
        ++m_cleanCount;
        if (m_cleanCount == BoardBlock::Capacity)
            answerClean();
        return true;
    }

    void takeAnyOther(const BoardLine &line)
    {
        answerClean();
        try {
            std::optional<Setup> setup = line.read(answers.notes);
            if (setup && setup->isDealt())
                setup->cells = startingBoard(*setup);
            m_kinds.push_back(setup ? Kind::Board : Kind::Blank);
            if (setup)
                m_setups.push_back(std::move(*setup));
        } catch (const Error &error) {
            m_kinds.push_back(Kind::Bad);
            answers.errors << line.placed(error.what());
        }
    }

    void answerClean()
    {
        if (m_cleanCount == 0)
            return;
        m_block->setCount(std::exchange(m_cleanCount, 0));
        const bool isScored = hasScore(m_clean->setup().rules);
        for (const Totals &totals : totalsOfEach(*m_block, m_clean->setup(), m_progress))
            answer(totals, isScored);
    }

    void answerOthers()
    {
        if (m_kinds.empty())
            return;
        const std::vector<Totals> totals = totalsOfEach(m_setups, m_progress);
        for (std::size_t next = 0; const Kind kind : std::exchange(m_kinds, {})) {
            if (kind != Kind::Board) {
                answers.lines += kind == Kind::Bad ? "error\n" : "\n";
                continue;
            }
            answer(totals[next], hasScore(m_setups[next].rules));
            ++next;
        }
        m_setups.clear();
    }

    void answer(const Totals &totals, bool isScored)
    {
        constexpr int MostDigits = 20;
        const long long numbers[] = {totals.combos, totals.chains, totals.erased, totals.score};
        char text[std::size(numbers) * (MostDigits + 1)];
        char *end = text;
        for (const long long number : std::span(numbers).first(isScored ? 4 : 3)) {
            end = std::to_chars(end, end + MostDigits, number).ptr;
            *end++ = '\t';
        }
        end[-1] = '\n';
        answers.lines.append(text, end - text);
    }

    Progress &m_progress;
    std::pair<const LineContext *, std::size_t> m_shape;
    std::optional<CleanLines> m_clean;
    std::optional<BoardBlock> m_block;
    int m_cleanCount = 0;
    std::vector<Kind> m_kinds; ///< Of the other lines that wait for their answers.
    std::vector<Setup> m_setups;
};

ExitCode resolveBatch(const Invocation &invocation)
{
    constexpr std::size_t PieceSize = BatchPiece::MostLines;
    const QString path = invocation.onlyArgument("FILE");
    BoardLines input(path, invocation.settings());
    ParallelJob job{.threads = threadsOf(invocation)};

    // A pipe has no length to show progress against, and Ctrl+C must end a wait for input.
    std::optional<ProgressMeter> meter;
    if (const QFileInfo file(path); path != "-" && file.isFile()) {
        meter.emplace();
        job.whileWaiting = [&, size = file.size()] {
            meter->progress().report(input.bytesRead(), size);
        };
    }

    bool hasErrors = false;
    for (auto lines = input.next(); !lines.empty(); lines = input.next()) {
        job.pieces = static_cast<long long>((lines.size() + PieceSize - 1) / PieceSize);
        job.run([&](long long piece, Progress &stop) {
            const auto rest = lines.subspan(piece * PieceSize);
            return [&, answers =
                           BatchPiece(rest.first(std::min(PieceSize, rest.size())), stop).answers] {
                printBytes(QByteArray::fromStdString(answers.lines));
                std::ranges::for_each(answers.notes, printNote);
                std::ranges::for_each(answers.errors, printError);
                hasErrors |= !answers.errors.isEmpty();
                return true;
            };
        });
        flushOutput();
    }
    return hasErrors ? ExitCode::BadInput : ExitCode::Done;
}

} // namespace

Command batchCommand()
{
    return {"batch",
            "FILE",
            Tr::tr("Runs many boards, one on each line of a file (- is standard input). For each "
                   "it prints the combos, the waves, the pieces cleared and any score."),
            "combosheet find --where 'chains >= 3' --count 5 | combosheet batch -",
            {threadsOption()},
            resolveBatch};
}

} // namespace combosheet
