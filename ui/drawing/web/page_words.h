#pragma once

#include <QJsonObject>

namespace combosheet {

/// What the player itself says, in the current language. The keys are `Word` in recording.js.
QJsonObject pageWords();

} // namespace combosheet
