#pragma once

#include <atomic>
#include <chrono>
#include <exception>

namespace combosheet {

class Cancelled : public std::exception
{
public:
    const char *what() const noexcept override { return "cancelled"; }
};

/// Work has reached the deadline of its Progress.
class OutOfTime : public Cancelled
{
};

/// Shared between long work and whoever waits for it. Safe to use from any thread.
class Progress
{
public:
    using Clock = std::chrono::steady_clock;

    Progress() = default;
    /// For a part of some work, which has only so much time. It is cancelled with the whole.
    Progress(const Progress &whole, Clock::duration time)
        : m_whole(&whole), m_deadline(Clock::now() + time)
    {
    }

    /// For work that nobody watches. Never cancel it.
    static Progress &unwatched()
    {
        static Progress progress;
        return progress;
    }

    /// Throws Cancelled once cancel() has been called, and OutOfTime after the deadline.
    void check() const
    {
        if (isCancelled())
            throw Cancelled();
        if (m_whole && Clock::now() >= m_deadline)
            throw OutOfTime();
    }
    /// Also check()s.
    void report(long long done, long long total)
    {
        m_fraction = total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0;
        check();
    }

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled || (m_whole && m_whole->isCancelled()); }
    double fraction() const { return m_fraction; }

private:
    const Progress *m_whole = nullptr;
    Clock::time_point m_deadline;
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace combosheet
