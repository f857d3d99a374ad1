#pragma once

#include "app/command.h"
#include "core/check/check.h"

// The boards that `check` and `grade` try.
namespace combosheet {

/// --waves, --cases and --boards.
QList<Option> boardOptions();
/// The boards of --cases, in any form that the reader takes.
std::vector<UserBoard> casesIn(const QString &path, const Settings &settings);

} // namespace combosheet
