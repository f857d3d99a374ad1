#pragma once

#include "core/model/progress.h"

#include <QString>

#include <future>

// Results go to standard output; notes, errors and progress to standard error. All is UTF-8.
namespace combosheet {

/// These three throw Error if standard output cannot be written.
void printBytes(const QByteArray &bytes);
void printLine(const QString &line);
void flushOutput();

void printNote(const QString &note);
void printError(const QString &message);

/// While one lives, Ctrl+C cancels its progress, and a terminal shows how far the work is.
class ProgressMeter
{
public:
    ProgressMeter();
    ~ProgressMeter();
    Q_DISABLE_COPY_MOVE(ProgressMeter)

    Progress &progress() { return m_progress; }

private:
    Progress m_progress;
    std::promise<void> m_finished;
    std::future<void> m_display;
};

} // namespace combosheet
