#include "core/lab/parallel.h"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace combosheet {

namespace {

class Crew
{
public:
    Crew(const ParallelJob::Worker &work, long long pieces) : m_work(work), m_pieces(pieces) {}
    ~Crew()
    {
        {
            const std::lock_guard lock(m_mutex);
            m_stop.cancel();
        }
        m_changed.notify_all();
        for (std::thread &thread : m_threads)
            thread.join();
    }

    void start(int threads, long long lead)
    {
        m_allowed = lead * threads;
        for (int started = 0; started < threads; ++started)
            m_threads.emplace_back([this] { takePieces(); });
    }

    /// Empty if the piece is not done within a moment.
    ParallelJob::Handover await(long long piece)
    {
        constexpr std::chrono::milliseconds Moment(20);
        std::unique_lock lock(m_mutex);
        if (!m_changed.wait_for(lock, Moment, [&] { return m_done.contains(piece); }))
            return {};
        ++m_allowed;
        m_changed.notify_all();
        return std::move(m_done.extract(piece).mapped());
    }

private:
    void takePieces()
    {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_changed.wait(lock, [this] { return m_stop.isCancelled() || m_next < m_allowed; });
            if (m_stop.isCancelled() || m_next == m_pieces)
                return;
            const long long piece = m_next++;
            lock.unlock();
            ParallelJob::Handover handover = attempt(piece);
            lock.lock();
            m_done.emplace(piece, std::move(handover));
            m_changed.notify_all();
        }
    }

    ParallelJob::Handover attempt(long long piece)
    {
        try {
            return m_work(piece, m_stop);
        } catch (...) {
            return [error = std::current_exception()]() -> bool { std::rethrow_exception(error); };
        }
    }

    const ParallelJob::Worker &m_work;
    const long long m_pieces;
    Progress m_stop;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    long long m_next = 0;
    long long m_allowed = 0;
    std::map<long long, ParallelJob::Handover> m_done;
    std::vector<std::thread> m_threads;
};

} // namespace

void ParallelJob::run(const Worker &work) const
{
    const long long wanted = threads > 0 ? threads : std::thread::hardware_concurrency();
    Crew crew(work, pieces);
    crew.start(static_cast<int>(std::clamp<long long>(std::min(wanted, pieces), 1, MaxThreads)),
               lead);
    for (long long piece = 0; piece < pieces;) {
        if (whileWaiting)
            whileWaiting();
        if (const Handover handover = crew.await(piece)) {
            if (!handover())
                return;
            ++piece;
        }
        if (deadline && std::chrono::steady_clock::now() >= *deadline)
            return;
    }
}

} // namespace combosheet
