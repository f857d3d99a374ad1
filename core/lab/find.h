#pragma once

#include "core/engine/scorer.h"
#include "core/model/progress.h"

#include <functional>

namespace combosheet {

struct FindRequest
{
    Setup setup; ///< The rules, methods and seed. Its cells and move play no part.
    std::string condition;
    int count = 1;
    double seconds = 10; ///< When to give up.
    int threads = 0;     ///< 0 for one a core.
};

struct FoundBoard
{
    Board board;
    Totals totals;

    bool operator==(const FoundBoard &) const = default;
};

struct FindResult
{
    std::vector<FoundBoard> boards; ///< Distinct. Fewer than asked for if the time ran out.
    long long tried = 0;
};

/// Samples random boards, and climbs from the nearest miss where none meets the condition.
/// A seed always gives the same boards in the same order; time only decides how many.
/// `onFound` is called on the caller's thread as each turns up. Throws Error or Cancelled.
FindResult findBoards(const FindRequest &request, Progress &progress = Progress::unwatched(),
                      const std::function<void(const FoundBoard &)> &onFound = {});

} // namespace combosheet
