#include "core/io/process_group.h"

#include <QVariant>

#include <qt_windows.h>

namespace combosheet {

static constexpr char JobProperty[] = "combosheet-job";

// A job object holds the group. Windows ends it when the job is closed, even if we crash.
void startInProcessGroup(QProcess &process)
{
    const std::shared_ptr<void> job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    process.setProperty(JobProperty, QVariant::fromValue(job.get()));

    // It is held back until it has joined, or it could start a child outside the job.
    const auto created = std::make_shared<PROCESS_INFORMATION *>();
    process.setCreateProcessArgumentsModifier([created](QProcess::CreateProcessArguments *start) {
        start->flags |= CREATE_SUSPENDED;
        *created = start->processInformation;
    });
    QObject::connect(&process, &QProcess::started, [job, created] {
        AssignProcessToJobObject(job.get(), (*created)->hProcess);
        ResumeThread((*created)->hThread);
    });
}

void killProcessGroup(QProcess &process, qint64)
{
    process.closeReadChannel(QProcess::StandardOutput);
    process.closeReadChannel(QProcess::StandardError);
    TerminateJobObject(process.property(JobProperty).value<void *>(), 1);
    process.kill();
    process.waitForFinished();
}

} // namespace combosheet
