#pragma once

#include "core/engine/narration.h"
#include "core/grouping/grouping.h"

// The phases, and parts of phases, that games share.
namespace combosheet {

extern const Phase DropCombo;
extern const Phase ColorReset;

/// A game's Count: drops the groups that are too small, and numbers the rest from the floor up.
/// `sizes` is the layer that holds their sizes, or null to count them here.
void numberCombos(State &state, Tracer &trace, const Layer *sizes, bool checksSize);
Script numberingScript(bool checksSize);
std::string countSummary(const Run &run, const Segment &segment);
inline constexpr Text CountInstruction =
    Text::tr("Number the groups that will be cleared 1, 2, 3... Go along the bottom row from the "
             "left, then along the row above, and so on.");
inline constexpr Text ClearInstruction = Text::tr("Mark every cell that will be emptied.");

} // namespace combosheet
