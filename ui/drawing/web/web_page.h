#pragma once

#include "core/formats/format.h"

namespace combosheet {

/// A run, or a lesson, as one HTML file: a recording, and the player of resources/web.
Format webPageFormat();

/// The player, with a recording that has yet to be given its title and words. The summary is
/// for a reader with no JavaScript, such as the preview on a phone.
QByteArray webPageOf(QJsonObject recording, const QString &title, const QStringList &summary = {});

/// The window's colours, light and dark, and the orbs' shapes, as CSS variables.
QString pageStyle();
/// What the player itself says, in the current language. The keys are `Word` in recording.js.
QJsonObject pageWords();

} // namespace combosheet
