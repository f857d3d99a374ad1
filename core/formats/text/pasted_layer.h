#pragma once

#include "core/model/game.h"

#include <QString>

// Finds a layer in text that was pasted onto it, to be compared.
namespace combosheet {

/// Whether the text holds several layers, one below the other as on the sheet.
bool isWholeSheet(const QString &text, const Rules &rules);

/// The layer's own block of a whole sheet, a copied range whose blank cells are 0, or else the last
/// grid in a program's output. Nothing, rather than another layer's block.
std::optional<Grid<int>> readPastedLayer(const QString &text, const Layer *layer,
                                         const Rules &rules);

} // namespace combosheet
