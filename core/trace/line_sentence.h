#pragma once

#include "core/trace/step.h"

namespace combosheet {

/// The sentence of somebody's own line, made from what its step did: "It reads 40 from E18. E18
/// becomes 400." The sheet is as the step left it.
std::string sentenceOfUserLine(const Step &step, const Sheet &sheet, const Rules &rules);

} // namespace combosheet
