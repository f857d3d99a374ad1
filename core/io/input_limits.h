#pragma once

#include <QtGlobal>

// Input beyond these is refused before any work is done on it.
namespace combosheet {

constexpr qint64 Mebibyte = 1 << 20;
constexpr qint64 MaxTextBytes = Mebibyte;
constexpr qint64 MaxDocumentBytes = 16 * Mebibyte; ///< Lessons too.
constexpr qint64 MaxWorkbookBytes = 20 * Mebibyte;
constexpr qint64 MaxInputBytes = qMax(MaxWorkbookBytes, MaxDocumentBytes); ///< Of either kind.
constexpr qint64 MaxUnpackedBytes = 100 * Mebibyte;
constexpr int MaxJsonDepth = 64;

} // namespace combosheet
