#pragma once

#include "core/check/online_judge.h"
#include "core/code/dialect.h"

namespace combosheet {

/// A script reads and answers as the request's program would. Throws Error if it cannot be asked
/// that.
std::shared_ptr<const Dialect> dialectOf(const CheckRequest &request, const std::string &name);

} // namespace combosheet
