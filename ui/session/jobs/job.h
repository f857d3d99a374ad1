#pragma once

#include "core/model/progress.h"

#include <QObject>

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <vector>

namespace combosheet {

/// Waiting this long for a result is not felt.
constexpr std::chrono::milliseconds UnfeltWait(30);

/// Runs long work on another thread, one piece at a time. The work must own copies of its input.
/// Starting more, cancelling, or destroying the job drops what was under way, without waiting.
class Job : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~Job() override;

    /// `work(Progress &)` returns a value, which `done` gets on this thread. If that takes less
    /// than `patience`, all is over by the time this returns, and no progress bar flickers.
    template<typename Work, typename Done>
    void start(Work work, Done done, std::chrono::milliseconds patience = {})
    {
        launch(
            [work = std::move(work), done = std::move(done)](Progress &progress) -> Delivery {
                return [done, result = work(progress)] { done(result); };
            },
            patience);
    }

    /// Waits for every dropped thread to stop and tidy up. Call it before the application ends.
    static void joinAbandoned() { s_abandoned.clear(); }

    void cancel();
    /// Blocks until the work is over, and delivers its result.
    void wait();
    bool isRunning() const { return m_future.valid(); }
    double fraction() const { return m_progress ? m_progress->fraction() : 0; }

signals:
    void runningChanged();
    void cancelled();
    void failed(const QString &message);

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(Progress &)> work, std::chrono::milliseconds patience);
    void abandon();

    static std::vector<std::future<Delivery>> s_abandoned;
    int m_id = 0; ///< Of the latest work. A result under any other is stale.
    std::shared_ptr<Progress> m_progress;
    std::future<Delivery> m_future;
};

} // namespace combosheet
