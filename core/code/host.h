#pragma once

#include "core/model/source.h"
#include "core/trace/step.h"

namespace combosheet {

/// What a phase gave back, in a language whose phases may return the grid that they write.
struct ReturnedGrids
{
    SourcePlace place;
    const Layer *layer = nullptr;
    std::vector<std::vector<CellValue>> grids; ///< Each in reading order.
    bool couldWriteInPlace = false;            ///< So the layer as it stands may be the answer.
    std::string misfit; ///< If there is no grid: what is wrong with the shape of what there is.
};

/// The sheet and the debugger, as running code sees them. Whatever a function here throws must
/// pass through the code uncaught.
class Host
{
public:
    static constexpr long long MaxPhaseSteps = 1'000'000;
    static constexpr int MaxCallDepth = 1000;
    static constexpr std::size_t MaxOutputBytes = 1'000'000; ///< What follows is cut off.

    virtual ~Host() = default;

    virtual CellValue read(Address address) = 0;
    /// Like read(), but no part of a step.
    virtual CellValue peek(Address address) const = 0;
    virtual void write(Address address, const CellValue &value) = 0;
    /// Writes one of the grids to its layer, unless the layer is better as it stands.
    virtual void offer(const ReturnedGrids &returned) = 0;
    virtual void print(std::string_view line) = 0;

    /// If not, steps are only counted, and nobody looks at reads or variables.
    virtual bool isRecording() const = 0;
    /// After so many steps of a phase, a language that records slowly may only count the rest.
    virtual long long stepsToRecord() const { return MaxPhaseSteps; }
    /// Comes before the end of the calling line's step.
    virtual void beginCall(std::string_view procedure) = 0;
    /// The calls deeper than this have ended. One that fails stays, for its failed line.
    virtual void returnTo(int depth) = 0;
    /// Where the values of variables are kept.
    virtual ValueTexts &values() = 0;
    /// Tells what a variable now holds: a code of values(), or Unset to clear it. A local one is
    /// of the innermost call.
    virtual void noteVariable(Variable::Kind kind, std::string_view name, int value,
                              Mention mention) = 0;
    /// All since the last step was this line's work. A phase's own procedure is at depth 0.
    virtual void endStep(SourcePlace place, int depth) = 0;
    /// Instead of so many endStep() calls. The last of them was at `place`.
    virtual void countSteps(long long count, SourcePlace place) = 0;

    // These only help to explain a wrong cell.

    /// A write to a cell outside the layers, such as "C18". The language keeps the value.
    virtual void noteScratchWrite(std::string_view, const CellValue &) {}
    /// A write of the value that the cell held already, which is no part of a step.
    virtual void noteIdleWrite(Address) {}
    /// The test that has just ended came out this way, and so a write may have been passed over.
    virtual void noteSkip(SourcePlace, bool) {}
};

/// For code that has taken too many steps, at a line of the loop that it is in.
CodeError endlessLoopAt(SourcePlace place, long long steps);

} // namespace combosheet
