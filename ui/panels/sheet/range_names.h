#pragma once

#include "ui/session/stepping/selection.h"

namespace combosheet {

/// "D9", "D9:E10" or "D9,F11:F12".
QString nameOf(const Selection &selection, const Rules &rules);
/// Also reads whole rows ("10:11"), and whole columns ("F:F") of the layer that is `current`.
std::optional<Selection> selectionNamed(const QString &name, const Rules &rules,
                                        const Layer *current);

} // namespace combosheet
