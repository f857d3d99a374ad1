#include "core/debug/cell_history.h"

namespace combosheet {

std::vector<CellHistoryEntry> historyOf(const Run &run, Address address, Progress &progress)
{
    std::vector<CellHistoryEntry> history;
    const auto visit = [&](StepNumber number, const Segment &segment, const Step &step,
                           const Sheet &sheet) {
        // A step may write a cell twice; the first write knows what it held before.
        const auto write = std::ranges::find(step.writes, address, &CellWrite::address);
        if (write != step.writes.end() && write->before != sheet[address]) {
            history.push_back({number, segment.wave, segment.phase, write->before, sheet[address],
                               sentenceOf(step, sheet, run.rules())});
        }
    };
    run.replay(0, run.stepCount(), visit, progress);
    return history;
}

} // namespace combosheet
