#pragma once

#include "core/code/files/programs.h"
#include "core/engine/cursor.h"
#include "ui/session/code/user_code.h"
#include "ui/session/jobs/job.h"

namespace combosheet {

/// The run of the document's current board, and where in it the window is.
/// Everything that steps, plays or seeks goes through here.
class Playhead : public QObject
{
    Q_OBJECT

public:
    explicit Playhead(Document &document);

    Document &document() const { return m_document; }
    const Cursor &cursor() const { return m_cursor; }
    const Run &run() const { return m_cursor.run(); }
    /// False while a long run is being worked out, or once that was cancelled. Until then the
    /// cursor shows the starting cells and does not move.
    bool isReady() const { return m_isReady; }
    Job &runJob() { return m_runJob; }
    Job &breakpointJob() { return m_breakpointJob; }
    void rerun();

    UserCode &code() { return m_code; }
    /// Of the code as it last ran. Empty under the built-in phases.
    const CodeOutcome &codeOutcome() const { return m_outcome; }
    /// Why the code gives no run, or nothing.
    QString codeObstacle();

    /// The phase of the next step. Null at the end.
    const Phase *nextPhase() const;
    /// The wave of the last step, or the first wave before it has begun.
    int wave() const { return std::max(1, m_cursor.segment().wave); }
    const std::vector<StepNumber> &hits() const { return m_hits; }
    /// What the last step did, in words.
    QString sentence();

    void seek(StepNumber number);
    void pointOut(StepNumber number);
    /// Like seek(), but it is remembered while the run is being worked out.
    void seekOnceReady(const std::function<StepNumber(const Run &)> &stepIn);
    /// To the line where the user's code first goes wrong, once the run is there.
    void seekFirstFault();
    /// Like seek(), but orbs are seen to vanish and fall on the way.
    void advanceTo(StepNumber number);
    void forward(Level level);
    void back(Level level);
    /// To the starting board, or to where the code under review starts; from there, to step 0.
    void restart();
    /// To just after the phase: forwards if it is next, else within this wave.
    /// False if the run does not get there.
    bool goToPhase(const Phase *phase);
    void goToWave(int wave);
    /// To the next breakpoint hit in that direction, or else to the run's end or start.
    void continueForwards();
    void continueBackwards();

    /// How far Step, Back and each beat of Play go.
    Level stride() const { return m_stride; }
    void setStride(Level level);
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    bool isPlaying() const { return m_beat.isActive(); }
    void setPlaying(bool isPlaying);

signals:
    /// The user has asked to see this step, though the playhead may have been there already.
    void pointedOut();
    void moved();
    /// After moved(), if the move from this step should be animated.
    void advanced(combosheet::StepNumber from);
    void hitsChanged();
    void playChanged();

private:
    void followDocument();
    void adopt(const std::shared_ptr<const Run> &run);
    void findHits();
    void onceHitsAreKnown(const std::function<void()> &action);
    StepNumber nextStop() const;
    void playBeat();
    void move(const std::function<void()> &moveCursor, bool isAnimated);

    Document &m_document;
    UserCode m_code;
    CodeOutcome m_outcome;
    Setup m_setup;
    Cursor m_cursor;
    bool m_isReady = true;
    std::function<StepNumber(const Run &)> m_stepOnceReady;

    std::vector<Breakpoint> m_breakpoints;
    std::vector<StepNumber> m_hits;
    bool m_areHitsKnown = false;
    std::function<void()> m_whenHitsAreKnown;

    Level m_stride = Level::Cell;
    double m_speed = 1;
    QTimer m_beat;
    Job m_runJob;
    Job m_breakpointJob;
};

} // namespace combosheet
