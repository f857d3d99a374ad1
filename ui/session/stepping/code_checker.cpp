#include "ui/session/stepping/code_checker.h"

#include "core/engine/faults.h"
#include "core/io/tr.h"

namespace combosheet {

CodeChecker::CodeChecker(Playhead &playhead) : m_playhead(playhead)
{
    connect(&playhead.code(), &UserCode::changed, this, &CodeChecker::dropIfStale);
    connect(&playhead.document(), &Document::changed, this, &CodeChecker::dropIfStale);
}

void CodeChecker::start(const Phase *askedPhase, bool opensFailure)
{
    UserCode &code = m_playhead.code();
    code.setInUse(true);
    const bool cannotBeRead =
        m_playhead.codeOutcome().files == code.files() && !m_playhead.codeObstacle().isEmpty();
    if (code.awaitsAgreement() || code.files().empty() || cannotBeRead)
        fail(code.isEmpty() ? Tr::tr("There is no code to check yet.") : m_playhead.codeObstacle());
    const auto check = [askedPhase, files = code.files(), rights = code.rights(),
                        wanted =
                            codeCheckOf(m_playhead.document().workbook())](Progress &progress) {
        CodeCheckRequest request = wanted;
        request.askedPhase = askedPhase;
        request.program = readProgram(files, request.setup.rules, progress, rights);
        spareWhatItNeverMeets(request);
        CodeCheckResult result = checkCode(request, progress);
        std::ranges::copy(request.program->notesOnLoading(), std::back_inserter(result.notes));
        return result;
    };
    code.markAsVersion();
    m_checkedFiles = code.files();
    m_checkedGame = &m_playhead.document().game();
    m_verdicts.reset();
    emit verdictsChanged();
    m_job.start(check, [this, opensFailure](const CodeCheckResult &result) {
        m_verdicts = result;
        emit verdictsChanged();
        if (opensFailure && result.firstFailure())
            openFailure(*result.firstFailure());
    });
    emit started();
}

void CodeChecker::dropIfStale()
{
    // A file that the code is found to import was checked along with it.
    const std::vector<SourceFile> &files = m_playhead.code().files();
    while (m_checkedFiles.size() < files.size() && files[m_checkedFiles.size()].isImported)
        m_checkedFiles.push_back(files[m_checkedFiles.size()]);
    if (!m_checkedGame
        || (m_checkedFiles == files && m_checkedGame == &m_playhead.document().game()))
        return;
    m_checkedGame = nullptr;
    m_job.cancel();
    m_verdicts.reset();
    emit verdictsChanged();
}

bool CodeChecker::hasFailed(const Phase *phase) const
{
    return m_verdicts
           && std::ranges::any_of(m_verdicts->phases, [phase](const PhaseVerdict &verdict) {
                  return verdict.fault && verdict.phase == phase->key;
              });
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
    // An error that stops the code on this board as well needs no other.
    const UserPhases *here = m_playhead.isReady() ? m_playhead.run().userPhases() : nullptr;
    const auto isSameError = [&](const Fault &fault) {
        return !fault.wrong && fault.procedure == verdict.phase
               && fault.message == verdict.fault->message;
    };
    const auto known = here && std::ranges::any_of(here->faults(), isSameError)
                           ? boards.begin() + document.workbook().current
                           : std::ranges::find(boards, verdict.setup, &NamedBoard::setup);
    if (known != boards.end())
        document.setCurrentBoard(static_cast<int>(known - boards.begin()));
    else if (!document.addBoards(Tr::tr("Add board"), {guardAgainst(verdict)}))
        return;

    m_playhead.code().setInUse(true);
    const Position end = endOfPhaseIn(*verdict.fault);
    m_playhead.seekOnceReady([phase = verdict.phase, end](const Run &run) {
        // That a phase is not random shows on no one board.
        if (!firstFaultIn(run))
            return run.stepAt(end);
        // An earlier phase that is wrong too may keep the run from getting there.
        const Fault *asked = firstFaultOf(phase, run);
        return stepOf(asked ? *asked : *firstFaultIn(run), run);
    });
}

} // namespace combosheet
