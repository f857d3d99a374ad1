#include "ui/session/stepping/code_checker.h"

#include "core/engine/faults.h"
#include "core/io/tr.h"

namespace combosheet {

CodeCheckRequest codeCheckOf(const Document &document)
{
    const Game &game = document.game();
    CodeCheckRequest request{.setup = Setup::defaults(game)};
    Rules &rules = request.setup.rules = document.setup().rules;
    rules.skyfall = game.isRefilled ? Skyfall::Random : Skyfall::Off;
    rules.queue.clear();
    for (const NamedBoard &board : document.workbook().boards) {
        if (board.setup.cells && board.setup.rules.game == &game
            && board.setup.rules.size == rules.size)
            request.userBoards.push_back(*board.setup.cells);
    }
    return request;
}

void CodeChecker::start(const Phase *askedPhase)
{
    UserCode &code = m_playhead.code();
    code.setInUse(true);
    if (code.awaitsAgreement() || code.files().empty())
        fail(code.isEmpty() ? Tr::tr("There is no code to check yet.") : m_playhead.codeObstacle());
    const auto check = [askedPhase, files = code.files(),
                        wanted = codeCheckOf(m_playhead.document())](Progress &progress) {
        CodeCheckRequest request = wanted;
        request.askedPhase = askedPhase;
        request.program = readProgram(files, request.setup.rules, progress);
        return Report{files, request.setup.rules.game, checkCode(request, progress)};
    };
    code.markAsVersion();
    m_verdicts.reset();
    m_job.start(check, [this](const Report &report) {
        m_verdicts = report;
        emit finished();
    });
    emit started();
}

bool CodeChecker::isOutOfDate() const
{
    return m_verdicts
           && (m_verdicts->files != m_playhead.code().files()
               || m_verdicts->game != &m_playhead.document().game());
}

/// The board that a phase fails on, expecting what the built-in phases give.
static NamedBoard guardAgainst(const PhaseVerdict &verdict)
{
    return {.name = Tr::tr("Fails %1").arg(toQString(verdict.phase)),
            .setup = verdict.setup,
            .expect = expectationFrom(resolve(verdict.setup), verdict.setup)};
}

void CodeChecker::openFailure(const PhaseVerdict &verdict)
{
    Document &document = m_playhead.document();
    const std::vector<NamedBoard> &boards = document.workbook().boards;
    if (const auto known = std::ranges::find(boards, verdict.setup, &NamedBoard::setup);
        known != boards.end())
        document.setCurrentBoard(static_cast<int>(known - boards.begin()));
    else if (!document.addBoards(Tr::tr("Add board"), {guardAgainst(verdict)}))
        return;

    m_playhead.code().setInUse(true);
    const Position end{verdict.fault->wave, verdict.phase, Position::PhaseEnd};
    m_playhead.seekOnceReady([phase = verdict.phase, end](const Run &run) {
        // That a phase is not random shows on no one board.
        if (!run.userPhases() || run.userPhases()->faults().empty())
            return run.stepAt(end);
        // An earlier phase that is wrong too may keep the run from getting there.
        const std::vector<Fault> &faults = run.userPhases()->faults();
        const auto asked = std::ranges::find(faults, phase, &Fault::procedure);
        return stepOf(asked == faults.end() ? faults.front() : *asked, run);
    });
}

} // namespace combosheet
