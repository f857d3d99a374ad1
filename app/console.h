#pragma once

#include "core/model/progress.h"

#include <QString>

#include <future>

class QJsonDocument;

// Results go to standard output; notes, errors and progress to standard error. All is UTF-8.
namespace combosheet {

/// These four throw Error if standard output cannot be written.
void printBytes(const QByteArray &bytes);
void printLine(const QString &line);
/// On one line.
void printJson(const QJsonDocument &json);
void flushOutput();

void printNote(const QString &note);
void printError(const QString &message);

/// While one lives, Ctrl+C, SIGTERM and SIGHUP cancel the progress instead of ending the program,
/// so that work can end its children and remove its unfinished files.
class StopSignalGuard
{
public:
    explicit StopSignalGuard(Progress &progress);
    ~StopSignalGuard();
    Q_DISABLE_COPY_MOVE(StopSignalGuard)
};

/// Once all is tidy, ends the program by the SIGTERM or SIGHUP that a guard held back, if any.
void endAsSignalled();

/// While one lives, a stop signal cancels its progress, and a terminal shows how far the work is.
class ProgressMeter
{
public:
    ProgressMeter();
    ~ProgressMeter();
    Q_DISABLE_COPY_MOVE(ProgressMeter)

    Progress &progress() { return m_progress; }

private:
    Progress m_progress;
    StopSignalGuard m_guard{m_progress};
    std::promise<void> m_finished;
    std::future<void> m_display;
};

} // namespace combosheet
