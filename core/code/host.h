#pragma once

#include "core/model/source.h"
#include "core/trace/step.h"

namespace combosheet {

/// The sheet and the debugger, as running code sees them. Whatever a function here throws must
/// pass through the code uncaught.
class Host
{
public:
    static constexpr long long MaxPhaseSteps = 1'000'000;
    static constexpr int MaxCallDepth = 1000;

    virtual ~Host() = default;

    virtual CellValue read(Address address) = 0;
    /// Like read(), but no part of a step.
    virtual CellValue peek(Address address) const = 0;
    virtual void write(Address address, const CellValue &value) = 0;
    /// Tells of a write beside the layers, counted from 0 at A1. The language keeps the value.
    virtual void noteScratchWrite(Cell sheetCell) = 0;
    virtual void print(std::string_view line) = 0;

    /// If not, steps are only counted, and nobody looks at reads or variables.
    virtual bool isRecording() const = 0;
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
    /// Instead of so many endStep() calls, when not recording. The last of them was at `place`.
    virtual void countSteps(long long count, SourcePlace place) = 0;
};

} // namespace combosheet
