#pragma once

#include "core/model/progress.h"

#include <chrono>
#include <functional>
#include <optional>

namespace combosheet {

/// Numbered pieces of work, done on many threads and handed over in order, so that the outcome
/// does not depend on how many threads there are.
struct ParallelJob
{
    static constexpr int MaxThreads = 256;

    /// Runs on the caller's thread, in the order of the pieces. Returns whether to go on.
    using Handover = std::function<bool()>;
    /// Runs on any thread, and should check() `stop` often.
    using Worker = std::function<Handover(long long piece, Progress &stop)>;

    long long pieces = 0;
    int threads = 0; ///< 0 for one a core.
    /// How many pieces a thread may be ahead of the handover, which bounds the memory.
    long long lead = 4;
    std::optional<std::chrono::steady_clock::time_point> deadline;
    /// Called on the caller's thread many times a second, to report progress or throw Cancelled.
    std::function<void()> whileWaiting;

    /// Returns when the pieces, the time or the handover's patience run out. A worker's exception
    /// is rethrown in its piece's turn.
    void run(const Worker &work) const;
};

} // namespace combosheet
