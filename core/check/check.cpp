#include "core/check/check.h"

#include "core/engine/scorer.h"
#include "core/lab/parallel.h"
#include "core/lab/shrink.h"

namespace combosheet {

namespace {

class Checker
{
public:
    Checker(const CheckRequest &request, Progress &progress)
        : m_request(request), m_progress(progress)
    {
    }

    CheckResult run()
    {
        requireAnswerable(withBoard(m_request.setup, Board(m_request.setup.rules.size)));
        const std::vector<TrickyBoard> tricky =
            trickyBoardsToTry(m_request.setup.rules, m_request.allowsGarbage);
        m_total = std::ssize(m_request.userBoards) + std::ssize(tricky) + m_request.randomBoards;

        for (const UserBoard &own : m_request.userBoards)
            tryUserBoard(own);
        // One at a time, so that a program that is simply broken is not started many times over.
        for (auto shape = tricky.begin(); shape != tricky.end() && !m_result.failure; ++shape) {
            record(ask(withBoard(m_request.setup, shape->board)),
                   Text::tr("It failed on a tricky shape: %1.")(shape->trap()));
        }
        if (!m_result.failure)
            tryRandomBoards();
        if (m_result.failure)
            explain(*m_result.failure);
        return m_result;
    }

private:
    /// Each trial of a program that never stops costs the whole timeout.
    static constexpr int MaxEndlessRuns = 3;

    void requireAnswerable(const Setup &setup) const
    {
        validate(setup);
        if (!canAsk(m_request.question, setup.rules)) {
            throw Error(Text::tr("The %1 rules have no “%2” to expect.")(setup.rules.game->key,
                                                                         m_request.question.key));
        }
    }

    CheckedBoard ask(const Setup &setup) const { return askProgram(m_request, setup, m_progress); }

    /// Returns whether all is well so far.
    bool record(const CheckedBoard &trial, const std::string &origin)
    {
        m_progress.report(++m_tried, m_total);
        m_hasPassedAny |= trial.agrees();
        m_endlessRuns += trial.run.isEndless();
        if (m_result.failure)
            return false;
        if (trial.agrees()) {
            ++m_result.passed;
            return true;
        }
        m_result.failure = trial;
        m_result.origin = origin;
        return false;
    }

    void tryUserBoard(const UserBoard &own)
    {
        const long long number = std::ssize(m_result.suite) + 1;
        const std::string name = own.name.empty() ? Text::tr("Board %1")(number) : own.name;
        const std::variant<Setup, Text> board =
            m_endlessRuns < MaxEndlessRuns
                ? userBoardToTry(m_request, own.setup)
                : Text::tr("not tried, since the program keeps having to be stopped");
        if (const Text *reason = std::get_if<Text>(&board))
            return m_result.suite.push_back({name, *reason});

        requireAnswerable(get<Setup>(board));
        CheckedBoard trial = ask(get<Setup>(board));
        record(trial, own.name.empty() ? Text::tr("It failed on board %1 of your own.")(number)
                                       : Text::tr("It failed on your board “%1”.")(name));
        trial.run = {trial.run.end, trial.run.exitCode};
        m_result.suite.push_back({name, trial});
    }

    void tryRandomBoards()
    {
        const ParallelJob job{.pieces = m_request.randomBoards,
                              .threads = m_request.threads,
                              .whileWaiting = [this] { m_progress.report(m_tried, m_total); }};
        job.run([&](long long number, Progress &stop) {
            const Setup setup = randomBoardToTry(m_request, number);
            return [this, number, trial = askProgram(m_request, setup, stop)] {
                return record(trial, Text::tr("It failed on random board %1.")(number + 1));
            };
        });
    }

    int vanishingOn(const Setup &setup) const { return resolve(setup, wavesThatMatter()).erased(); }

    std::optional<int> wavesThatMatter() const
    {
        const Layer *layer = layerAskedBy(m_request.question, *m_request.setup.rules.game);
        return layer && layer != &BoardLayer ? 1 : m_request.maxWaves;
    }

    void explain(CheckedBoard &failure)
    {
        m_result.vanishingBefore = vanishingOn(failure.setup);
        if (failure.run.isEndless())
            m_result.failsEverywhere = !m_hasPassedAny && m_endlessRuns >= MaxEndlessRuns;
        else if (ask(failure.setup).agrees())
            failure.outcome = CheckedBoard::Outcome::Unsteady;
        else
            narrowDown(failure);
        m_result.vanishingAfter = vanishingOn(failure.setup);
        m_result.differingCells = failure.wrongCells();
    }

    void narrowDown(CheckedBoard &failure)
    {
        std::optional<LikelyCause> &cause = m_result.cause;
        cause = likelyCauseOf(m_request, failure.setup, m_progress);
        const std::vector<Setup> samples = sampleBoardsToTry(m_request);
        const auto passed = std::ranges::count_if(
            samples, [this](const Setup &setup) { return ask(setup).agrees(); });
        m_result.failsEverywhere = !m_hasPassedAny && passed == 0;
        if (!cause && passed <= std::ssize(samples) / 2)
            cause = judgeThatSuits(m_request, m_progress);
        // No one board is to blame for that, or for being misread.
        if (m_result.failsEverywhere || (cause && cause->isMisreading()))
            return;
        shrinkInPlace(failure);
        // If the small board fails even so, the cause fitted the large one by chance.
        if (cause)
            cause = likelyCauseOf(m_request, failure.setup, m_progress);
    }

    void shrinkInPlace(CheckedBoard &failure)
    {
        const ShrinkRequest request{failure.setup, wavesThatMatter()};
        const auto mannerOf = [](const CheckedBoard &trial) {
            return std::tuple(trial.outcome, trial.run.end,
                              trial.place ? trial.place->phase : nullptr);
        };
        const auto failsAlike = [&](const Board &board) {
            const CheckedBoard trial = ask(withBoard(request.setup, board));
            const bool isAlike = mannerOf(trial) == mannerOf(failure);
            if (isAlike)
                failure = trial;
            return isAlike;
        };
        shrink(request, failsAlike, m_progress);
    }

    const CheckRequest &m_request;
    Progress &m_progress;
    long long m_total = 0;
    long long m_tried = 0;
    int m_endlessRuns = 0;
    bool m_hasPassedAny = false;
    CheckResult m_result;
};

} // namespace

CheckResult checkProgram(const CheckRequest &request, Progress &progress)
{
    return Checker(request, progress).run();
}

} // namespace combosheet
