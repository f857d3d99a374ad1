#include "ui/session/jobs/job.h"

#include <QCoreApplication>
#include <QPointer>
#include <QScopeGuard>

namespace combosheet {

std::vector<std::future<Job::Delivery>> Job::s_abandoned;

Job::~Job()
{
    abandon();
}

void Job::launch(std::function<Delivery(Progress &)> work, std::chrono::milliseconds patience)
{
    abandon();
    m_progress = std::make_shared<Progress>();
    // The thread may outlive the job, so it reports to the application.
    const auto collect = [job = QPointer(this), id = ++m_id] {
        if (job && job->m_id == id)
            job->wait();
    };
    m_future = std::async(std::launch::async, [work = std::move(work), progress = m_progress,
                                               collect] {
        const auto announce = qScopeGuard([&] {
            QMetaObject::invokeMethod(QCoreApplication::instance(), collect, Qt::QueuedConnection);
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
    std::erase_if(s_abandoned, [](const auto &future) {
        return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    s_abandoned.push_back(std::move(m_future)); // Destroying it would wait for the thread.
    m_progress.reset();
}

} // namespace combosheet
