#pragma once

#include "core/engine/user_phases.h"

// Whether somebody's phase did its job, and if not, why not.
namespace combosheet {

/// What a sound built-in method makes of this state.
Sheet rightSheetAfter(const Phase *phase, State before);
/// The layers other than the board that a phase fills in.
std::vector<const Layer *> layersFilledBy(const Phase *phase, const Game &game);
/// What somebody's own code for a phase works from. A deal has nothing.
std::vector<const Layer *> layersReadBy(const Phase *phase, const Game &game);

/// Nothing if the phase is right.
std::optional<WrongCells> judgePhase(const Phase *phase, const Rules &rules, const Sheet &before,
                                     const Sheet &right, const Sheet &after);
/// What the cell holds, or "nothing".
std::string shownIn(const Sheet &sheet, Address address);
/// Why no further phase can work on this sheet, or nothing.
std::string whyUnreadable(const Sheet &sheet, const Rules &rules, bool isCounted);

} // namespace combosheet
