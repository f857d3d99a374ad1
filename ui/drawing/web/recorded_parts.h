// The parts of a recording, as the types of resources/web/recording.js describe them.
#pragma once

#include "ui/drawing/painting/snapshot.h"

#include <QJsonArray>
#include <QJsonObject>

namespace combosheet {

/// What is the same in every frame: the layers, the phases, their segments and the output.
QJsonObject outlineOf(const Run &run);

QJsonArray recordOf(const std::vector<std::string> &lines);
QJsonObject recordOf(const CellLook &look, const Game &game);
QJsonObject listingOf(const Phase &phase, const Script &script);
QJsonObject listingOf(const SourceFile &file);
QJsonArray guidesIn(const Snapshot &snapshot);
std::vector<QJsonObject> variablesIn(const Cursor &cursor);

} // namespace combosheet
