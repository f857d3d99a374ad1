#pragma once

#include <atomic>
#include <exception>

namespace combosheet {

class Cancelled : public std::exception
{
public:
    const char *what() const noexcept override { return "cancelled"; }
};

/// Shared between long work and whoever waits for it. Safe to use from any thread.
class Progress
{
public:
    /// For work that nobody watches. Never cancel it.
    static Progress &unwatched()
    {
        static Progress progress;
        return progress;
    }

    /// Throws Cancelled once cancel() has been called.
    void check() const
    {
        if (m_cancelled)
            throw Cancelled();
    }
    /// Also check()s.
    void report(long long done, long long total)
    {
        m_fraction = total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0;
        check();
    }

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    double fraction() const { return m_fraction; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace combosheet
