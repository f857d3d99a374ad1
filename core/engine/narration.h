#pragma once

#include "core/engine/cursor.h"

namespace combosheet {

/// Whether a sentence says "your Count" or, to a teacher, "their Count".
enum class CodeOwner { Reader, Student };

/// What a whole phase did, or why the run ended with it.
std::string summaryOf(const Run &run, const Segment &segment, CodeOwner owner = CodeOwner::Reader);

/// One sentence for wherever the cursor is: the step's own, which at the end of a phase sums
/// that phase up.
std::string sentenceAt(const Cursor &cursor, CodeOwner owner = CodeOwner::Reader);

/// "Wave 1 · Count · step 102 of 540"
std::string captionAt(const Cursor &cursor);

std::string dealGaveUpMessage(const Setup &setup);

/// "fire × 3, light × 5", cut short after a few.
std::string listOf(std::span<const Combo> combos, const Game &game);

/// How many cells of its mask a phase has marked.
long long matchedCellsAfter(const Run &run, const Segment &segment);

} // namespace combosheet
