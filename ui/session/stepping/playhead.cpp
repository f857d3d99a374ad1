#include "ui/session/stepping/playhead.h"

#include "core/engine/faults.h"
#include "core/engine/narration.h"
#include "core/io/tr.h"

namespace combosheet {
namespace {

/// A short run to show the starting cells with, while the real one is worked out.
std::shared_ptr<const Run> standInFor(const Setup &setup)
{
    Setup brief{.rules = setup.rules, .cells = setup.cells.value_or(Board(setup.rules.size))};
    brief.rules.skyfall = Skyfall::Off;
    return std::make_shared<const Run>(brief);
}

/// A large board's run is seldom ready in time, and waiting for it would only delay the edit.
std::chrono::milliseconds patienceFor(const Setup &setup)
{
    constexpr int LargeArea = 400;
    return setup.rules.size.area() < LargeArea ? UnfeltWait : std::chrono::milliseconds(0);
}

/// The first step of the phase at fault, or else of the first that the student wrote.
StepNumber startOfReviewIn(const Run &run)
{
    const Fault *fault = firstFaultIn(run);
    const Segment *theirs = fault ? run.find(fault->phase, fault->wave) : firstUserSegmentIn(run);
    return theirs ? theirs->begin + 1 : run.startStep();
}

CodeOutcome workOut(const Setup &setup, const std::vector<SourceFile> &code, Rights rights,
                    const PhaseKeys &leftOut, Progress &progress)
{
    return code.empty() ? CodeOutcome{.run = std::make_shared<const Run>(setup, progress)}
                        : runCode(code, setup, progress, rights, leftOut);
}

} // namespace

Playhead::Playhead(Document &document)
    : m_document(document), m_code(document), m_cursor(standInFor(document.setup()))
{
    connect(&m_document, &Document::changed, this, &Playhead::followDocument);
    connect(&m_code, &UserCode::runWanted, this, &Playhead::rerun);
    connect(&m_beat, &QTimer::timeout, this, &Playhead::playBeat);
    connect(&m_breakpointJob, &Job::cancelled, this, [this] { setPlaying(false); });
    rerun();
}

void Playhead::followDocument()
{
    if (m_document.setup() != m_setup) {
        m_stepOnceReady = {};
        return rerun();
    }
    if (!m_isReady)
        return;
    if (m_document.board().breakpoints != m_breakpoints)
        findHits();
    m_cursor.seek(run().stepAt(m_document.board().position));
    emit moved();
}

void Playhead::rerun()
{
    setPlaying(false);
    m_breakpointJob.cancel();
    const bool isOtherBoard = std::exchange(m_setup, m_document.setup()) != m_document.setup();
    m_isReady = false;
    m_hits.clear();
    m_outcome = {};
    const auto take = [this, isOtherBoard](const CodeOutcome &outcome) {
        m_outcome = outcome;
        if (!m_code.isUnderReview() && m_code.watched().addImported(outcome.imported)
            && m_runJob.isRunning())
            return; // It runs again, and the editor then has every file that is stepped.
        if (outcome.run)
            return adopt(outcome.run);
        if (isOtherBoard) // Or the panels would show the last board, with this one's selection.
            m_cursor = Cursor(standInFor(m_setup));
        emit moved();
    };
    if (codeObstacle().isEmpty())
        m_runJob.start(
            std::bind_front(workOut, m_setup, m_code.filesInUse(), m_code.rights(), m_code.leftOut),
            take, patienceFor(m_setup));
    else
        m_runJob.cancel();
    // While only the code changes, the sheet stays still until there is something new to show.
    if (!m_isReady && (isOtherBoard || m_code.awaitsAgreement()))
        m_cursor = Cursor(standInFor(m_setup));
    if (!m_isReady)
        emit moved();
}

QString Playhead::codeObstacle()
{
    if (!m_code.isInUse())
        return {};
    if (const QString error = m_code.watched().error(); !error.isEmpty())
        return error;
    if (m_code.awaitsAgreement())
        return Tr::tr("This Python has not been run yet. It can do anything that you can do on "
                      "this computer, so read it first.");
    return m_outcome.run ? QString() : m_outcome.remarks.join(' ');
}

void Playhead::adopt(const std::shared_ptr<const Run> &run)
{
    if (const auto stepIn = std::exchange(m_stepOnceReady, {}))
        m_document.setPosition(run->positionOf(std::min(stepIn(*run), run->stepCount())));
    m_cursor = Cursor(run, run->stepAt(m_document.board().position));
    m_isReady = true;
    findHits();
    emit moved();
}

void Playhead::findHits()
{
    m_breakpoints = m_document.board().breakpoints;
    m_hits.clear();
    m_areHitsKnown = false;
    m_whenHitsAreKnown = {};
    const auto search = [run = m_cursor.sharedRun(), breakpoints = m_breakpoints](
                            Progress &progress) { return hitsOf(*run, breakpoints, progress); };
    const auto keep = [this](const std::vector<StepNumber> &hits) {
        m_hits = hits;
        m_areHitsKnown = true;
        emit hitsChanged();
        if (const auto waiting = std::exchange(m_whenHitsAreKnown, {}))
            waiting();
    };
    m_breakpointJob.start(search, keep, UnfeltWait);
}

// No hits so far is not the same as none: the search may be under way, or have been cancelled.
void Playhead::onceHitsAreKnown(const std::function<void()> &action)
{
    if (!m_isReady)
        return;
    if (!m_areHitsKnown && !m_breakpointJob.isRunning())
        findHits();
    if (m_areHitsKnown)
        action();
    else
        m_whenHitsAreKnown = action;
}

const Phase *Playhead::nextPhase() const
{
    return m_cursor.atEnd() ? nullptr : run().segmentOf(m_cursor.number() + 1).phase;
}

void Playhead::move(const std::function<void()> &moveCursor, bool isAnimated)
{
    if (!m_isReady)
        return;
    const StepNumber from = m_cursor.number();
    m_whenHitsAreKnown = {};
    moveCursor();
    m_document.setPosition(run().positionOf(m_cursor.number()));
    emit moved();
    if (isAnimated && m_cursor.number() > from)
        emit advanced(from);
}

void Playhead::seek(StepNumber number)
{
    setPlaying(false);
    move([&] { m_cursor.seek(number); }, false);
}

void Playhead::pointOut(StepNumber number)
{
    seek(number);
    emit pointedOut();
}

void Playhead::seekOnceReady(const std::function<StepNumber(const Run &)> &stepIn)
{
    if (m_isReady)
        return seek(stepIn(run()));
    m_stepOnceReady = stepIn;
    if (!m_runJob.isRunning())
        rerun();
}

void Playhead::seekFirstFault()
{
    seekOnceReady([](const Run &run) {
        const Fault *fault = firstFaultIn(run);
        return fault ? stepOf(*fault, run) : run.startStep();
    });
}

void Playhead::advanceTo(StepNumber number)
{
    setPlaying(false);
    move([&] { m_cursor.seek(number); }, true);
}

void Playhead::forward(Level level)
{
    setPlaying(false);
    move([&] { m_cursor.forward(level); }, true);
}

void Playhead::back(Level level)
{
    setPlaying(false);
    move([&] { m_cursor.back(level); }, false);
}

void Playhead::restart()
{
    if (m_code.isUnderReview())
        return seek(startOfReviewIn(run()));
    seek(m_cursor.number() > run().startStep() ? run().startStep() : 0);
}

bool Playhead::goToPhase(const Phase *phase)
{
    if (nextPhase() == phase) {
        forward(Level::Phase);
        return true;
    }
    const Segment *segment = run().find(phase, wave());
    advanceTo(segment ? segment->end() : run().stepAt({wave(), phase->key, 0}));
    return segment != nullptr;
}

void Playhead::goToWave(int wave)
{
    if (const Segment *first = run().startOf(wave))
        seek(first->begin + 1);
}

void Playhead::continueForwards()
{
    onceHitsAreKnown([this] { seek(nextStop()); });
}

void Playhead::continueBackwards()
{
    onceHitsAreKnown([this] {
        const auto next = std::ranges::lower_bound(m_hits, m_cursor.number());
        seek(next == m_hits.begin() ? 0 : next[-1]);
    });
}

StepNumber Playhead::nextStop() const
{
    const auto next = std::ranges::upper_bound(m_hits, m_cursor.number());
    return next == m_hits.end() ? run().stepCount() : *next;
}

void Playhead::setStride(Level level)
{
    m_stride = level;
    setSpeed(m_speed);
}

void Playhead::setSpeed(double speed)
{
    m_speed = speed;
    const int beatAtNormalSpeed = m_stride == Level::Cell ? 700 : 1400;
    m_beat.setInterval(qRound(beatAtNormalSpeed / m_speed));
    emit playChanged();
}

void Playhead::setPlaying(bool shouldPlay)
{
    if (shouldPlay == isPlaying() || (shouldPlay && !m_isReady))
        return;
    if (!shouldPlay) {
        m_beat.stop();
        emit playChanged();
        return;
    }
    if (m_cursor.atEnd())
        restart();
    m_beat.start();
    setSpeed(m_speed);
    playBeat();
}

void Playhead::playBeat()
{
    if (!m_areHitsKnown)
        return onceHitsAreKnown([this] {
            if (isPlaying())
                playBeat();
        });
    const StepNumber stop = nextStop();
    const auto strideUpToStop = [&] {
        m_cursor.forward(m_stride);
        m_cursor.seek(std::min(m_cursor.number(), stop));
    };
    move(strideUpToStop, true);
    if (m_cursor.number() == stop)
        setPlaying(false);
}

QString Playhead::sentence()
{
    const CodeOwner owner = m_code.isUnderReview() ? CodeOwner::Student : CodeOwner::Reader;
    if (isReady())
        return toQString(sentenceAt(cursor(), owner));
    if (!m_code.isInUse())
        return Tr::tr("This is a long run. You can step through it once it has been worked out.");
    if (m_code.isGameToAdapt())
        return Tr::tr("You can step through this game once its board has been found.");
    if (m_code.awaitsAgreement())
        return Tr::tr("Nothing runs until you agree to this code.");
    return codeObstacle().isEmpty() ? Tr::tr("The code is running…")
                                    : Tr::tr("Fix the code, and it will run again.");
}

} // namespace combosheet
