// Excel's objects above Range.
#pragma once

#include "core/code/vba/environment.h"

namespace combosheet::vba {

Value theApplication(Environment &environment);
Value worksheetOf(Environment &environment, CellStore &sheet);
/// For the forms, shapes and sounds of a game behind an adapter.
Value theStandIn(Environment &environment);
Value theErrObject(Environment &environment);
Value theDebugObject(Environment &environment);
/// Whether this member of Application, such as "cells", may also stand alone.
bool isApplicationMember(std::string_view key);

/// Nothing if we have no such function.
std::optional<Value> callWorksheetFunction(Environment &environment, Member function,
                                           const Arguments &arguments);

} // namespace combosheet::vba
