#include "ui/document/job.h"

#include <QScopeGuard>

namespace combosheet {

Job::~Job()
{
    abandon();
}

void Job::launch(std::function<Delivery(Progress &)> work, std::chrono::milliseconds patience)
{
    abandon();
    m_progress = std::make_shared<Progress>();
    m_future =
        std::async(std::launch::async, [this, work = std::move(work), progress = m_progress] {
            const auto announce = qScopeGuard([&] {
                const auto collect = [this, progress] {
                    if (progress == m_progress)
                        wait();
                };
                QMetaObject::invokeMethod(this, collect, Qt::QueuedConnection);
            });
            return work(*progress);
        });
    if (patience.count() > 0 && m_future.wait_for(patience) == std::future_status::ready)
        wait();
    else
        emit runningChanged();
}

void Job::wait()
{
    if (!isRunning())
        return;
    m_future.wait();
    std::future<Delivery> finished = std::move(m_future);
    m_progress.reset();
    emit runningChanged();
    try {
        finished.get()();
    } catch (const std::exception &error) {
        emit failed(QString::fromUtf8(error.what()));
    }
}

void Job::cancel()
{
    if (!isRunning())
        return;
    abandon();
    emit runningChanged();
    emit cancelled();
}

void Job::abandon()
{
    if (!isRunning())
        return;
    m_progress->cancel();
    m_future = {}; // Waits for the thread, which stops at its next look at the progress.
    m_progress.reset();
}

} // namespace combosheet
