#pragma once

#include "core/model/game.h"

#include <QString>

// Finds a layer among whatever else a program has printed.
namespace combosheet {

/// A program's own spelling of each colour, from the first on.
using Letters = std::vector<std::string>;

enum class ReadFrom { Start, End };

/// The grid of the board's size nearest to one end of a text. Cells may stand apart or together,
/// and brackets and commas are passed over. A board may be in letters, and under gravity lack its
/// top rows.
std::optional<Grid<int>> readGrid(std::string_view text, const Layer *layer, const Rules &rules,
                                  const Letters &letters = {}, ReadFrom side = ReadFrom::End);

// Finds a layer in text that was pasted onto it, to be compared.

/// Whether the text holds several layers, one below the other as on the sheet.
bool isWholeSheet(const QString &text, const Rules &rules);

/// The layer's own block of a whole sheet, a copied range whose blank cells are 0, or else the last
/// grid in a program's output. Nothing, rather than another layer's block.
std::optional<Grid<int>> readPastedLayer(const QString &text, const Layer *layer,
                                         const Rules &rules);

} // namespace combosheet
